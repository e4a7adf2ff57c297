#include "ui/editor/Marks.h"

#include "app/editor/Handles.h"
#include "app/editor/Pushes.h"
#include "ui/stage/Arrow.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace windfall::ui {
namespace {

using Form = physics::Shape::Form;
using Kind = app::Handle::Kind;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Marks)
};

QPolygonF onScreen(const Camera& camera, const std::vector<Vec2>& points) {
    QPolygonF line;
    for (const Vec2 point : points) {
        line << camera.toScreen(point);
    }
    return line;
}

QPainterPath outlineOf(const Picture& picture, const physics::Shape& shape, std::size_t body) {
    const double scale = picture.camera.scale;
    QPainterPath path;
    QPolygonF corners;
    for (const Vec2 point : shape.outline) {
        corners << inPixels(point, scale);
    }
    if (shape.form == Form::Plane) {
        const double far = picture.centreOf(body).manhattanLength() + 2 * picture.camera.size.width();
        corners = {{-far, 0}, {far, 0}};
    }
    path.addPolygon(corners);
    if (shape.form == Form::Polygon) {
        path.closeSubpath();
    } else if (corners.empty()) {
        const double radius = std::clamp(shape.radius * scale, 6.0, 1e5);
        path.addEllipse(QPointF(), radius, radius);
    }
    const QPointF centre = picture.centreOf(body);
    return QTransform::fromTranslate(centre.x(), centre.y())
        .rotateRadians(-picture.frame().bodies[body].angle)
        .map(path);
}

void paintTurnHandle(QPainter& painter, QPointF point) {
    painter.drawEllipse(point, 9, 9);
    painter.setPen(QPen(painter.pen().color(), 1.5));
    painter.drawArc(QRectF(point - QPointF(4.5, 4.5), QSizeF(9, 9)), 120 * 16, -290 * 16);
    painter.drawPolyline(QPolygonF{{-1, -7}, {-2.8, -3.6}, {0.6, -2}}.translated(point));
}

void paintArrowHandle(QPainter& painter, QPointF point, bool isAside) {
    painter.drawEllipse(point, isAside ? 9 : 7, isAside ? 9 : 7);
    if (isAside) {
        painter.drawLine(point - QPointF(4, 0), point + QPointF(4, 0));
        painter.drawPolyline(QPolygonF{{1, -3.5}, {4.5, 0}, {1, 3.5}}.translated(point));
    }
}

} // namespace

void paintSelection(QPainter& painter, Picture& picture, const app::Layout& layout, const app::Ids& ids) {
    if (ids.size() > mostOutlined) {
        paintBand(painter, picture, app::boundsOf(layout, picture.frame(), ids));
        return;
    }
    const QColor ink = picture.theme.colour(Ink::Accent);
    for (const app::Id& id : ids) {
        const auto index = static_cast<std::size_t>(layout.index(id));
        QPainterPath path;
        if (const physics::Body* body = layout.body(id)) {
            path = outlineOf(picture, body->shape, index - 1);
            painter.strokePath(path, QPen(ink, 2));
        } else if (layout.section(id) == physics::Section::Links) {
            path.addPolygon(onScreen(picture.camera, picture.frame().links[index].path));
        } else if (layout.section(id) == physics::Section::SoftBodies) {
            paintBand(painter, picture, app::boundsOf(layout, picture.frame(), {id}));
        } else if (layout.section(id) == physics::Section::Contacts) {
            paintSelection(painter, picture, layout, {layout.reference(id, "a"), layout.reference(id, "b")});
        }
        painter.strokePath(path, QPen(translucent(ink, 0.3F), 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void paintHandles(QPainter& painter, Picture& picture, const app::Layout& layout, const app::Id& id,
                  const app::Snap& snap) {
    for (const app::Handle& handle : app::handlesOf(layout, id, snap)) {
        const QPointF point = picture.camera.toScreen(handle.point);
        painter.setPen(
            QPen(picture.theme.colour(Ink::Accent), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(picture.theme.colour(Ink::Surface));
        if (handle.kind == Kind::Arrow) {
            const app::EditArrow arrow = *app::arrowOf(layout, id);
            painter.setPen(QPen(picture.theme.colour(arrow.kind->colour), 2, Qt::SolidLine, Qt::RoundCap));
            paintArrowHandle(painter, point, handle.point != arrow.tip(snap));
        } else if (handle.kind == Kind::Turn) {
            paintTurnHandle(painter, point);
        } else {
            painter.drawRoundedRect(QRectF(point - QPointF(4.5, 4.5), QSizeF(9, 9)), 2, 2);
        }
        picture.labels.reserve({point - QPointF(9, 9), QSizeF(18, 18)});
    }
}

void paintEditArrows(QPainter& painter, Picture& picture, const app::Layout& layout,
                     const app::Ids& selection) {
    for (const app::EditArrow& arrow : app::arrowsIn(layout)) {
        const bool isForce = layout.section(arrow.id) == physics::Section::Forces;
        const bool isDrawnByStage = isForce && !picture.posedFrame && picture.options.shows(Overlay::Forces);
        if (isDrawnByStage && selection != app::Ids{arrow.id}) {
            continue;
        }
        const bool isVelocity = layout.isPlaced(arrow.id);
        const QString name = isVelocity ? Words::tr("Velocity") : layout.draft().label(arrow.id);
        paintArrow(painter,
                   {picture.camera.toScreen(arrow.tail), inPixels(arrow.value, arrow.pixelsPerUnit()),
                    picture.theme.colour(arrow.kind->colour),
                    name + u' ' + app::inUnit(length(arrow.value), arrow.kind->unit),
                    isVelocity ? Arrow::Style::Slim : (isForce ? Arrow::Style::Solid : Arrow::Style::Hollow)},
                   picture.theme, picture.labels);
    }
}

void paintFittings(QPainter& painter, Picture& picture, const app::Layout& layout) {
    const physics::Frame& frame = picture.frame();
    // A scene with props draws its own pulleys.
    for (std::size_t i = 0; i < frame.links.size() && picture.stage().props.empty(); ++i) {
        const std::string& type = frame.looks->links[i].type;
        const QPolygonF path = onScreen(picture.camera, frame.links[i].path);
        if (type == "pin") {
            painter.setPen(QPen(picture.theme.colour(Ink::Text), 1.5));
            painter.setBrush(picture.theme.colour(Ink::Surface));
            painter.drawEllipse(path.first(), 3, 3);
        }
        for (qsizetype wheel = 1; type == "pulley" && wheel + 1 < path.size(); ++wheel) {
            picture.art.drawThing(painter, "pulley-wheel", {path[wheel] - QPointF(10, 10), QSizeF(20, 20)},
                                  false);
        }
    }
    const Vec2 wind = layout.model().world.wind;
    if (wind != Vec2{}) {
        const QPointF way = inPixels(unit(wind), 56);
        paintArrow(painter,
                   {QPointF(picture.camera.size.width() - 80, barRoom + 44) - way / 2, way,
                    picture.theme.colour(app::ColourRole::Drag),
                    Words::tr("Wind %1").arg(app::inUnit(length(wind), "m/s")), Arrow::Style::Hollow},
                   picture.theme, picture.labels);
    }
}

void paintGuide(QPainter& painter, const Picture& picture, const std::vector<Vec2>& points) {
    const QPolygonF line = onScreen(picture.camera, points);
    const QColor ink = picture.theme.colour(Ink::Accent);
    painter.setPen(QPen(ink, 1.5, Qt::DashLine));
    painter.drawPolyline(line);
    painter.setPen(QPen(ink, 2));
    painter.setBrush(picture.theme.colour(Ink::Surface));
    for (const QPointF point : line) {
        painter.drawEllipse(point, 4, 4);
    }
}

void paintBand(QPainter& painter, const Picture& picture, const app::Bounds& bounds) {
    if (bounds.isEmpty()) {
        return;
    }
    const QColor ink = picture.theme.colour(Ink::Accent);
    const QRectF box =
        QRectF(picture.camera.toScreen(bounds.low), picture.camera.toScreen(bounds.high)).normalized();
    painter.setPen(QPen(ink, 1.5, Qt::DashLine));
    painter.setBrush(translucent(ink, 0.08F));
    painter.drawRect(box & picture.camera.viewport().adjusted(-4, -4, 4, 4));
}

void paintCrosshair(QPainter& painter, const Picture& picture, Vec2 point) {
    const QPointF centre = picture.camera.toScreen(point);
    for (const QPen& pen :
         {QPen(picture.theme.colour(Ink::Surface), 5), QPen(picture.theme.colour(Ink::Text), 2)}) {
        painter.setPen(pen);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            painter.drawLine(centre + 5 * way, centre + 14 * way);
        }
    }
}

void paintReadout(QPainter& painter, Picture& picture, Vec2 point, const QString& text) {
    painter.setFont(fontOf(15, true));
    const QSizeF size(painter.fontMetrics().horizontalAdvance(text) + 18, 28);
    const QPointF beside = picture.camera.toScreen(point) + QPointF(18, -48);
    const QSizeF room = picture.camera.size - size;
    const QRectF box({std::max(4.0, std::min(beside.x(), room.width() - 4)),
                      std::max(barRoom, std::min(beside.y(), room.height() - 4))},
                     size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture.theme.colour(Ink::Accent));
    painter.drawRoundedRect(box, 7, 7);
    painter.setPen(picture.theme.colour(Ink::OnAccent));
    painter.drawText(box, Qt::AlignCenter, text);
    picture.labels.reserve(box);
    picture.notices << text;
}

} // namespace windfall::ui
