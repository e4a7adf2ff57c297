#include "ui/stage/ArtCache.h"

#include "ui/stage/Sprite.h"
#include "ui/theme/Theme.h"

#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>
#include <cmath>

namespace windfall::ui {
namespace {

constexpr std::size_t mostSizes = 6;
constexpr double largestPixmap = 2400;

/// Sizes go up in quarter octaves, so that a camera that draws back seldom needs a new pixmap.
int pixmapSize(double pixels) {
    return static_cast<int>(
        std::ceil(std::exp2(std::ceil(4 * std::log2(std::clamp(pixels, 4.0, largestPixmap))) / 4)));
}

QPixmap render(QSvgRenderer& renderer, QSize size) {
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    renderer.render(&painter);
    return pixmap;
}

QString pathOfPlace(const QString& name) {
    return QStringLiteral(":/art/places/%1.svg").arg(name);
}

} // namespace

ArtCache::ArtCache() = default;
ArtCache::~ArtCache() = default;

QPixmap renderArt(const QString& path, QSize size) {
    QSvgRenderer renderer(path);
    return render(renderer, size);
}

void drawPlace(QPainter& painter, const QString& name, const QRectF& tile, const QColor& veil) {
    // Tiles that only touched would show a seam.
    const QRectF overlapping = tile.adjusted(0, 0, 1, 0);
    painter.save();
    painter.setClipRect(overlapping, Qt::IntersectClip);
    QSvgRenderer(pathOfPlace(name)).render(&painter, overlapping);
    if (veil.alpha() > 0) {
        painter.fillRect(overlapping, veil);
    }
    painter.restore();
}

ArtCache::Art& ArtCache::thingNamed(const QString& name) {
    Art& art = m_things[name];
    if (!art.renderer) {
        art.renderer = std::make_unique<QSvgRenderer>(QStringLiteral(":/art/things/%1.svg").arg(name));
        art.body = art.renderer->boundsOnElement(QStringLiteral("body"));
        if (art.body.isEmpty()) {
            art.body = art.renderer->viewBoxF();
        }
    }
    return art;
}

double ArtCache::aspect(const QString& thing) {
    const QRectF& body = thingNamed(thing).body;
    return body.width() / body.height();
}

void ArtCache::drawThing(QPainter& painter, const QString& thing, const QRectF& target, bool mirrored) {
    Art& art = thingNamed(thing);
    const QTransform fit =
        QTransform::fromTranslate(-art.body.center().x(), -art.body.center().y()) *
        QTransform::fromScale(target.width() / art.body.width(), target.height() / art.body.height());
    const QRectF whole = fit.mapRect(art.renderer->viewBoxF());
    painter.save();
    painter.translate(target.center());
    painter.scale(mirrored ? -1 : 1, 1);
    if (drawsVectors(painter)) {
        art.renderer->render(&painter, whole);
    } else {
        const double ratio = pixelRatioOf(painter);
        const std::pair size{pixmapSize(whole.width() * ratio), pixmapSize(whole.height() * ratio)};
        if (!art.sizes.contains(size)) {
            if (art.sizes.size() == mostSizes) {
                art.sizes.clear();
            }
            art.sizes[size] = render(*art.renderer, {size.first, size.second});
        }
        const QPixmap& pixmap = art.sizes.at(size);
        painter.drawPixmap(whole, pixmap, pixmap.rect());
    }
    painter.restore();
}

const QPixmap& ArtCache::place(const QString& name, int height, double pixelRatio, const QColor& veil) {
    const QString key = QStringLiteral("%1 %2 %3").arg(name).arg(height).arg(veil.rgba());
    // A sharper tile also serves a smaller view of the same stage.
    if (key != m_placeKey || m_place.devicePixelRatio() < pixelRatio) {
        m_placeKey = key;
        QImage image = renderArt(pathOfPlace(name), QSize(2 * height, height) * pixelRatio).toImage();
        QPainter(&image).fillRect(image.rect(), veil);
        m_place = QPixmap::fromImage(image.convertToFormat(QImage::Format_RGB32));
        m_place.setDevicePixelRatio(pixelRatio);
    }
    return m_place;
}

} // namespace windfall::ui
