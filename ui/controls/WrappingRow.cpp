#include "ui/controls/WrappingRow.h"

#include <QStyle>
#include <QWidget>

#include <algorithm>
#include <utility>

namespace windfall::ui {

QSize WrappingRow::minimumSize() const {
    int widest = 0;
    for (int i = 0; i < count(); ++i) {
        widest = std::max(widest, itemAt(i)->minimumSize().width());
    }
    return {widest + contentsMargins().left() + contentsMargins().right(),
            std::max(QHBoxLayout::minimumSize().height(), m_wrappedHeight)};
}

QSize WrappingRow::sizeHint() const {
    return QHBoxLayout::sizeHint().expandedTo({0, m_wrappedHeight});
}

QSize WrappingRow::maximumSize() const {
    return QHBoxLayout::maximumSize().expandedTo({0, m_wrappedHeight});
}

int WrappingRow::heightForWidth(int width) const {
    return m_wrappedHeight > 0 ? m_wrappedHeight : QHBoxLayout::heightForWidth(width);
}

int WrappingRow::minimumHeightForWidth(int width) const {
    return m_wrappedHeight > 0 ? m_wrappedHeight : QHBoxLayout::minimumHeightForWidth(width);
}

int WrappingRow::widthOf(int index, int room) const {
    const QLayoutItem& item = *itemAt(index);
    return std::min(room, (stretch(index) > 0 ? item.minimumSize() : item.sizeHint()).width());
}

int WrappingRow::placeLine(const std::vector<int>& line, const QRect& room, int top) {
    int spare = room.width() + spacing();
    int stretches = 0;
    for (const int index : line) {
        spare -= widthOf(index, room.width()) + spacing();
        stretches += stretch(index);
    }
    const auto widthWithShare = [&](int index) {
        return widthOf(index, room.width()) + spare * stretch(index) / std::max(stretches, 1);
    };
    int height = 0;
    for (const int index : line) {
        const QLayoutItem& item = *itemAt(index);
        height = std::max(height, item.hasHeightForWidth() ? item.heightForWidth(widthWithShare(index))
                                                           : item.sizeHint().height());
    }
    int left = room.left();
    for (const int index : line) {
        const QRect box(left, top, widthWithShare(index), height);
        itemAt(index)->setGeometry(QStyle::visualRect(parentWidget()->layoutDirection(), room, box));
        left += box.width() + spacing();
    }
    return height;
}

void WrappingRow::setGeometry(const QRect& rect) {
    int wrappedHeight = 0;
    if (QHBoxLayout::minimumSize().width() <= rect.width()) {
        QHBoxLayout::setGeometry(rect);
    } else {
        QLayout::setGeometry(rect); // NOLINT(bugprone-parent-virtual-call): it only notes the rectangle.
        const QRect room = contentsRect();
        int top = room.top();
        int used = 0;
        std::vector<int> line;
        for (int index = 0; index < count(); ++index) {
            if (itemAt(index)->isEmpty()) {
                continue;
            }
            if (!line.empty() && used + widthOf(index, room.width()) > room.width()) {
                top += placeLine(std::exchange(line, {}), room, top) + spacing();
                used = 0;
            }
            line.push_back(index);
            used += widthOf(index, room.width()) + spacing();
        }
        wrappedHeight = top + placeLine(line, room, top) + contentsMargins().bottom() - rect.top();
    }
    // The layouts around it then run again, and make room.
    if (std::exchange(m_wrappedHeight, wrappedHeight) != wrappedHeight) {
        invalidate();
    }
}

} // namespace windfall::ui
