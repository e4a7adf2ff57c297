#include "ui/stage/Tools.h"

#include "app/stage/Figures.h"

#include <QPainter>

#include <algorithm>

namespace windfall::ui {
namespace {

/// Where each tool's handles first lie, as fractions of the stage.
const std::map<Overlay, std::vector<QPointF>>& firstPlaces() {
    static const std::map<Overlay, std::vector<QPointF>> places{
        {Overlay::Tape, {{0.3, 0.36}, {0.6, 0.36}}},
        {Overlay::Protractor, {{0.5, 0.76}, {0.72, 0.76}, {0.68, 0.6}}},
        {Overlay::LightGates, {{0.45, 0.28}, {0.7, 0.28}}},
        {Overlay::ZeroOfHeight, {{0.7, 0.7}}},
        {Overlay::LevelGates, {{0.8, 0.35}, {0.8, 0.6}}},
    };
    return places;
}

void paintLine(QPainter& painter, const Picture& picture, const QLineF& line, const QColor& ink,
               Qt::PenStyle style) {
    painter.setPen(QPen(translucent(picture.theme.colour(Ink::Surface), 0.8F), 5));
    painter.drawLine(line);
    painter.setPen(QPen(ink, 2, style));
    painter.drawLine(line);
}

/// Across the stage, clear of the figures of the ruler.
QLineF levelLine(const Picture& picture, double y) {
    const bool hasRuler = picture.stage().rulerY || picture.options.shows(Overlay::Grid);
    return {hasRuler ? 56.0 : 0.0, y, picture.camera.size.width(), y};
}

/// With as many decimals as one pixel is worth.
QString metres(double value, const Camera& camera) {
    const int decimals = std::clamp(static_cast<int>(std::ceil(std::log10(camera.scale))), 0, 8);
    return app::withUnit(app::fixedFigure(value, decimals), QStringLiteral("m"));
}

} // namespace

QPointF Tools::Handle::onScreen(const Camera& camera) const {
    constexpr double margin = 16;
    QPointF place = camera.toScreen(point);
    if (isOnLevelLine()) {
        place.setX(std::clamp(place.x(), 4 * margin, camera.size.width() - margin));
    } else if (isOnUprightLine()) {
        place.setY(std::clamp(place.y(), barRoom + margin, camera.size.height() - rulerRoom - margin));
    }
    return place;
}

void Tools::match(const Picture& picture) {
    std::erase_if(m_handles, [&](const Handle& handle) { return !picture.options.shows(handle.tool); });
    const Camera& camera = picture.camera;
    for (const auto& [tool, places] : firstPlaces()) {
        if (!picture.options.shows(tool) || !pointsOf(tool).empty()) {
            continue;
        }
        for (const QPointF place : places) {
            const Vec2 point =
                camera.toWorld({place.x() * camera.size.width(), place.y() * camera.size.height()});
            const double step = app::roundStep(4 / camera.scale);
            m_handles.push_back({tool, step * Vec2{std::round(point.x / step), std::round(point.y / step)}});
        }
        // No reading changes until the line is moved, unless the scene's own zero is out of view.
        const double zero = camera.toScreen({}).y();
        if (tool == Overlay::ZeroOfHeight && zero > barRoom && zero < camera.size.height() - rulerRoom + 2) {
            m_handles.back().point.y = 0;
        }
    }
}

std::vector<Vec2> Tools::pointsOf(Overlay tool) const {
    std::vector<Vec2> points;
    for (const Handle& handle : m_handles) {
        if (handle.tool == tool) {
            points.push_back(handle.point);
        }
    }
    return points;
}

double Tools::zeroHeight() const {
    const std::vector<Vec2> points = pointsOf(Overlay::ZeroOfHeight);
    return points.empty() ? 0 : points.front().y;
}

void Tools::paint(QPainter& painter, Picture& picture) const {
    const Camera& camera = picture.camera;
    if (const auto points = pointsOf(Overlay::ZeroOfHeight); !points.empty()) {
        const QPointF handle = Handle{Overlay::ZeroOfHeight, points.front()}.onScreen(camera);
        const QColor ink = picture.theme.colour(app::ColourRole::Potential);
        paintLine(painter, picture, levelLine(picture, handle.y()), ink, Qt::DashLine);
        picture.labels.add({tr("Zero of height"), ink, handle, {0.7, -0.7}});
    }
    paintGates(painter, picture, Overlay::LightGates);
    paintGates(painter, picture, Overlay::LevelGates);
    if (const auto points = pointsOf(Overlay::Protractor); !points.empty()) {
        paintProtractor(painter, picture, points);
    }
    if (const auto points = pointsOf(Overlay::Tape); !points.empty()) {
        paintTape(painter, picture, points);
    }
    for (const Handle& handle : m_handles) {
        const QPointF centre = handle.onScreen(camera);
        painter.setPen(QPen(picture.theme.colour(Ink::Accent), 2.5));
        painter.setBrush(translucent(picture.theme.colour(Ink::Surface), 0.6F));
        painter.drawEllipse(centre, 8, 8);
        painter.drawEllipse(centre, 0.5, 0.5);
        picture.labels.reserve({centre - QPointF(7, 7), QSizeF(14, 14)});
    }
}

void Tools::paintTape(QPainter& painter, Picture& picture, const std::vector<Vec2>& ends) {
    const QLineF line(picture.camera.toScreen(ends[0]), picture.camera.toScreen(ends[1]));
    const QColor ink = picture.theme.colour(Ink::Warning);
    paintLine(painter, picture, line, ink, Qt::SolidLine);
    picture.labels.avoid(line);
    picture.labels.add({metres(length(ends[1] - ends[0]), picture.camera), ink, line.center()});
}

void Tools::paintProtractor(QPainter& painter, Picture& picture, const std::vector<Vec2>& points) {
    constexpr double radius = 38;
    const QPointF vertex = picture.camera.toScreen(points[0]);
    const Vec2 first = points[1] - points[0];
    const Vec2 second = points[2] - points[0];
    const double start = std::atan2(first.y, first.x);
    const double angle = std::atan2(cross(first, second), dot(first, second));
    const auto sixteenths = [](double radians) {
        return static_cast<int>(16 * radians / physics::radiansPerDegree);
    };
    const QColor ink = picture.theme.colour(Ink::Text);
    painter.setPen(QPen(ink, 1));
    painter.setBrush(translucent(picture.theme.colour(Ink::Accent), 0.25F));
    painter.drawPie(QRectF(vertex - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)),
                    sixteenths(start), sixteenths(angle));
    for (const Vec2 end : {points[1], points[2]}) {
        paintLine(painter, picture, {vertex, picture.camera.toScreen(end)}, ink, Qt::SolidLine);
    }
    const QPointF middle(std::cos(start + angle / 2), -std::sin(start + angle / 2));
    picture.labels.add({app::fixedFigure(std::abs(angle) / physics::radiansPerDegree, 1) + u'°', ink,
                        vertex + middle * radius, middle});
}

/// A gate times the centre of the picture's subject, and tells its speed then.
void Tools::paintGates(QPainter& painter, Picture& picture, Overlay tool) const {
    const app::Experiment& experiment = picture.experiment;
    const Camera& camera = picture.camera;
    const app::Samples samples = experiment.history().samples();
    const QString body = picture.subject();
    const QColor ink = picture.theme.colour(app::ColourRole::First);
    const bool isLevel = tool == Overlay::LevelGates;
    double side = -1;
    for (const Vec2 gate : pointsOf(tool)) {
        const QPointF handle = Handle{tool, gate}.onScreen(camera);
        const double place = isLevel ? gate.y - experiment.zeroHeight() : gate.x;
        const QLineF beam = isLevel ? levelLine(picture, handle.y())
                                    : QLineF(handle.x(), barRoom, handle.x(), camera.size.height());
        paintLine(painter, picture, beam, ink, Qt::DotLine);
        const app::Channel position = experiment.channel(body + (isLevel ? ".y" : ".x"));
        QString text = tr("Gate at %1").arg(metres(place, camera));
        if (const auto time = app::lastCrossing(samples, position, place, experiment.time())) {
            const double speed =
                app::valueAt(samples, experiment.channel(body + ".speed"), *time).value_or(0);
            text = tr("%1: %2 s, %3 m/s")
                       .arg(metres(place, camera), app::fixedFigure(*time, 3), app::liveFigure(speed));
        }
        if (camera.viewport().contains(handle)) {
            picture.labels.add({text, ink, handle, {0, side}});
        }
        side = -side;
    }
}

} // namespace windfall::ui
