#include "tests/ui/Inspection.h"

#include "ui/controls/WordLabel.h"
#include "ui/lessons/RichLabel.h"
#include "ui/shell/ScreenView.h"
#include "ui/stage/Picture.h"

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
    if (dynamic_cast<const ui::WordLabel*>(label) != nullptr) {
        const QRect room = label->contentsRect();
        const QString broken = ui::withSoftHyphens(label->text(), label->fontMetrics(), room.width());
        if (broken != label->text()) {
            const QRect needed = label->fontMetrics().boundingRect(room, Qt::TextWordWrap, broken);
            return needed.width() > room.width() || needed.height() > room.height();
        }
    }
    // A wrapping label's least width is that of its longest word.
    return widget.heightForWidth(widget.width()) > widget.height() ||
           (label != nullptr && label->minimumSizeHint().width() > label->width());
}

} // namespace

QString overlapIn(const ui::Picture& picture) {
    const std::vector<ui::Labels::Label>& labels = picture.labels.labels();
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const auto covers = [&](const ui::Labels::Label& other) {
            return &other != &labels[i] && other.box.intersects(labels[i].box);
        };
        if (!picture.camera.viewport().contains(labels[i].box) || std::ranges::any_of(labels, covers)) {
            return labels[i].text;
        }
    }
    return {};
}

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
        if (const auto* view = qobject_cast<const ui::ScreenView*>(widget);
            view != nullptr && view->widget()->height() > view->height()) {
            faults << QStringLiteral("scrolls: the screen is %1 high").arg(view->widget()->height());
        } else if (sticksOut(*widget)) {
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
