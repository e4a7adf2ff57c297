#include "ui/controls/Widgets.h"

#include "ui/controls/WordLabel.h"
#include "ui/theme/Theme.h"

#include <QLayout>
#include <QPainter>
#include <QStyle>
#include <QStyleOptionButton>

namespace windfall::ui {
namespace {

/// Chips lie over the stage and are drawn in every frame, so each keeps its picture.
class Chip : public QPushButton {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter target(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        const double ratio = pixelRatioOf(target);
        if (option.state != m_drawn.state || option.text != m_drawn.text ||
            m_picture.size() != size() * ratio) {
            m_drawn = option;
            m_picture = QPixmap(size() * ratio);
            m_picture.setDevicePixelRatio(ratio);
            m_picture.fill(Qt::transparent);
            QPainter painter(&m_picture);
            painter.setFont(font());
            style()->drawControl(QStyle::CE_PushButton, &option, &painter, this);
        }
        target.drawPixmap(0, 0, m_picture);
    }

    void changeEvent(QEvent* event) override {
        m_picture = {};
        QPushButton::changeEvent(event);
    }

private:
    QStyleOptionButton m_drawn;
    QPixmap m_picture;
};

} // namespace

void setLook(QWidget* widget, const char* look) {
    widget->setProperty("look", QString::fromLatin1(look));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        for (QWidget* affected : widget->findChildren<QWidget*>() + QWidgetList{widget}) {
            affected->style()->unpolish(affected);
            affected->style()->polish(affected);
        }
        widget->update();
    }
}

QLabel* makeLabel(const char* look, const QString& text) {
    auto* label = new WordLabel;
    label->setText(text);
    setLook(label, look);
    return label;
}

QPushButton* makeButton(const char* name, const QString& text, const char* look) {
    QPushButton* button = qstrcmp(look, "chip") == 0 ? new Chip : new QPushButton;
    button->setText(literal(text));
    button->setObjectName(QLatin1String(name));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    setLook(button, look);
    return button;
}

QPushButton* makeMenuButton(const char* name, const QString& text, const char* look) {
    QPushButton* button = makeButton(name, {}, look);
    button->setMenu(new QMenu(button));
    button->setAccessibleName(text);
    // The open menu takes the pointer, so the button never hears it leave.
    QObject::connect(button->menu(), &QMenu::aboutToHide, button,
                     [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
    setMenuButtonText(button, text);
    return button;
}

void setMenuButtonText(QPushButton* button, const QString& text) {
    button->setText(literal(text) + QStringLiteral(" ▾"));
}

QFrame* makeFrame(const char* look) {
    auto* frame = new QFrame;
    setLook(frame, look);
    return frame;
}

QString literal(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

void clearMenu(QMenu* menu) {
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            // Later, since the click that led here may have been on this widget.
            widget->setParent(nullptr);
            widget->deleteLater();
        }
        delete item;
    }
}

} // namespace windfall::ui
