#include "ui/export/LabStills.h"

#include "ui/charts/GraphColumn.h"
#include "ui/compare/DataPlot.h"
#include "ui/lab/Lab.h"
#include "ui/stage/StageView.h"
#include "ui/stage/StopwatchCard.h"

#include <QAbstractButton>
#include <QGraphicsItem>
#include <QLabel>
#include <QPainter>

#include <algorithm>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(LabStills)
};

/// Items that keep a pixmap of themselves would show that, and not their lines.
void paintView(QPainter& painter, QGraphicsView& view) {
    std::vector<std::pair<QGraphicsItem*, QGraphicsItem::CacheMode>> modes;
    const QList<QGraphicsItem*> items = view.items();
    modes.reserve(static_cast<std::size_t>(items.size()));
    for (QGraphicsItem* item : items) {
        modes.emplace_back(item, item->cacheMode());
        item->setCacheMode(QGraphicsItem::NoCache);
    }
    view.render(&painter, view.viewport()->geometry(), view.viewport()->rect());
    for (const auto& [item, mode] : modes) {
        item->setCacheMode(mode);
    }
}

/// Without the ring that shows where the keyboard is.
void paintWidget(QPainter& painter, QWidget& widget) {
    const bool showedFocus = widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
    widget.window()->setAttribute(Qt::WA_KeyboardFocusChange, false);
    widget.render(&painter, {}, {}, {});
    widget.window()->setAttribute(Qt::WA_KeyboardFocusChange, showedFocus);
}

void paintChildren(QPainter& painter, const QWidget& parent) {
    for (QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isHidden() || child->isWindow() || qobject_cast<QAbstractButton*>(child) != nullptr) {
            continue;
        }
        painter.save();
        painter.translate(child->pos());
        if (auto* view = qobject_cast<QGraphicsView*>(child)) {
            paintView(painter, *view);
        } else {
            paintWidget(painter, *child);
            paintChildren(painter, *child);
        }
        painter.restore();
    }
}

void paintStopwatch(QPainter& painter, const StopwatchCard& stopwatch) {
    const auto* reading = stopwatch.findChild<QLabel*>();
    QRect box = reading->geometry().adjusted(-6, 0, 6, 0);
    box.moveBottomRight(stopwatch.geometry().bottomRight());
    paintPlate(painter, box, Theme::current());
    painter.setPen(Theme::current().colour(Ink::Text));
    painter.setFont(reading->font());
    painter.drawText(box, Qt::AlignCenter, reading->text());
}

void paintCard(QPainter& painter, const QWidget& card) {
    const Theme theme = Theme::current();
    painter.save();
    painter.fillRect(card.rect(), theme.colour(Ink::Surface));
    paintChildren(painter, card);
    painter.restore();
}

Still stillOfCards(const GraphColumn& graphs) {
    std::vector<const QWidget*> cards;
    QRect whole;
    for (const GraphColumn::Card& card : graphs.shownCards()) {
        if (card.frame->isVisible()) {
            cards.push_back(card.frame);
            whole |= card.frame->geometry();
        }
    }
    return {{}, whole.size(), [cards, whole](QPainter& painter) {
                for (const QWidget* card : cards) {
                    painter.save();
                    painter.translate(card->pos() - whole.topLeft());
                    paintCard(painter, *card);
                    painter.setPen(Theme::current().colour(Ink::Border));
                    painter.setBrush(Qt::NoBrush);
                    painter.drawRoundedRect(QRectF(card->rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
                    painter.restore();
                }
            }};
}

} // namespace

Still stillOfStage(StageView& stage) {
    return {Words::tr("Stage"), stage.viewport()->size(), [&stage](QPainter& painter) {
                stage.paintStill(painter);
                if (const auto* stopwatch = stage.findChild<StopwatchCard*>();
                    stopwatch != nullptr && !stopwatch->isHidden()) {
                    painter.save();
                    paintStopwatch(painter, *stopwatch);
                    painter.restore();
                }
            }};
}

Still stillOfCard(QWidget& card, const QString& title) {
    return {title, card.size(), [&card](QPainter& painter) { paintCard(painter, card); }};
}

Still stillOfGraph(QWidget& graph) {
    // A fit comes with its residuals.
    if (const auto* fit = qobject_cast<DataPlot*>(&graph)) {
        return stillOfCard(*graph.parentWidget(), fit->chart().title);
    }
    return {graph.accessibleName(), graph.size(), [&graph](QPainter& painter) {
                painter.fillRect(graph.rect(), Theme::current().colour(Ink::Surface));
                paintWidget(painter, graph);
            }};
}

Still stillOfLab(Lab& lab) {
    Still cards = stillOfCards(lab.graphs());
    cards.title = Words::tr("Graphs");
    Still stage = stillOfStage(lab.stage());
    if (cards.size.isEmpty() || !lab.stage().isVisible()) {
        return cards.size.isEmpty() ? stage : cards;
    }
    // On the screen the sliders stand under the stage. Here it grows into their place.
    constexpr double mostGrowth = 1.7;
    const double growth = std::clamp(1.0 * cards.size.height() / stage.size.height(), 1.0, mostGrowth);
    const QSize grown = stage.size * growth;
    const QSize size(grown.width() + gapBesideStage + cards.size.width(),
                     std::max(grown.height(), cards.size.height()));
    return {Words::tr("Stage and graphs"), size, [=](QPainter& painter) {
                painter.fillRect(QRect({}, size), Theme::current().colour(Ink::Surface));
                painter.save();
                painter.scale(growth, growth);
                stage.paint(painter);
                painter.restore();
                painter.translate(grown.width() + gapBesideStage, 0);
                cards.paint(painter);
            }};
}

} // namespace windfall::ui
