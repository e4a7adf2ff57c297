#include "physics/collision/Shape.h"

namespace windfall::physics {

Feature Feature::flat(Vec2 start, Vec2 end) {
    const Vec2 normal = perpendicular(unit(end - start));
    const Vec2 halfway = 0.5 * (start + end);
    return {Type::Flat, halfway, 0, normal, normal, halfway, length(end - start) / 2};
}

Feature Feature::corner(Vec2 point, Vec2 firstNormal, Vec2 lastNormal) {
    return {Type::Round, point, 0, firstNormal, lastNormal, point};
}

Shape circleShape(double radius) {
    Feature rim;
    rim.radius = rim.reach = radius;

    Shape shape;
    shape.form = Shape::Form::Circle;
    shape.features = {rim};
    shape.radius = shape.reach = shape.thickness = radius;
    shape.gyration = radius * radius / 2;
    return shape;
}

Shape planeShape() {
    Shape shape;
    shape.form = Shape::Form::Plane;
    shape.features = {Feature::flat({-1, 0}, {1, 0})};
    shape.reach = shape.features[0].reach = infinity;
    return shape;
}

} // namespace windfall::physics
