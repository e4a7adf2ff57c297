#include "ui/access/TabOrder.h"

#include <QGridLayout>
#include <QSet>
#include <QWidget>

#include <algorithm>
#include <map>

namespace windfall::ui {
namespace {

void addLaidOut(QLayout& layout, QWidgetList& widgets) {
    std::multimap<std::pair<int, int>, QLayoutItem*> items;
    for (int i = 0; i < layout.count(); ++i) {
        std::pair place{i, 0};
        if (const auto* grid = qobject_cast<QGridLayout*>(&layout)) {
            int span = 0;
            grid->getItemPosition(i, &place.first, &place.second, &span, &span);
        }
        items.emplace(place, layout.itemAt(i));
    }
    for (const auto& [place, item] : items) {
        if (item->widget() != nullptr) {
            widgets << item->widget();
        } else if (item->layout() != nullptr) {
            addLaidOut(*item->layout(), widgets);
        }
    }
}

void addWithin(QWidget& widget, QWidgetList& all) {
    all << &widget;
    QWidgetList children;
    if (widget.layout() != nullptr) {
        addLaidOut(*widget.layout(), children);
    }
    const QSet<QWidget*> laidOut(children.begin(), children.end());
    for (QObject* object : widget.children()) {
        if (auto* child = qobject_cast<QWidget*>(object); child != nullptr && !laidOut.contains(child)) {
            children << child;
        }
    }
    for (QWidget* child : std::as_const(children)) {
        if (!child->isWindow()) {
            addWithin(*child, all);
        }
    }
}

} // namespace

bool isTabStop(const QWidget* widget) {
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
           widget->isVisible() && widget->isEnabled();
}

QWidgetList inReadingOrder(QWidget& root) {
    QWidgetList all;
    addWithin(root, all);
    return all;
}

bool moveFocus(QWidget& window, bool forwards) {
    QWidgetList all = inReadingOrder(window);
    if (!forwards) {
        std::ranges::reverse(all);
    }
    std::rotate(all.begin(), all.begin() + all.indexOf(window.focusWidget()) + 1, all.end());
    const auto next = std::ranges::find_if(all, isTabStop);
    if (next == all.end()) {
        return false;
    }
    (*next)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace windfall::ui
