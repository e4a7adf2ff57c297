#include "tests/ui/access/Typist.h"

#include "ui/access/TabOrder.h"
#include "ui/controls/QuantityRows.h"

#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace windfall::tests {
namespace {

constexpr int mostTabs = 300;

[[noreturn]] void fail(const QString& message) {
    throw std::runtime_error(message.toStdString());
}

const QButtonGroup* groupOf(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return button != nullptr ? button->group() : nullptr;
}

Qt::Key arrowTowards(const QWidget& from, const QWidget& to) {
    const QPoint way = to.mapToGlobal(QPoint()) - from.mapToGlobal(QPoint());
    if (way.y() != 0) {
        return way.y() > 0 ? Qt::Key_Down : Qt::Key_Up;
    }
    return way.x() > 0 ? Qt::Key_Right : Qt::Key_Left;
}

} // namespace

int pixelsThatDiffer(const QImage& first, const QImage& second) {
    constexpr int plainly = 48; // of 255, in one channel
    int count = 0;
    for (int y = 0; y < std::min(first.height(), second.height()); ++y) {
        const auto* one = reinterpret_cast<const QRgb*>(first.constScanLine(y));
        const auto* other = reinterpret_cast<const QRgb*>(second.constScanLine(y));
        for (int x = 0, width = std::min(first.width(), second.width()); x < width; ++x) {
            if (one[x] != other[x] && std::max({std::abs(qRed(one[x]) - qRed(other[x])),
                                                std::abs(qGreen(one[x]) - qGreen(other[x])),
                                                std::abs(qBlue(one[x]) - qBlue(other[x]))}) >= plainly) {
                ++count;
            }
        }
    }
    return count;
}

QString nameOf(const QWidget& widget) {
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(const_cast<QWidget*>(&widget));
    return QStringLiteral("%1 %2 “%3”")
        .arg(widget.metaObject()->className(), widget.objectName(), face->text(QAccessible::Name).left(40));
}

QWidget& Typist::focused() const {
    QWidget* widget = QApplication::focusWidget();
    if (widget == nullptr) {
        fail("Nothing has the focus on " + m_user.window().windowTitle());
    }
    if (!widget->isVisible() || !widget->isEnabled()) {
        fail("The focus is on something that cannot be used: " + nameOf(*widget));
    }
    return *widget;
}

void Typist::tap(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(focused().window()->windowHandle(), key, modifiers);
}

void Typist::tapTimes(long count, Qt::Key on, Qt::Key back) const {
    for (long i = 0; i < std::abs(count); ++i) {
        tap(count > 0 ? on : back);
    }
}

void Typist::write(const QString& text) const {
    tap(Qt::Key_A, Qt::ControlModifier);
    for (const char letter : text.toLatin1()) {
        QTest::keyClick(focused().window()->windowHandle(), letter);
    }
}

void Typist::goTo(QWidget& target) const {
    const QWidgetList order = ui::inReadingOrder(*target.window());
    const bool liesBefore = order.indexOf(&target) < order.indexOf(&focused());
    for (int taps = 0; &focused() != &target; ++taps) {
        if (taps == mostTabs) {
            fail("The keys do not reach " + nameOf(target));
        }
        if (groupOf(target) != nullptr && groupOf(target) == groupOf(focused())) {
            tap(arrowTowards(focused(), target));
        } else {
            liesBefore ? tap(Qt::Key_Backtab, Qt::ShiftModifier) : tap(Qt::Key_Tab);
        }
    }
}

void Typist::push(QAbstractButton& button) const {
    goTo(button);
    press(Qt::Key_Space);
}

void Typist::push(const QString& button) const {
    push(m_user.get<QAbstractButton>(button));
}

void Typist::pick(const QString& button, const QString& entry) const {
    auto& opener = m_user.get<QPushButton>(button);
    goTo(opener);
    // The menu has a loop of its own, within the key that opens it.
    bool isPicked = false;
    QTimer hand;
    QObject::connect(&hand, &QTimer::timeout, &hand, [&, menu = opener.menu(), taps = 0]() mutable {
        if (menu->isVisible()) {
            isPicked = menu->activeAction() != nullptr && menu->activeAction()->text() == entry;
            const Qt::Key onwards = ++taps > mostTabs ? Qt::Key_Escape : Qt::Key_Down;
            QTest::keyClick(menu->windowHandle(), isPicked ? Qt::Key_Return : onwards);
        }
    });
    hand.start();
    press(Qt::Key_Space);
    m_user.waitUntil([] { return QApplication::activePopupWidget() == nullptr; });
    if (!isPicked) {
        fail("The keys do not reach the entry " + entry);
    }
    m_user.settle();
}

void Typist::set(ui::QuantityControl& control, double value) const {
    if (auto* field = control.findChild<QLineEdit*>()) {
        goTo(*field);
        write(QString::number(value, 'g', 8));
        press(Qt::Key_Return);
        return;
    }
    const QStringList values = control.property("values").toString().split(u';');
    const auto nearest = std::ranges::min_element(
        values, {}, [value](const QString& text) { return std::abs(text.toDouble() - value); });
    push(*control.findChildren<QAbstractButton*>().at(nearest - values.begin()));
}

int Typist::pixelsOfFocus() const {
    QWidget& widget = focused();
    const QImage with = widget.grab().toImage();
    for (int taps = 0; &focused() == &widget && taps < mostTabs; ++taps) {
        tap(Qt::Key_Tab);
    }
    const QImage without = widget.grab().toImage();
    goTo(widget);
    return pixelsThatDiffer(with, without);
}

} // namespace windfall::tests
