#include "ui/stage/soft/Raster.h"

#include "ui/stage/Sprite.h"
#include "ui/theme/Theme.h"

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

/// The middle line of a stroke, from the origin downwards.
struct Spine {
    QPointF way;
    QPointF perLength;
    QPointF rightward{1, 0}; ///< at right angles to it
    double slope;

    explicit Spine(QPointF end) : way(end), slope(slopeOf({}, end)) {
        if (const double squared = QPointF::dotProduct(way, way); squared > 0) {
            perLength = way / squared;
            rightward = QPointF(way.y(), -way.x()) / std::sqrt(squared);
        }
    }

    [[nodiscard]] double distanceTo(QPointF place) const {
        const double share = std::min(std::max(QPointF::dotProduct(place, perLength), 0.0), 1.0);
        const QPointF away = place - share * way;
        return std::sqrt(std::abs(QPointF::dotProduct(away, away)));
    }

    /// Where a level line meets the right edge of a stroke of this radius, or the left for a negative one.
    [[nodiscard]] double edgeAt(double down, double radius) const {
        const double along = down - radius * rightward.y();
        if (along > 0 && along < way.y()) {
            return radius * rightward.x() + along * slope;
        }
        const QPointF centre = along > 0 ? way : QPointF();
        const double fromCentre = down - centre.y();
        return centre.x() +
               std::copysign(std::sqrt(std::abs(radius * radius - fromCentre * fromCentre)), radius);
    }
};

void drawTriangle(QPainter& painter, const QPolygonF& corners, QRgb colour) {
    // The rim hides the seams between neighbours.
    painter.setPen(QPen(QColor(colour), 0.6, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.setBrush(QColor(colour));
    painter.drawPolygon(corners);
}

void drawStroke(QPainter& painter, const QLineF& line, double radius, QRgb colour) {
    if (line.isNull()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour));
        painter.drawEllipse(line.p1(), radius, radius);
    } else {
        painter.setPen(QPen(QColor(colour), 2 * radius, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(line);
    }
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

Raster::Raster(QPainter& painter, const QRect& area, std::vector<QRgb>& memory)
    : m_painter(painter), m_drawsVectors(drawsVectors(painter)), m_origin(area.topLeft()),
      m_ratio(pixelRatioOf(painter)), m_size(area.size() * m_ratio) {
    memory.assign(static_cast<std::size_t>(m_size.width()) * m_size.height(), 0);
    m_pixels = memory.data();
}

void Raster::triangle(QPointF a, QPointF b, QPointF c, QRgb colour) {
    if (m_drawsVectors) {
        drawTriangle(m_painter, QPolygonF({a, b, c}), colour);
        return;
    }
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
    if (m_drawsVectors) {
        drawStroke(m_painter, {from, to}, radius, colour);
        return;
    }
    if (from.y() > to.y()) {
        std::swap(from, to);
    }
    from = toPixels(from);
    const Spine spine(toPixels(to) - from);
    // Pixels are blended between these two distances from the spine, and solid within.
    const double outer = radius * m_ratio + 0.5;
    const double inner = outer - 1;
    const int lastRow = firstPixel(from.y() + spine.way.y() + outer, m_size.height());
    for (int y = firstPixel(from.y() - outer, m_size.height()); y < lastRow; ++y) {
        const double down = y + 0.5 - from.y();
        const auto pixelAt = [&](double signedRadius) {
            return firstPixel(from.x() + spine.edgeAt(down, signedRadius), m_size.width());
        };
        const auto blend = [&, pixels = row(y)](int first, int end) {
            for (int x = first; x < end; ++x) {
                pixels[x] = mixed(pixels[x], colour, outer - spine.distanceTo({x + 0.5 - from.x(), down}));
            }
        };
        if (inner <= 0 || down <= -inner || down >= spine.way.y() + inner) {
            blend(pixelAt(-outer), pixelAt(outer));
            continue;
        }
        const int left = pixelAt(-inner);
        const int right = std::max(pixelAt(inner), left);
        blend(pixelAt(-outer), left);
        std::fill(row(y) + left, row(y) + right, colour);
        blend(right, pixelAt(outer));
    }
}

void Raster::show() const {
    if (m_drawsVectors) {
        return;
    }
    QImage image(reinterpret_cast<uchar*>(m_pixels), m_size.width(), m_size.height(),
                 QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(m_ratio);
    m_painter.drawImage(m_origin, image);
}

} // namespace windfall::ui
