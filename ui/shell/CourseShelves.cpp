#include "ui/shell/CourseShelves.h"

#include "ui/controls/Widgets.h"

#include <QGridLayout>
#include <QScrollBar>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr int narrowestCard = 205; ///< px, with the gap beside it

} // namespace

CourseShelves::CourseShelves(const std::vector<Offer>& offers, const app::CourseUnit* first)
    : m_grid(new QGridLayout), m_first(first) {
    auto* content = new QWidget;
    content->setObjectName(QStringLiteral("content"));
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 4, 14);
    column->addLayout(m_grid);
    column->addStretch();
    m_grid->setHorizontalSpacing(12);
    m_grid->setVerticalSpacing(10);

    for (const Offer& offer : offers) {
        if (m_shelves.empty() || m_shelves.back().unit != offer.unit) {
            QLabel* heading = makeLabel("title", offer.unit->title);
            heading->setParent(content);
            heading->setWordWrap(true);
            heading->setContentsMargins(0, 3, 0, 0);
            m_shelves.push_back({offer.unit, heading, {}});
        }
        auto* card = new Card(offer.face);
        card->setParent(content);
        card->setObjectName(offer.id);
        connect(card, &QPushButton::clicked, this, [this, id = offer.id] { emit chosen(id); });
        m_shelves.back().cards.push_back(card);
    }
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Always on, so that the cards' words are wrapped for one width only.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setWidget(content);
}

void CourseShelves::goToUnit(const app::CourseUnit* unit) {
    const Shelf& shelf = *std::ranges::find(m_shelves, unit, &Shelf::unit);
    verticalScrollBar()->setValue(shelf.heading->y());
    shelf.cards.front()->setFocus();
}

void CourseShelves::resizeEvent(QResizeEvent* event) {
    const bool unscrolled = verticalScrollBar()->value() == m_openedAt;
    if (const int columns = std::max(2, width() / narrowestCard);
        std::exchange(m_columns, columns) != columns) {
        arrange(columns);
    }
    QScrollArea::resizeEvent(event);
    // The rows' heights follow the width, which the layout may have seen before it saw the new rows.
    widget()->layout()->invalidate();
    widget()->layout()->activate();
    if (unscrolled) {
        verticalScrollBar()->setValue(std::ranges::find(m_shelves, m_first, &Shelf::unit)->heading->y());
        m_openedAt = verticalScrollBar()->value();
    }
}

/// Units that fit side by side share a row.
void CourseShelves::arrange(int columns) {
    while (const QLayoutItem* item = m_grid->takeAt(0)) {
        delete item;
    }
    for (int i = 0; i < std::max(columns, m_grid->columnCount()); ++i) {
        m_grid->setColumnStretch(i, i < columns ? 1 : 0);
    }
    int row = 0;
    int column = 0;
    for (const Shelf& shelf : m_shelves) {
        const auto count = static_cast<int>(shelf.cards.size());
        if (column > 0 && column + count > columns) {
            row += 2;
            column = 0;
        }
        m_grid->addWidget(shelf.heading, row, column, 1, std::min(count, columns));
        for (int i = 0; i < count; ++i) {
            m_grid->addWidget(shelf.cards[static_cast<std::size_t>(i)], row + 1 + i / columns,
                              column + i % columns);
        }
        row += (count - 1) / columns;
        column += count;
    }
    widget()->layout()->invalidate();
}

} // namespace windfall::ui
