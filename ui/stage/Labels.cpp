#include "ui/stage/Labels.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace windfall::ui {
namespace {

constexpr int fontPixels = 14;
constexpr double gap = 8;
constexpr double ringWidth = 20;
constexpr int rings = 12;
// What a place costs, in pixels of distance from the anchor.
constexpr double costOfTurn = 9;
constexpr double costOfBody = 45;
constexpr double costOfArrow = 110;
constexpr double costOfLabel = 1e5;

bool crosses(const QLineF& line, const QRectF& box) {
    const int points = 1 + static_cast<int>(std::min(line.length(), 2000.0) / 8);
    for (int i = 0; i <= points; ++i) {
        if (box.contains(line.pointAt(static_cast<double>(i) / points))) {
            return true;
        }
    }
    return false;
}

QPointF nearestIn(const QRectF& box, QPointF point) {
    return {std::max(box.left(), std::min(point.x(), box.right())),
            std::max(box.top(), std::min(point.y(), box.bottom()))};
}

const QRegularExpression& numberPattern() {
    static const QRegularExpression pattern(QStringLiteral("[−+-]?\\d[\\d.,\\s]*(e[−+-]?\\d+)?"),
                                            QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

} // namespace

void Labels::noteFigure(const QString& text, const QRectF& box) {
    m_noted.push_back({text, box});
}

std::vector<Labels::Figure> Labels::figures() const {
    const QFontMetricsF metrics(fontOf(fontPixels, true));
    std::vector<Figure> all = m_noted;
    for (const Label& label : m_labels) {
        const qsizetype start = std::max<qsizetype>(label.text.indexOf(numberPattern()), 0);
        const double words = start == 0 ? 0 : metrics.horizontalAdvance(label.text.left(start)) + 3;
        all.push_back({label.text, label.box.adjusted(words, 0, 0, 0)});
    }
    std::erase_if(all, [](const Figure& figure) { return !figure.name.contains(numberPattern()); });
    for (Figure& figure : all) {
        figure.name.remove(numberPattern());
    }
    return all;
}

bool Labels::hasRoomFor(const Label& label) const {
    const double width = QFontMetricsF(fontOf(fontPixels, true)).horizontalAdvance(label.text);
    return m_bounds.contains(label.anchor + label.away * (gap + width + 8));
}

void Labels::place() {
    const QFontMetricsF metrics(fontOf(fontPixels, true));
    for (Label& label : m_labels) {
        label.text = metrics.elidedText(label.text, Qt::ElideMiddle, m_bounds.width() - 12);
        label.box = bestBox(label, {std::ceil(metrics.horizontalAdvance(label.text)) + 10, 20});
        m_taken.push_back(label.box.adjusted(-1, -1, 1, 1));
    }
}

QRectF Labels::bestBox(const Label& label, QSizeF size) const {
    const QRectF centres =
        m_bounds.adjusted(size.width() / 2, size.height() / 2, -size.width() / 2, -size.height() / 2);
    const QPointF anchor = nearestIn(m_bounds, label.anchor);
    const double heading = std::atan2(label.away.y(), label.away.x());
    QRectF best;
    double least = HUGE_VAL;
    for (int ring = 0; ring < rings && ring * ringWidth < least; ++ring) {
        for (const int eighths : {0, -1, 1, -2, 2, -3, 3, 4}) {
            const QPointF way(std::cos(heading + eighths * std::numbers::pi / 4),
                              std::sin(heading + eighths * std::numbers::pi / 4));
            const QPointF toCentre(std::clamp(1.5 * way.x(), -1.0, 1.0) * size.width() / 2,
                                   std::clamp(1.5 * way.y(), -1.0, 1.0) * size.height() / 2);
            QRectF box({}, size);
            box.moveCenter(nearestIn(centres, anchor + way * (gap + ring * ringWidth) + toCentre));
            const double cost = ring * ringWidth + std::abs(eighths) * costOfTurn + clutterUnder(box);
            if (cost < least) {
                least = cost;
                best = box;
            }
        }
    }
    return {best.topLeft().toPoint(), size};
}

double Labels::clutterUnder(const QRectF& box) const {
    const auto overlaps = [&](const QRectF& other) { return other.intersects(box); };
    const auto crossed = [wide = box.adjusted(-5, -5, 5, 5)](const QLineF& line) {
        return crosses(line, wide);
    };
    return costOfLabel * static_cast<double>(std::ranges::count_if(m_taken, overlaps)) +
           costOfArrow * static_cast<double>(std::ranges::count_if(m_lines, crossed)) +
           (std::ranges::any_of(m_boxes, overlaps) ? costOfBody : 0);
}

void Labels::paint(QPainter& painter, const Theme& theme) const {
    painter.setFont(fontOf(fontPixels, true));
    for (const Label& label : m_labels) {
        const QLineF leader(label.anchor, nearestIn(label.box, label.anchor));
        if (leader.length() > 2.5 * gap && m_bounds.contains(label.anchor)) {
            painter.setPen(QPen(label.colour, 1));
            painter.drawLine(leader);
        }
    }
    for (const Label& label : m_labels) {
        paintPlate(painter, label.box, theme);
        painter.setPen(label.colour);
        painter.drawText(label.box, Qt::AlignCenter, label.text);
    }
}

void paintPlate(QPainter& painter, const QRectF& box, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.colour(Ink::Surface));
    painter.drawRoundedRect(box, 6, 6);
}

} // namespace windfall::ui
