// Bodies, links and props.

#include "ui/stage/CrowdArt.h"
#include "ui/stage/soft/SoftArt.h"

#include <QPainter>

#include <algorithm>

namespace windfall::ui {
namespace {

using Form = physics::BodyLook::Form;

constexpr double leastRadius = 5; ///< px; no body is too small to see
constexpr std::size_t mostBodiesAvoided = 20;

/// A body's drawing about its centre, in pixels, before it is turned.
QRectF drawnBox(const Picture& picture, std::size_t body) {
    const app::BodySpec& spec = picture.stage().bodies[body];
    const QRectF own = ownBox(picture.frame().looks->bodies[body], spec);
    const double scale = picture.camera.scale;
    QRectF box(own.left() * scale, -own.bottom() * scale, own.width() * scale, own.height() * scale);
    if (spec.width > 0 && !spec.art.isEmpty()) {
        const double height = box.width() / picture.art.aspect(spec.art);
        box = {box.left(), -height / 2, box.width(), height};
    }
    if (std::max(box.width(), box.height()) < 2 * leastRadius) {
        box = {-leastRadius, -leastRadius, 2 * leastRadius, 2 * leastRadius};
    }
    return box;
}

void paintPlainly(QPainter& painter, const Picture& picture, std::size_t body) {
    const physics::BodyLook& look = picture.frame().looks->bodies[body];
    const app::BodySpec& spec = picture.stage().bodies[body];
    const QColor ink = spec.colour ? picture.theme.colour(spec.colour)
                                   : picture.theme.colour(look.free ? Ink::Accent : Ink::Muted);
    painter.setPen(QPen(ink, look.form == Form::Track ? 5 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(picture.theme.pale(ink, look.form == Form::Point ? 1 : 0.4F));
    QPolygonF outline;
    for (const Vec2 point : look.outline) {
        outline << QPointF(point.x, -point.y) * picture.camera.scale;
    }
    if (look.form == Form::Plane) {
        const double far =
            std::hypot(painter.transform().dx(), painter.transform().dy()) + 2 * picture.camera.size.width();
        painter.drawRect(QRectF(-far, 1, 2 * far, far));
    } else if (look.form == Form::Track) {
        painter.drawPolyline(outline);
    } else if (look.form == Form::Polygon) {
        painter.drawPolygon(outline);
    } else {
        const QRectF box = drawnBox(picture, body);
        painter.drawEllipse(box);
        painter.drawLine(QPointF(), QPointF(box.right(), 0));
    }
}

void paintSpring(QPainter& painter, const QLineF& line) {
    constexpr int turns = 16;
    const QLineF normal = line.normalVector().unitVector();
    QPolygonF zigzag{line.p1(), line.pointAt(0.1)};
    for (int i = 0; i < turns; ++i) {
        zigzag << line.pointAt(0.1 + 0.8 * (i + 0.5) / turns) +
                      QPointF(normal.dx(), normal.dy()) * (i % 2 == 0 ? 9 : -9);
    }
    painter.drawPolyline(zigzag << line.pointAt(0.9) << line.p2());
}

void paintLinks(QPainter& painter, const Picture& picture) {
    for (std::size_t i = 0; i < picture.frame().links.size(); ++i) {
        const std::string& type = picture.frame().looks->links[i].type;
        const auto entry =
            picture.stage().links.find(QString::fromStdString(picture.frame().looks->links[i].id));
        const app::LinkSpec spec = entry == picture.stage().links.end() ? app::LinkSpec{} : entry->second;
        if (!picture.experiment.holds(spec.when)) {
            continue;
        }
        QPolygonF path;
        for (const Vec2 point : picture.frame().links[i].path) {
            path << picture.camera.toScreen(point);
        }
        const QColor own = type == "rope" || type == "pulley" ? QColor(0xa87d56) : QColor(0x7a8698);
        const QColor ink = spec.colour ? picture.theme.colour(spec.colour) : own;
        painter.setPen(QPen(ink, type == "rod" ? 4 : 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (type == "spring" && path.size() == 2 && path[0] != path[1]) {
            paintSpring(painter, {path[0], path[1]});
        } else {
            painter.drawPolyline(path);
        }
        painter.setBrush(picture.theme.colour(Ink::Surface));
        for (const QPointF point : path) {
            painter.drawEllipse(point, 4, 4);
        }
    }
}

void paintProps(QPainter& painter, Picture& picture, bool front) {
    for (const app::PropSpec& prop : picture.stage().props) {
        if (prop.front != front || !picture.experiment.holds(prop.when)) {
            continue;
        }
        Vec2 foot{picture.experiment.reading(prop.x), picture.experiment.reading(prop.y)};
        if (!prop.on.isEmpty()) {
            const std::size_t carrier = picture.indexOf(prop.on);
            foot += picture.frame().bodies[carrier].position + picture.stage().bodies[carrier].offset;
        }
        const double aspect = picture.art.aspect(prop.art);
        const QSizeF size =
            picture.camera.scale * QSizeF(prop.width > 0 ? prop.width : prop.height * aspect,
                                          prop.height > 0 ? prop.height : prop.width / aspect);
        const QRectF box(picture.camera.toScreen(foot) - QPointF(size.width() / 2, size.height()), size);
        if (!box.intersects(picture.camera.viewport())) {
            continue;
        }
        picture.art.drawThing(painter, prop.art, box, prop.mirrored);
        if (!prop.on.isEmpty()) {
            picture.labels.avoid(box);
        }
        if (!prop.label.isEmpty()) {
            picture.labels.add(
                {prop.label, picture.theme.colour(Ink::Text), {box.center().x(), box.top() + 4}});
        }
    }
}

/// The plane that the scenery's ground already stands for.
bool isTheGround(const Picture& picture, std::size_t body) {
    const physics::BodyFrame& state = picture.frame().bodies[body];
    return picture.frame().looks->bodies[body].form == Form::Plane && state.angle == 0 &&
           state.position.y == picture.stage().groundLevel &&
           picture.stage().places.back().ground != app::Ground::None;
}

void paintCentreOfMass(QPainter& painter, Picture& picture) {
    double total = 0;
    Vec2 moment;
    for (std::size_t i = 0; i < picture.frame().bodies.size(); ++i) {
        if (picture.stage().bodies[i].free) {
            const double mass =
                picture.experiment.reading(picture.stage().bodies[i].id + QStringLiteral(".mass"));
            total += mass;
            moment += mass * picture.frame().bodies[i].position;
        }
    }
    if (!(total > 0)) {
        return;
    }
    const QRectF box(picture.camera.toScreen(moment / total) - QPointF(8, 8), QSizeF(16, 16));
    const QColor ink = picture.theme.colour(Ink::Text);
    painter.setPen(QPen(ink, 1.5));
    painter.setBrush(picture.theme.colour(Ink::Surface));
    painter.drawEllipse(box);
    painter.setBrush(ink);
    painter.drawPie(box, 0, 90 * 16);
    painter.drawPie(box, 180 * 16, 90 * 16);
    picture.labels.add(
        {QCoreApplication::translate("Stage", "Centre of mass"), ink, box.center(), {0.7, 0.7}});
}

} // namespace

QRectF Picture::boxOf(std::size_t body) const {
    const bool isRound = frame().looks->bodies[body].form == Form::Circle;
    const QTransform turn = QTransform().rotateRadians(isRound ? 0 : -frame().bodies[body].angle);
    return turn.mapRect(drawnBox(*this, body)).translated(centreOf(body));
}

bool Picture::isSmall(std::size_t body) const {
    constexpr double leastLarge = 44; ///< px
    const QRectF box = drawnBox(*this, body);
    return std::max(box.width(), box.height()) < leastLarge;
}

void paintBody(QPainter& painter, Picture& picture, std::size_t body, QPointF centre, double angle) {
    const app::BodySpec& spec = picture.stage().bodies[body];
    painter.save();
    if (picture.frame().looks->bodies[body].form == Form::Plane &&
        picture.stage().places.back().ground != app::Ground::None) {
        // A ramp or a wall stands on the ground.
        painter.setClipRect(QRectF(0, 0, picture.camera.size.width(),
                                   picture.camera.toScreen({0, picture.stage().groundLevel}).y()));
    }
    painter.translate(centre);
    painter.rotate(-angle / physics::radiansPerDegree);
    if (spec.art.isEmpty()) {
        paintPlainly(painter, picture, body);
    } else {
        picture.art.drawThing(painter, spec.art, drawnBox(picture, body), spec.mirrored);
    }
    painter.restore();
}

void paintBackProps(QPainter& painter, Picture& picture) {
    paintProps(painter, picture, false);
}

void paintThings(QPainter& painter, Picture& picture) {
    paintLinks(painter, picture);
    CrowdArt crowd(painter, picture);
    for (std::size_t i = 0; i < picture.frame().bodies.size(); ++i) {
        const app::BodySpec& spec = picture.stage().bodies[i];
        if (spec.hidden || isTheGround(picture, i) || crowd.paint(i)) {
            continue;
        }
        paintBody(painter, picture, i, picture.centreOf(i), picture.frame().bodies[i].angle);
        const QRectF box = picture.boxOf(i);
        if (i < mostBodiesAvoided && picture.frame().looks->bodies[i].form < Form::Plane) {
            picture.labels.avoid(box);
        }
        if (spec.named && box.intersects(picture.camera.viewport())) {
            picture.labels.add({spec.label,
                                picture.theme.colour(spec.colour),
                                {box.center().x(), box.bottom() - 3},
                                {0, 1}});
        }
    }
    paintSoftBodies(painter, picture);
    paintProps(painter, picture, true);
    if (picture.options.shows(Overlay::CentreOfMass)) {
        paintCentreOfMass(painter, picture);
    }
}

} // namespace windfall::ui
