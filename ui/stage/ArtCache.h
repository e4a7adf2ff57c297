#pragma once

#include <QPixmap>

#include <map>
#include <memory>

class QSvgRenderer;

namespace windfall::ui {

/// Draws the SVG artwork from pixmaps, which is many times faster than from its paths.
class ArtCache {
public:
    ArtCache();
    ~ArtCache();

    /// The width of a thing's "body" rectangle over its height.
    double aspect(const QString& thing);
    /// Fits a thing's "body" rectangle to `target`.
    void drawThing(QPainter& painter, const QString& thing, const QRectF& target, bool mirrored);
    /// One tile of a place, under a veil of colour.
    const QPixmap& place(const QString& name, int height, double pixelRatio, const QColor& veil);
    /// Room for a picture that is drawn anew in every frame.
    std::vector<QRgb>& scratch() { return m_scratch; }

private:
    std::vector<QRgb> m_scratch;
    struct Art {
        std::unique_ptr<QSvgRenderer> renderer;
        QRectF body;
        std::map<std::pair<int, int>, QPixmap> sizes;
    };

    Art& thingNamed(const QString& name);

    std::map<QString, Art> m_things;
    QString m_placeKey;
    QPixmap m_place;
};

/// A whole SVG file at a size in pixels.
QPixmap renderArt(const QString& path, QSize size);
/// What ArtCache::place() gives, but from its paths, for a painter that draws vectors.
void drawPlace(QPainter& painter, const QString& name, const QRectF& tile, const QColor& veil);

} // namespace windfall::ui
