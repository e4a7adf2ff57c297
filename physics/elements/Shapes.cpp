#include "physics/collision/Polygon.h"
#include "physics/collision/Track.h"
#include "physics/elements/Body.h"
#include "physics/elements/Kinds.h"
#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

Property size(std::string_view name, const char* label) {
    return required(number(name, label, "m", limits::size, {0.05, 2}));
}

Property pointList() {
    return required(ofType(ValueType::Points, "points", TRANSLATABLE("physics", "Points")));
}

void buildBox(Builder& builder) {
    const double x = builder.number("width") / 2;
    const double y = builder.number("height") / 2;
    addBody(builder, polygonShape({{-x, -y}, {x, -y}, {x, y}, {-x, y}}));
}

void buildPolygon(Builder& builder) {
    const std::vector<Vec2> points = withoutRepeats(builder.points("points"));
    const std::vector<Vec2> corners = cornersOf(points);
    if (corners.size() < 3) {
        builder.fail("points",
                     {TRANSLATABLE("physics", "A polygon needs three points that are not in line.")});
    }
    if (crossesItself(corners)) {
        builder.fail("points", {TRANSLATABLE("physics", "The outline crosses or touches itself.")});
    }
    addBody(builder, polygonShape(corners));
}

void buildTrack(Builder& builder) {
    const std::vector<Vec2> points = withoutRepeats(builder.points("points"));
    if (points.size() < 2) {
        builder.fail("points", {TRANSLATABLE("physics", "A track needs two different points.")});
    }
    if (const std::optional<Vec2> bend = hairpinOf(points)) {
        builder.fail(
            "points",
            {TRANSLATABLE("physics", "The track doubles back at [%1, %2]. Add points round the bend."),
             {toText(bend->x), toText(bend->y)}});
    }
    addBody(builder, trackShape(points));
}

} // namespace

Kind pointKind() {
    return bodyKind("point", TRANSLATABLE("physics", "Point"), {},
                    [](Builder& builder) { addBody(builder, {}); });
}

Kind circleKind() {
    return bodyKind("circle", TRANSLATABLE("physics", "Circle"),
                    {size("radius", TRANSLATABLE("physics", "Radius"))},
                    [](Builder& builder) { addBody(builder, circleShape(builder.number("radius"))); });
}

Kind boxKind() {
    return bodyKind("box", TRANSLATABLE("physics", "Box"),
                    {size("width", TRANSLATABLE("physics", "Width")),
                     size("height", TRANSLATABLE("physics", "Tallness"))},
                    buildBox);
}

Kind polygonKind() {
    return bodyKind("polygon", TRANSLATABLE("physics", "Polygon"), {pointList()}, buildPolygon);
}

Kind planeKind() {
    return bodyKind("plane", TRANSLATABLE("physics", "Plane"), {},
                    [](Builder& builder) { addBody(builder, planeShape()); });
}

Kind trackKind() {
    return bodyKind("track", TRANSLATABLE("physics", "Track"), {pointList()}, buildTrack);
}

} // namespace windfall::physics
