#include "ui/stage/Arrow.h"

#include <QPainter>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr double shortest = 7; ///< px; a tiny force keeps a head that can be found

double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

/// An arrow along the x axis, in pixels.
struct Outline {
    double size;
    double head; ///< the head's length
    double barb; ///< half of the head's width
    double half; ///< half of the shaft's width

    /// With a border of this width all round.
    [[nodiscard]] QPolygonF polygon(double border = 0) const {
        const double slant = std::hypot(head, barb);
        const double neck = size - head - border;
        const double wide = barb + border * (slant + barb) / head;
        const double side = half + border;
        return {{-border, -side}, {neck, -side}, {neck, -wide},  {size + border * slant / barb, 0},
                {neck, wide},     {neck, side},  {-border, side}};
    }
};

} // namespace

QPointF Arrow::direction() const {
    return vector.isNull() ? QPointF(1, 0) : vector / lengthOf(vector);
}

void makeWay(Arrow& arrow, const std::vector<Arrow>& others) {
    const QPointF way = arrow.direction();
    const QPointF home = arrow.tail;
    const auto liesAlong = [&](const Arrow& other) {
        const QPointF apart = other.tail - arrow.tail;
        return QPointF::dotProduct(way, other.direction()) > 0.97 &&
               std::abs(apart.x() * way.y() - apart.y() * way.x()) < 14;
    };
    const QPointF aside = way.x() < 0 ? QPointF(-way.y(), way.x()) : QPointF(way.y(), -way.x());
    for (int lane = 1; lane < 10 && std::ranges::any_of(others, liesAlong); ++lane) {
        const int distance = (lane + 1) / 2;
        arrow.tail = home + aside * (lane % 2 == 1 ? 21 : -21) * distance;
    }
}

void paintArrow(QPainter& painter, const Arrow& arrow, const Theme& theme, Labels& labels) {
    using Style = Arrow::Style;
    const QPointF way = arrow.direction();
    if (arrow.vector.isNull()) {
        labels.add({arrow.text, arrow.colour, arrow.tail + QPointF(0, 18), {0, -1}});
        return;
    }
    const double size = std::max(lengthOf(arrow.vector), shortest);
    const bool isWide = arrow.style == Style::Solid || arrow.style == Style::Hollow;
    const double head = std::min(isWide ? 15.0 : 13.0, size);
    const double barb = std::min(isWide ? 10.0 : 8.0, 2 + head * 0.6);
    const Outline outline{size, head, barb, std::min(isWide ? 4.0 : 2.5, barb)};
    const QTransform place(way.x(), way.y(), -way.y(), way.x(), arrow.tail.x(), arrow.tail.y());
    const QColor surface = theme.colour(Ink::Surface);
    // A bigger shape costs half as much as a stroke round this one.
    painter.setPen(Qt::NoPen);
    painter.setBrush(surface);
    painter.drawPolygon(place.map(outline.polygon(1.5)));
    if (arrow.style == Style::Hollow || arrow.style == Style::Dashed) {
        painter.setPen(QPen(arrow.colour, isWide ? 2 : 1.5, isWide ? Qt::SolidLine : Qt::DotLine));
    } else {
        painter.setBrush(arrow.colour);
    }
    painter.drawPolygon(place.map(outline.polygon()));

    const QPointF tip = arrow.tail + way * size;
    labels.avoid(QLineF(arrow.tail, tip));
    // Beside the head of an upright arrow. Beyond the tip of a level one, or behind it at the stage's edge.
    Labels::Label label{arrow.text, arrow.colour, tip, way};
    if (std::abs(way.y()) > 0.8) {
        label.anchor.ry() -= way.y() * 7;
        label.away = {1, 0};
    } else if (arrow.labelBehind || (arrow.inLane && !labels.hasRoomFor(label))) {
        label.anchor = arrow.tail;
        label.away = -way;
    }
    labels.add(label);
}

} // namespace windfall::ui
