#include "ui/controls/Widgets.h"

#include <QLayout>
#include <QStyle>

namespace windfall::ui {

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
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setLook(label, look);
    return label;
}

QPushButton* makeButton(const char* name, const QString& text, const char* look) {
    auto* button = new QPushButton(literal(text));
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
