#include "ui/stage/soft/Raster.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace windfall::ui {
namespace {

/// The first pixel whose centre lies at or after a coordinate, kept within 0 to `size`.
int firstPixel(double coordinate, int size) {
    return size - static_cast<int>(size - std::clamp(coordinate - 0.5, 0.0, static_cast<double>(size)));
}

double slopeOf(QPointF from, QPointF to) {
    return to.y() > from.y() ? (to.x() - from.x()) / (to.y() - from.y()) : 0;
}

} // namespace

QRgb mixed(QRgb from, QRgb to, double share) {
    // Two channels at a time, with room between them for the products.
    constexpr QRgb everyOther = 0x00ff00ff;
    const auto weight = static_cast<QRgb>(256 * std::clamp(share, 0.0, 1.0));
    const auto mix = [&](QRgb first, QRgb second) {
        return (first & everyOther) * (256 - weight) + (second & everyOther) * weight;
    };
    return (mix(from, to) >> 8U & everyOther) | (mix(from >> 8U, to >> 8U) & ~everyOther);
}

Raster::Raster(const QRect& area, double pixelRatio, std::vector<QRgb>& memory)
    : m_origin(area.topLeft()), m_ratio(pixelRatio), m_size(area.size() * pixelRatio) {
    memory.assign(static_cast<std::size_t>(m_size.width()) * m_size.height(), 0);
    m_pixels = memory.data();
}

void Raster::triangle(QPointF a, QPointF b, QPointF c, QRgb colour) {
    QPointF top = toPixels(a);
    QPointF middle = toPixels(b);
    QPointF bottom = toPixels(c);
    const auto order = [](QPointF& upper, QPointF& lower) {
        if (upper.y() > lower.y()) {
            std::swap(upper, lower);
        }
    };
    order(top, middle);
    order(middle, bottom);
    order(top, middle);
    const double longSlope = slopeOf(top, bottom);
    const auto fillBeside = [&](QPointF from, QPointF to) {
        const double slope = slopeOf(from, to);
        const int end = firstPixel(to.y(), m_size.height());
        for (int y = firstPixel(from.y(), m_size.height()); y < end; ++y) {
            const int one = firstPixel(top.x() + (y + 0.5 - top.y()) * longSlope, m_size.width());
            const int other = firstPixel(from.x() + (y + 0.5 - from.y()) * slope, m_size.width());
            std::fill(row(y) + std::min(one, other), row(y) + std::max(one, other), colour);
        }
    };
    fillBeside(top, middle);
    fillBeside(middle, bottom);
}

void Raster::stroke(QPointF from, QPointF to, double radius, QRgb colour) {
    from = toPixels(from);
    const QPointF way = toPixels(to) - from;
    const double outer = radius * m_ratio + 0.5;
    const double solidSquared = outer > 1 ? (outer - 1) * (outer - 1) : -1;
    const double lengthSquared = QPointF::dotProduct(way, way);
    const QPointF perLength = lengthSquared > 0 ? way / lengthSquared : QPointF();
    const int lastRow = firstPixel(from.y() + std::max(way.y(), 0.0) + outer, m_size.height());
    for (int y = firstPixel(from.y() + std::min(way.y(), 0.0) - outer, m_size.height()); y < lastRow; ++y) {
        // Only the part of the stroke that is within reach of this row matters.
        const double down = y + 0.5 - from.y();
        const bool isLevel = std::abs(way.y()) < 1e-6;
        const double one = isLevel ? 0 : way.x() * std::clamp((down - outer) / way.y(), 0.0, 1.0);
        const double other = isLevel ? way.x() : way.x() * std::clamp((down + outer) / way.y(), 0.0, 1.0);
        const int end = firstPixel(from.x() + std::max(one, other) + outer, m_size.width());
        for (int x = firstPixel(from.x() + std::min(one, other) - outer, m_size.width()); x < end; ++x) {
            const QPointF place(x + 0.5 - from.x(), down);
            const QPointF away = place - std::clamp(QPointF::dotProduct(place, perLength), 0.0, 1.0) * way;
            const double squared = QPointF::dotProduct(away, away);
            if (squared <= solidSquared) {
                row(y)[x] = colour;
            } else if (squared < outer * outer) {
                row(y)[x] = mixed(row(y)[x], colour, outer - std::sqrt(squared));
            }
        }
    }
}

void Raster::showOn(QPainter& painter) const {
    QImage image(reinterpret_cast<uchar*>(m_pixels), m_size.width(), m_size.height(),
                 QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(m_ratio);
    painter.drawImage(m_origin, image);
}

} // namespace windfall::ui
