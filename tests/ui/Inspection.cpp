#include "tests/ui/Inspection.h"

#include "ui/lessons/RichLabel.h"

#include <QAbstractButton>
#include <QScrollArea>

namespace windfall::tests {
namespace {

bool sticksOut(const QWidget& widget) {
    const QRect room = widget.parentWidget()->rect();
    const auto* area = qobject_cast<const QScrollArea*>(widget.parentWidget()->parentWidget());
    if (area != nullptr && area->widget() == &widget) {
        return widget.width() > room.width();
    }
    return !widget.isWindow() && !widget.size().isEmpty() && !room.contains(widget.geometry());
}

bool isClipped(const QWidget& widget, bool hasWords) {
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label == nullptr && qobject_cast<const QAbstractButton*>(&widget) == nullptr) {
        return false;
    }
    if (!widget.hasHeightForWidth()) {
        return hasWords && (widget.sizeHint().width() > widget.width() ||
                            widget.fontMetrics().height() > widget.height());
    }
    if (const auto* rich = qobject_cast<const ui::RichLabel*>(label);
        rich != nullptr && rich->textWidth() > rich->width()) {
        return true;
    }
    // A wrapping label's least width is that of its longest word.
    return widget.heightForWidth(widget.width()) > widget.height() ||
           (label != nullptr && label->minimumSizeHint().width() > label->width());
}

} // namespace

QStringList faultsIn(const QWidget& window) {
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        const QString words = widget->property("text").toString();
        const QString name =
            QStringLiteral("%1 %2 %3")
                .arg(widget->metaObject()->className(), widget->objectName(), words.left(60));
        if (sticksOut(*widget)) {
            faults << "sticks out: " + name;
        } else if (isClipped(*widget, !words.isEmpty())) {
            faults << "clipped: " + name;
        } else if (widget->focusPolicy() != Qt::NoFocus && widget->focusProxy() == nullptr &&
                   words.isEmpty() && widget->accessibleName().isEmpty()) {
            faults << "nameless: " + name;
        }
    }
    return faults;
}

} // namespace windfall::tests
