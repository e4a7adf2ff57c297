#include "ui/writer/NoteList.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace windfall::ui {
namespace {

constexpr int wordsRole = Qt::AccessibleDescriptionRole;
constexpr int inkRole = Qt::UserRole;
constexpr QMargins padding{10, 6, 8, 7};
constexpr int headingHeight = 20;

class NoteDelegate : public QStyledItemDelegate {
public:
    explicit NoteDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& index) const override {
        const int width = m_list->viewport()->width();
        const QRect room(0, 0, width - padding.left() - padding.right(), 0);
        const QRect words =
            QFontMetrics(fontOf(13)).boundingRect(room, Qt::TextWordWrap, index.data(wordsRole).toString());
        return {width, padding.top() + headingHeight + words.height() + padding.bottom()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme theme = Theme::current();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
            painter->setPen(option.state.testFlag(QStyle::State_Selected)
                                ? QPen(theme.colour(Ink::Accent), hasFocus ? 2 : 1)
                                : QPen(Qt::NoPen));
            painter->setBrush(theme.colour(Ink::AccentSoft));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 8, 8);
        }
        const QRect room = option.rect.marginsRemoved(padding);
        painter->setFont(fontOf(14, true));
        painter->setPen(theme.colour(Ink::Text));
        painter->drawText(
            room, Qt::TextSingleLine,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, room.width()));
        painter->setFont(fontOf(13));
        painter->setPen(theme.colour(static_cast<Ink>(index.data(inkRole).toInt())));
        painter->drawText(room.adjusted(0, headingHeight, 0, 0), Qt::TextWordWrap,
                          index.data(wordsRole).toString());
        painter->restore();
    }

private:
    QListWidget* m_list;
};

} // namespace

NoteList::NoteList(const char* name, const QString& accessibleName) {
    setObjectName(QLatin1String(name));
    setAccessibleName(accessibleName);
    setItemDelegate(new NoteDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setResizeMode(QListView::Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
}

void NoteList::setNote(int row, const QString& heading, const QString& words, Ink ink) {
    if (row >= count()) {
        addItem(heading);
    }
    item(row)->setText(heading);
    item(row)->setData(wordsRole, words);
    item(row)->setData(inkRole, static_cast<int>(ink));
    scheduleDelayedItemsLayout();
}

void NoteList::keepOnly(int rows) {
    while (count() > rows) {
        delete takeItem(count() - 1);
    }
}

} // namespace windfall::ui
