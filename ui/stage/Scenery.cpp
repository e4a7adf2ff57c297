// The backdrop, the ground, the grid and the rulers.

#include "app/stage/Figures.h"
#include "ui/stage/Picture.h"
#include "ui/stage/Sprite.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace windfall::ui {
namespace {

using app::Ground;

constexpr double parallax = 0.2;

struct GroundPaint {
    QRgb edge;
    QRgb fill;
    QRgb mark;
};

/// In the order of app::Ground. These belong to the artwork, and a theme only veils them.
constexpr std::array<GroundPaint, 7> groundPaints{{
    {0, 0, 0},
    {0x7cb56a, 0xe8dcc5, 0xd7c7a8},
    {0xaab3bf, 0xcfe5c3, 0xf5f7fa},
    {0xa9d3ee, 0xe3f2fb, 0xc3e0f3},
    {0x9a9eaa, 0xc4c7cf, 0xadb1bc},
    {0x97a3b1, 0xdbe1e8, 0xc5cdd7},
    {0xdcc07f, 0xf1e2b8, 0xe0cb94},
}};

const app::PlaceSpec& placeNow(const Picture& picture) {
    const auto& places = picture.stage().places;
    return *std::ranges::find_if(
        places, [&](const app::PlaceSpec& place) { return picture.experiment.holds(place.when); });
}

/// The round positions across that are in view, at least `pixels` apart.
std::vector<double> roundPositions(const Camera& camera, double pixels, double zero) {
    const double left = camera.corner.x - zero;
    const double step = app::roundStep(pixels / camera.scale);
    return app::multiplesOf(step, left - step, left + camera.size.width() / camera.scale + step);
}

/// The height from which the ruler counts. It rises with a body that the scene is viewed from.
double zeroLevel(const Picture& picture) {
    return picture.experiment.zeroHeight() + picture.camera.rise;
}

std::vector<double> roundHeights(const Picture& picture, double pixels) {
    const Camera& camera = picture.camera;
    const double bottom = camera.corner.y - zeroLevel(picture);
    return app::multiplesOf(app::roundStep(pixels / camera.scale), bottom,
                            bottom + camera.size.height() / camera.scale);
}

void paintBackdrop(QPainter& painter, Picture& picture, const QString& name, double horizon) {
    const QRectF view = picture.camera.viewport();
    if (name.isEmpty()) {
        painter.fillRect(view, picture.theme.colour(Ink::AccentSoft));
        return;
    }
    const int height = static_cast<int>(view.height() * (horizon < view.height() ? 0.8 : 1));
    const QColor veil = picture.theme.colour(Ink::Veil);
    const QPixmap& tile = picture.art.place(name, height, pixelRatioOf(painter), veil);
    const int top = static_cast<int>(std::min(horizon, view.height())) + 1 - height;
    const QColor sky = tile.copy(0, 0, 1, 1).toImage().pixelColor(0, 0);
    picture.isDark = sky.lightnessF() < 0.35F;
    painter.fillRect(QRectF(0, 0, view.width(), std::max(top + 1, 0)), sky);
    const int width = 2 * height;
    for (int x = static_cast<int>(std::fmod(-picture.camera.pan * parallax, width)) - width; x < view.width();
         x += width) {
        if (drawsVectors(painter)) {
            drawPlace(painter, name, QRect(x, top, width, height), veil);
        } else {
            painter.drawPixmap(x, top, tile);
        }
    }
}

/// A road is as wide as the lanes in which its bodies are drawn.
void paintRoad(QPainter& painter, const Picture& picture, double top, const GroundPaint& paint) {
    const Camera& camera = picture.camera;
    double lanes = 0;
    for (const app::BodySpec& body : picture.stage().bodies) {
        lanes = std::max(lanes, -body.offset.y * camera.scale);
    }
    painter.fillRect(QRectF(0, top - 6, camera.size.width(), lanes + 22), QColor(paint.edge));
    const double dash = app::roundStep(40 / camera.scale) * camera.scale / 2;
    for (const double x : roundPositions(camera, 40, 0)) {
        painter.fillRect(QRectF(camera.toScreen({x, 0}).x(), top + std::max(lanes * 0.4, 7.0), dash, 2),
                         QColor(paint.mark));
    }
}

/// A long one is a streak.
Sprite speck(const QPainter& target, QRgb colour, int radius) {
    return sprite(target, QString::asprintf("speck %x %d", colour, radius), {2 * radius, 6},
                  [colour, radius](QPainter& painter) {
                      painter.setPen(Qt::NoPen);
                      painter.setBrush(QColor(colour));
                      painter.drawEllipse(QPointF(radius, 3), radius, radius > 8 ? 1.2 : 1.25 + radius / 4.0);
                  });
}

void paintGround(QPainter& painter, const Picture& picture, Ground ground, double top) {
    const Camera& camera = picture.camera;
    const GroundPaint& paint = groundPaints.at(static_cast<std::size_t>(ground));
    QRectF area(QPointF(0, top), QPointF(camera.size.width(), std::max(top, camera.size.height())));
    painter.fillRect(area, QColor(paint.fill));
    if (ground == Ground::Road) {
        paintRoad(painter, picture, top, paint);
        area.setTop(top - 6);
    } else {
        painter.fillRect(QRectF(0, top, area.width(), 7), QColor(paint.edge));
        // Specks that stay with the ground show when the camera moves.
        const bool streaks = ground == Ground::Ice || ground == Ground::Floor;
        for (const double x : roundPositions(camera, 36, 0)) {
            const double scatter = std::abs(std::fmod(std::sin(x * 78.233 + 1) * 437.585, 1));
            const QPointF centre(camera.toScreen({x, 0}).x() + 20 * scatter,
                                 top + 18 + scatter * (area.height() - 50));
            paintCentred(painter, centre, speck(painter, paint.mark, streaks ? 16 : 3 + qRound(4 * scatter)));
        }
    }
    if (const QColor veil = picture.theme.colour(Ink::Veil); veil.alpha() > 0) {
        painter.fillRect(area, translucent(veil, veil.alphaF() * 0.9F));
    }
}

void paintZones(QPainter& painter, Picture& picture, double top) {
    const QColor colour = picture.theme.colour(Ink::Good);
    for (const app::ZoneSpec& zone : picture.stage().zones) {
        const auto xOf = [&](const QString& formula) {
            return picture.camera.toScreen({picture.experiment.reading(formula), 0}).x();
        };
        const QRectF area =
            QRectF(QPointF(xOf(zone.from), top - 46), QPointF(xOf(zone.to), top + 8)).normalized();
        if (!picture.experiment.holds(zone.when) || !area.intersects(picture.camera.viewport())) {
            continue;
        }
        painter.fillRect(area, translucent(colour, 0.16F));
        painter.fillRect(area.adjusted(0, 46, 0, 0), colour);
        if (!zone.label.isEmpty()) {
            picture.labels.add({zone.label, colour, {area.center().x(), area.bottom() - 3}, {0, 1}});
        }
    }
}

} // namespace

void paintScenery(QPainter& painter, Picture& picture) {
    const app::PlaceSpec& place = placeNow(picture);
    const double level = std::round(picture.camera.toScreen({0, picture.stage().groundLevel}).y());
    paintBackdrop(painter, picture, place.backdrop,
                  place.ground == Ground::None ? picture.camera.size.height() : level);
    if (place.ground != Ground::None) {
        paintGround(painter, picture, place.ground, level);
    }
    paintZones(painter, picture, level);
}

void paintGrid(QPainter& painter, Picture& picture) {
    if (!picture.options.shows(Overlay::Grid)) {
        return;
    }
    const Camera& camera = picture.camera;
    const QColor ink(128, 138, 155, 110);
    for (const double x : roundPositions(camera, 40, camera.zeroX)) {
        painter.fillRect(
            QRectF(std::floor(camera.toScreen({x + camera.zeroX, 0}).x()), 0, 1, camera.size.height()), ink);
    }
    for (const double y : roundHeights(picture, 40)) {
        const double level = camera.toScreen({0, y + zeroLevel(picture)}).y();
        painter.fillRect(QRectF(0, std::floor(level), camera.size.width(), 1), ink);
    }
}

void paintRulers(QPainter& painter, Picture& picture) {
    const Camera& camera = picture.camera;
    const bool grid = picture.options.shows(Overlay::Grid);
    const double bottom = camera.size.height() - rulerRoom + 4;
    const QColor plate = translucent(picture.theme.colour(Ink::Surface), 0.72F);
    const auto metres = [](double value) {
        return app::withUnit(app::shortFigure(value), QStringLiteral("m"));
    };
    const QColor ink = picture.theme.colour(Ink::Text);
    const auto figureOf = [&](double value) { return textSprite(painter, metres(value), 12, ink); };
    if (picture.stage().rulerX || grid) {
        const QRectF band(0, bottom, camera.size.width(), rulerRoom);
        painter.fillRect(band, plate);
        picture.labels.reserve(band);
        const double room = std::max(52.0, figureOf(std::round(camera.corner.x)).size.width() + 28);
        for (const double x : roundPositions(camera, room, camera.zeroX)) {
            const double across = std::floor(camera.toScreen({x + camera.zeroX, 0}).x());
            if (across > 20 && across < camera.size.width() - 20) {
                painter.fillRect(QRectF(across, bottom, 1, 6), ink);
                paintCentred(painter, {across, bottom + 14}, figureOf(x));
            }
        }
    }
    if (picture.stage().rulerY || grid) {
        const QRectF band(0, 0, 50, picture.stage().rulerX || grid ? bottom : camera.size.height());
        picture.labels.reserve(band);
        for (const double y : roundHeights(picture, 40)) {
            const double level = std::floor(camera.toScreen({0, y + zeroLevel(picture)}).y()) + 0.5;
            const bool underground = placeNow(picture).ground != Ground::None &&
                                     level > camera.toScreen({0, picture.stage().groundLevel}).y() + 2;
            if (level > barRoom && level < band.bottom() - 8 && !underground) {
                const Sprite figure = figureOf(y);
                const QRectF tag(8, level - 8.5, figure.size.width() + 4, 17);
                painter.fillRect(tag, plate);
                painter.fillRect(QRectF(0, level - 0.5, 8, 1), ink);
                paintCentred(painter, tag.center(), figure);
            }
        }
    }
}

} // namespace windfall::ui
