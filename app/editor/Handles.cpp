#include "app/editor/Handles.h"

#include "app/editor/Joining.h"
#include "app/editor/Moves.h"
#include "app/editor/Outlines.h"
#include "app/editor/Picking.h"
#include "app/editor/Pushes.h"

#include <algorithm>

namespace windfall::app {
namespace {

using Kind = Handle::Kind;
using physics::Body;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Handles)
};

constexpr double standOffPixels = 26;
constexpr std::size_t mostOutlineHandles = 40;

void addEach(std::vector<Handle>& handles, Kind kind, const std::vector<Vec2>& points) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        handles.push_back({kind, points[i], i});
    }
}

std::vector<Vec2> inWorld(const Body& body, std::vector<Vec2> points) {
    for (Vec2& point : points) {
        point = toWorld(body, point);
    }
    return points;
}

void addShapeHandles(std::vector<Handle>& handles, const Layout& layout, const Body& body, const Snap& snap) {
    const std::vector<Vec2> points = layout.points(body.id, "points");
    // On a tiny body they would leave nothing to pick it up by.
    if (body.shape.reach < 1.2 * snap.reach() || points.size() > mostOutlineHandles) {
        return;
    }
    if (const std::optional<Ramp> ramp = rampOf(layout, body.id)) {
        handles.push_back({Kind::RampTop, ramp->top()});
    } else if (body.shape.form == physics::Shape::Form::Circle) {
        handles.push_back(
            {Kind::Radius, body.start.position + body.shape.radius * physics::heading(0.75 * physics::pi)});
    } else if (points.empty()) {
        addEach(handles, Kind::BoxCorner, inWorld(body, body.shape.outline));
    } else {
        addEach(handles, Kind::OutlinePoint, inWorld(body, points));
    }
}

QString dragRadius(Draft& draft, const Body& body, const Gesture& gesture) {
    const Snap& snap = gesture.snap;
    const double radius = std::max(snap.distance(length(gesture.to() - body.start.position)), snap.step());
    setNumber(draft, body.id, "radius", radius);
    keepAttached(draft, gesture.layout, body.id, radius / body.shape.radius * Vec2{1, 1}, {});
    keepSeated(draft, gesture.layout, body.id);
    return Words::tr("Radius %1").arg(inUnit(radius, "m"));
}

/// The opposite corner stays.
QString dragBoxCorner(Draft& draft, const Body& body, std::size_t index, const Gesture& gesture) {
    const Snap& snap = gesture.snap;
    const Vec2 corner = body.shape.outline[index];
    const Vec2 side{std::copysign(1, corner.x), std::copysign(1, corner.y)};
    const Vec2 span = toOwn(body, gesture.to()) + corner;
    const Vec2 size{std::max(snap.distance(span.x * side.x), snap.step()),
                    std::max(snap.distance(span.y * side.y), snap.step())};
    const Vec2 half{size.x * side.x / 2, size.y * side.y / 2};
    setVector(draft, gesture.layout, body.id, "width", "height", size);
    setVector(draft, gesture.layout, body.id, "x", "y", toWorld(body, half - corner));
    keepAttached(draft, gesture.layout, body.id, {half.x / corner.x, half.y / corner.y}, half - corner);
    keepSeated(draft, gesture.layout, body.id);
    keepRiders(draft, gesture.layout, body.id);
    return inUnit(size.x, "m") + QStringLiteral(" × ") + inUnit(size.y, "m");
}

/// It grows about its centre, and keeps its proportions.
QString dragSoftCorner(Draft& draft, const Id& id, Vec2 corner, const Gesture& gesture) {
    const Layout& layout = gesture.layout;
    const Vec2 centre = layout.vector(id, "x", "y");
    double factor = length(gesture.to() - centre) / length(corner - centre);
    QStringList sizes;
    for (const char* name : {"width", "height", "radius", "length", "span"}) {
        const double before = layout.number(id, name);
        if (before > 0 &&
            (sizes.isEmpty() || draft.value(id, name) != nullptr || name != std::string_view("span"))) {
            factor = sizes.isEmpty()
                         ? std::max(gesture.snap.distance(factor * before), gesture.snap.step()) / before
                         : factor;
            setNumber(draft, id, name, tidy(factor * before));
            sizes << inUnit(factor * before, "m");
        }
    }
    keepSeated(draft, layout, id);
    return sizes.join(QStringLiteral(" × "));
}

QString dragTurn(Draft& draft, const Id& id, const Gesture& gesture) {
    const Vec2 way = gesture.to() - gesture.layout.vector(id, "x", "y");
    const double degrees = gesture.snap.degrees(std::atan2(-way.x, way.y));
    turn(draft, gesture.layout, {id}, degrees - gesture.layout.number(id, "angle"));
    return inUnit(degrees, "°");
}

QString dragLinkEnd(Draft& draft, const Id& id, std::size_t end, const Gesture& gesture) {
    const Layout& layout = gesture.layout;
    const std::vector<Vec2>& path = layout.frame().links[static_cast<std::size_t>(layout.index(id))].path;
    const Vec2 next = end == 0 ? path[1] : path[path.size() - 2];
    const Hold hold = holdAt(layout, gesture.to(), gesture.snap, next);
    setEnd(draft, id, end == 0 ? "a" : "b", hold);
    return sizeAndAngle(hold.point - next, "m");
}

/// Both ends go to the new place, each on its own body.
void dragPin(Draft& draft, const Id& id, const Gesture& gesture) {
    const Vec2 point = gesture.snap.point(gesture.to());
    for (const char* end : {"a", "b"}) {
        const Body* body = gesture.layout.body(gesture.layout.reference(id, end));
        setEnd(draft, id, end,
               body != nullptr ? Hold{body->id, toOwn(*body, point), point} : Hold{{}, {}, point});
    }
}

} // namespace

std::vector<Handle> handlesOf(const Layout& layout, const Id& id, const Snap& snap) {
    std::vector<Handle> handles;
    const Body* body = layout.body(id);
    const Bounds bounds = boundsOf(layout, layout.frame(), {id});
    const double standOff = standOffPixels * snap.pixel;
    if (const std::optional<EditArrow> arrow = arrowOf(layout, id)) {
        const Vec2 tip = arrow->tip(snap);
        const bool isShort = length(tip - arrow->tail) < 1.4 * snap.reach();
        const Vec2 aside{std::max(bounds.high.x, arrow->tail.x) + standOff, arrow->tail.y};
        handles.push_back({Kind::Arrow, isShort ? aside : tip});
    }
    if (layout.isPlaced(id) && !rampOf(layout, id)) {
        const Vec2 up = physics::heading((layout.number(id, "angle") + 90) * physics::radiansPerDegree);
        const Vec2 centre = layout.vector(id, "x", "y");
        double height = body != nullptr ? body->shape.radius : std::max(0.0, bounds.size().y / 2);
        for (const Vec2 corner : body != nullptr ? body->shape.outline : std::vector<Vec2>()) {
            height = std::max(height, corner.y);
        }
        handles.push_back({Kind::Turn, centre + (height + standOff) * up});
    }
    if (body != nullptr) {
        addShapeHandles(handles, layout, *body, snap);
    } else if (layout.section(id) == physics::Section::SoftBodies && !bounds.isEmpty()) {
        handles.push_back({Kind::SoftCorner, {bounds.low.x, bounds.high.y}});
    } else if (layout.section(id) == physics::Section::Links) {
        const std::vector<Vec2>& path = layout.frame().links[static_cast<std::size_t>(layout.index(id))].path;
        addEach(handles, Kind::LinkEnd, {path.front(), path.back()});
        addEach(handles, Kind::Wheel, layout.points(id, "over"));
    }
    return handles;
}

QString dragHandle(Draft& draft, const Id& id, const Handle& handle, const Gesture& gesture) {
    const Layout& layout = gesture.layout;
    const Vec2 onGrid = gesture.snap.point(gesture.to());
    switch (handle.kind) {
    case Kind::Arrow:
        return aim(draft, layout, *arrowOf(layout, id), gesture.to(), gesture.snap);
    case Kind::Turn:
        return dragTurn(draft, id, gesture);
    case Kind::Radius:
        return dragRadius(draft, *layout.body(id), gesture);
    case Kind::BoxCorner:
        return dragBoxCorner(draft, *layout.body(id), handle.index, gesture);
    case Kind::SoftCorner:
        return dragSoftCorner(draft, id, handle.point, gesture);
    case Kind::RampTop: {
        const Ramp ramp = rampTowards(rampOf(layout, id)->toe, gesture.to(), gesture.snap);
        setOutline(draft, layout, id, ramp.corners());
        return ramp.description();
    }
    case Kind::OutlinePoint: {
        std::vector<Vec2> points = inWorld(*layout.body(id), layout.points(id, "points"));
        points[handle.index] = onGrid;
        setOutline(draft, layout, id, points);
        break;
    }
    case Kind::LinkEnd:
        if (layout.draft().at(id).kind->name != "pin") {
            return dragLinkEnd(draft, id, handle.index, gesture);
        }
        dragPin(draft, id, gesture);
        break;
    case Kind::Wheel: {
        std::vector<Vec2> wheels = layout.points(id, "over");
        wheels[handle.index] = onGrid;
        draft.set(id, "over", written(wheels));
        break;
    }
    }
    return placeInWords(onGrid);
}

} // namespace windfall::app
