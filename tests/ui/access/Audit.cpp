#include "tests/ui/access/Audit.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAccessible>
#include <QButtonGroup>
#include <QComboBox>
#include <QScrollArea>

#include <set>

namespace windfall::tests {
namespace {

constexpr int mostTabs = 400;

bool takesFocus(const QWidget& widget) {
    return widget.focusPolicy() != Qt::NoFocus && widget.focusProxy() == nullptr;
}

bool hasRightRole(const QWidget& widget, QAccessibleInterface& face) {
    using enum QAccessible::Role;
    const QAccessible::Role role = face.role();
    if (qobject_cast<const QAbstractButton*>(&widget) != nullptr) {
        return role == Button || role == ButtonMenu || role == CheckBox || role == RadioButton;
    }
    if (qobject_cast<const QAbstractSlider*>(&widget) != nullptr) {
        return (role == Slider || role == ScrollBar) && face.valueInterface() != nullptr;
    }
    // These are what Qt calls a widget that it knows nothing about.
    return role != Client && role != Border && role != NoRole;
}

/// One of our own classes with nothing inside it can only be something that paints itself.
bool paintsItself(const QWidget& widget) {
    return QByteArray(widget.metaObject()->className()).startsWith("windfall::") &&
           widget.layout() == nullptr && widget.findChild<QWidget*>() == nullptr &&
           !widget.inherits("QLabel") && !widget.inherits("windfall::ui::Announcer");
}

/// A group of buttons is one stop, within which the arrow keys move.
const QObject* stopOf(const QWidget* widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return button != nullptr && button->group() != nullptr && button->group()->exclusive()
               ? static_cast<const QObject*>(button->group())
               : widget;
}

QRect placeOf(const QWidget& widget) {
    return {widget.mapToGlobal(QPoint()), widget.size()};
}

bool isInSight(const QWidget& widget) {
    QRect seen = placeOf(widget);
    for (const QWidget* above = &widget; !above->isWindow(); above = above->parentWidget()) {
        seen &= placeOf(*above->parentWidget());
    }
    return !seen.isEmpty();
}

/// Reading goes on to the right or downwards, or to the top of a column further right.
bool goesBackwards(const QWidget& from, const QWidget& to) {
    for (const QWidget* above = from.parentWidget(); above != nullptr; above = above->parentWidget()) {
        // What has scrolled out of sight is no guide.
        if (qobject_cast<const QScrollArea*>(above) != nullptr && !above->isAncestorOf(&to)) {
            return placeOf(to).bottom() < placeOf(*above).top() &&
                   placeOf(to).right() < placeOf(*above).right();
        }
    }
    const QRect before = placeOf(from);
    const QRect after = placeOf(to);
    return !from.isAncestorOf(&to) && ((after.bottom() < before.top() && after.right() <= before.right()) ||
                                       (after.right() < before.left() && after.top() <= before.top()));
}

} // namespace

QStringList faultsOfNames(QWidget& window) {
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool needsName =
            takesFocus(*widget) || paintsItself(*widget) || qobject_cast<QAbstractButton*>(widget) != nullptr;
        if (!widget->isVisible() || !needsName) {
            continue;
        }
        // Qt shows a table's corner as part of the table, and not as this widget.
        if (widget->inherits("QTableCornerButton")) {
            continue;
        }
        QAccessibleInterface& face = *QAccessible::queryAccessibleInterface(widget);
        const QString name = face.text(QAccessible::Name);
        // Where the system has no labels, Qt names a combo box by what is chosen.
        const bool isNamed =
            qobject_cast<QComboBox*>(widget) == nullptr || !widget->accessibleName().isEmpty();
        if (!isNamed || std::ranges::none_of(name, [](QChar each) { return each.isLetterOrNumber(); })) {
            faults << "nameless: " + nameOf(*widget);
        }
        if (!hasRightRole(*widget, face)) {
            faults << "wrong role: " + nameOf(*widget);
        }
    }
    return faults;
}

QStringList faultsOfFocus(const Typist& typist) {
    QStringList faults;
    if (!takesFocus(typist.focused())) {
        faults << "the focus is on no control: " + nameOf(typist.focused());
    }
    // Rings are drawn once a key has been used.
    typist.tap(Qt::Key_Tab);
    QWidgetList round{&typist.focused()};
    std::set<QString> kindsSeen;
    int turnsBack = 0;
    QString turns;
    for (int taps = 0; round.size() == 1 || stopOf(round.last()) != stopOf(round.first()); ++taps) {
        if (taps == mostTabs) {
            return {"Tab is trapped at " + nameOf(typist.focused())};
        }
        QWidget& from = *round.last();
        const QString kind = from.metaObject()->className() + from.property("look").toString() +
                             from.property("checked").toString();
        const QImage with = kindsSeen.contains(kind) ? QImage() : from.grab().toImage();
        typist.tap(Qt::Key_Tab);
        QWidget& to = typist.focused();
        if (&to == &from) {
            continue;
        }
        if (kindsSeen.insert(kind).second &&
            pixelsThatDiffer(with, from.grab().toImage()) < leastFocusPixels) {
            faults << "no visible focus: " + nameOf(from);
        }
        if (!isInSight(to)) {
            faults << "not scrolled into sight: " + nameOf(to);
        }
        if (goesBackwards(from, to)) {
            ++turnsBack;
            turns += " " + nameOf(from) + " to " + nameOf(to) + ";";
        }
        round << &to;
    }
    // Once is from the end to the beginning.
    if (turnsBack > 1) {
        faults << "out of order:" + turns;
    }
    for (const QWidget* widget : round.first()->window()->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->isEnabled() && takesFocus(*widget) &&
            widget->focusPolicy() != Qt::ClickFocus && widget->window() == round.first()->window() &&
            std::ranges::count(round, stopOf(widget), stopOf) == 0) {
            faults << "Tab does not reach " + nameOf(*widget);
        }
    }
    for (qsizetype i = round.size() - 2; i >= 0; --i) {
        const QWidget* from = &typist.focused();
        for (int taps = 0; &typist.focused() == from && taps < mostTabs; ++taps) {
            typist.tap(Qt::Key_Backtab, Qt::ShiftModifier);
        }
        if (stopOf(&typist.focused()) != stopOf(round[i])) {
            return faults << "Shift+Tab does not go back to " + nameOf(*round[i]);
        }
    }
    return faults;
}

} // namespace windfall::tests
