#include "app/editor/Drawing.h"

#include "app/editor/Moves.h"
#include "app/editor/Outlines.h"
#include "app/editor/Picking.h"
#include "app/editor/Structure.h"
#include "app/stage/Figures.h"

#include <algorithm>

namespace windfall::app {
namespace {

using physics::Element;
using physics::Section;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Drawing)
};

/// Fixed things state no material, so the friction of a body on them is simply its own.
constexpr double usualFriction = 0.3;
constexpr double ballBounciness = 0.7;

Element bodyAt(Vec2 centre, std::string_view shape, const Id& id, const QString& label) {
    Element body = newElement(Section::Bodies, shape, id, label);
    body.values["x"] = tidy(centre.x);
    body.values["y"] = tidy(centre.y);
    return body;
}

Element outlineThrough(std::vector<Vec2> points, Vec2 centre, std::string_view shape, const Id& id,
                       const QString& label) {
    Element body = bodyAt(centre, shape, id, label);
    for (Vec2& point : points) {
        point -= centre;
    }
    body.values["points"] = written(points);
    return body;
}

Made addAndSeat(Draft& draft, Element body, const Snap& snap, const QString& readout) {
    const Id id = draft.add(std::move(body));
    moveAndSeat(draft, Layout(draft), {id}, {}, snap);
    exposeToAir(draft);
    return {{id}, readout};
}

/// A round length of about so many pixels.
double handySize(const Snap& snap, double pixels) {
    return roundStep(pixels * snap.pixel);
}

std::vector<Vec2> onGrid(const Gesture& gesture) {
    std::vector<Vec2> points;
    points.reserve(gesture.points.size());
    for (const Vec2 point : gesture.points) {
        points.push_back(gesture.snap.point(point));
    }
    return points;
}

} // namespace

Made drawBall(Draft& draft, const Gesture& gesture) {
    const Snap& snap = gesture.snap;
    const Vec2 centre = snap.point(gesture.from());
    const double radius = gesture.isClick()
                              ? handySize(snap, 10)
                              : std::max(snap.distance(length(gesture.to() - centre)), snap.step());
    Element ball = bodyAt(centre, "circle", "ball", Words::tr("Ball"));
    ball.values["radius"] = radius;
    ball.values["restitution"] = ballBounciness;
    ball.values["kinetic_friction"] = usualFriction;
    Made made = addAndSeat(draft, ball, snap, Words::tr("Radius %1").arg(inUnit(radius, "m")));
    setLook(draft, made.ids.front(), "art", "ball");
    return made;
}

Made drawBox(Draft& draft, const Gesture& gesture) {
    const Snap& snap = gesture.snap;
    Vec2 centre = snap.point(gesture.from());
    Vec2 size = handySize(snap, 26) * Vec2{1, 1};
    if (!gesture.isClick()) {
        const Vec2 way = snap.point(gesture.to()) - centre;
        size = {tidy(std::max(std::abs(way.x), snap.step())), tidy(std::max(std::abs(way.y), snap.step()))};
        centre += Vec2{std::copysign(size.x, way.x), std::copysign(size.y, way.y)} / 2;
    }
    Element box = bodyAt(centre, "box", "box", Words::tr("Box"));
    box.values["width"] = size.x;
    box.values["height"] = size.y;
    box.values["kinetic_friction"] = usualFriction;
    return addAndSeat(draft, box, snap, inUnit(size.x, "m") + QStringLiteral(" × ") + inUnit(size.y, "m"));
}

Made drawRamp(Draft& draft, const Gesture& gesture) {
    const Snap& snap = gesture.snap;
    const bool upward = gesture.to().y >= gesture.from().y;
    const Vec2 toe = snap.point(upward ? gesture.from() : gesture.to());
    const Ramp ramp = gesture.isClick() ? Ramp{toe, 3 * handySize(snap, 55), 30}
                                        : rampTowards(toe, upward ? gesture.to() : gesture.from(), snap);
    Element body =
        outlineThrough(ramp.corners(), centroidOf(ramp.corners()), "polygon", "ramp", Words::tr("Ramp"));
    body.values["fixed"] = true;
    return addAndSeat(draft, body, snap, ramp.description());
}

Made drawWall(Draft& draft, const Gesture& gesture) {
    const Snap& snap = gesture.snap;
    const Vec2 start = snap.point(gesture.from());
    Vec2 way =
        gesture.isClick() ? Vec2{0, handySize(snap, 110)} : snap.polar(gesture.to() - start, snap.step());
    way = way == Vec2{} ? Vec2{0, snap.step()} : way;
    Element wall = bodyAt(start + way / 2, "box", "wall", Words::tr("Wall"));
    wall.values["width"] = snap.distance(length(way));
    wall.values["height"] = handySize(snap, 5);
    wall.values["angle"] = snap.degrees(way.x == 0 ? physics::pi / 2 : std::atan(way.y / way.x));
    wall.values["fixed"] = true;
    return addAndSeat(draft, wall, snap, sizeAndAngle(way, "m"));
}

Made drawPolygon(Draft& draft, const Gesture& gesture) {
    const std::vector<Vec2> corners = onGrid(gesture);
    Element body = outlineThrough(corners, centroidOf(corners), "polygon", "shape", Words::tr("Shape"));
    body.values["kinetic_friction"] = usualFriction;
    // It stays just as it was drawn, unless that is inside something.
    return addAndSeat(draft, body, {0, gesture.snap.on}, {});
}

Made drawTrack(Draft& draft, const Gesture& gesture) {
    std::vector<Vec2> points = onGrid(gesture);
    if (points.back().x < points.front().x) {
        // Its free side is on its left, and that should be on top.
        std::ranges::reverse(points);
    }
    return {{draft.add(outlineThrough(points, points.front(), "track", "track", Words::tr("Track")))}};
}

Made placeClip(Draft& draft, const Draft& clip, Vec2 point, const Snap& snap) {
    const Ids added = insert(draft, clip);
    const Layout layout(draft);
    Made made;
    std::ranges::copy_if(added, std::back_inserter(made.ids),
                         [&](const Id& id) { return layout.isPlaced(id); });
    const Bounds bounds = boundsOf(layout, layout.frame(), added);
    if (bounds.isEmpty()) {
        return made;
    }
    const Vec2 origin = made.ids.empty() ? bounds.middle() : layout.vector(made.ids.front(), "x", "y");
    moveAndSeat(draft, layout, added, snap.point(origin + point - bounds.middle()) - origin, snap);
    exposeToAir(draft);
    // What is pinned to the first comes along with it anyway.
    if (!made.ids.empty()) {
        const Ids pinned = withPinned(layout, {made.ids.front()});
        if (std::ranges::all_of(made.ids, [&](const Id& id) { return std::ranges::count(pinned, id) > 0; })) {
            made.ids.resize(1);
        }
    }
    return made;
}

void exposeToAir(Draft& draft) {
    if (draft.value("world", "air_density") == nullptr) {
        return;
    }
    const Layout layout(draft);
    for (const physics::Body& body : layout.model().bodies) {
        if (!body.isFree() || body.shape.form == physics::Shape::Form::Point ||
            draft.value(body.id, "drag_coefficient") != nullptr || draft.value(body.id, "area") != nullptr ||
            draft.value(body.id, "linear_drag") != nullptr) {
            continue;
        }
        // A circle is a sphere, and anything else is a block as deep as its shorter side.
        const bool isRound = body.shape.form == physics::Shape::Form::Circle;
        const Vec2 size = boundsOf(layout, layout.frame(), {body.id}).size();
        draft.set(body.id, "drag_coefficient", isRound ? 0.47 : 1.05);
        draft.set(body.id, "area", tidy(size.y * std::min(size.x, size.y) * (isRound ? physics::pi / 4 : 1)));
    }
}

} // namespace windfall::app
