#pragma once

#include <QImage>

#include <vector>

class QPainter;

namespace windfall::ui {

/// Fills triangles and round-ended strokes straight into an image. QPainter takes ten times as long over the
/// thousands of small ones in a cloth, and leaves seams between them. Colours are opaque, and lengths are in
/// the pixels of the painter that will show it. A painter that draws vectors is given each shape instead.
class Raster {
public:
    Raster(QPainter& painter, const QRect& area, std::vector<QRgb>& memory);

    /// Its edges are hard, so that neighbours meet with no seam.
    void triangle(QPointF a, QPointF b, QPointF c, QRgb colour);
    /// Its edge is smooth.
    void stroke(QPointF from, QPointF to, double radius, QRgb colour);
    void dot(QPointF centre, double radius, QRgb colour) { stroke(centre, centre, radius, colour); }

    void show() const;

private:
    [[nodiscard]] QPointF toPixels(QPointF point) const { return (point - m_origin) * m_ratio; }
    [[nodiscard]] QRgb* row(int y) const {
        return m_pixels + static_cast<std::ptrdiff_t>(y) * m_size.width();
    }

    QPainter& m_painter;
    bool m_drawsVectors;
    QPoint m_origin;
    double m_ratio;
    QSize m_size;
    QRgb* m_pixels;
};

/// `share` of the way from one colour to the other.
QRgb mixed(QRgb from, QRgb to, double share);

} // namespace windfall::ui
