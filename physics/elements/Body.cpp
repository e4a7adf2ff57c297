#include "physics/elements/Body.h"

#include "physics/elements/Drag.h"
#include "physics/elements/Material.h"
#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

constexpr Range anyAngle{-1e9, 1e9};

std::vector<Property> motionProperties() {
    return {
        number("mass", TRANSLATABLE("physics", "Mass"), "kg", limits::mass, {0.1, 100}, 1),
        number("inertia", TRANSLATABLE("physics", "Moment of inertia"), "kg·m²", {1e-45, 1e65}, {0.01, 10}),
        starting(number("x", TRANSLATABLE("physics", "Position"), "m", limits::position, {-10, 10})),
        starting(number("y", TRANSLATABLE("physics", "Height"), "m", limits::position, {0, 10})),
        starting(number("angle", TRANSLATABLE("physics", "Angle"), "°", anyAngle, {-180, 180})),
        starting(
            number("vx", TRANSLATABLE("physics", "Horizontal velocity"), "m/s", limits::speed, {-20, 20})),
        starting(number("vy", TRANSLATABLE("physics", "Vertical velocity"), "m/s", limits::speed, {-20, 20})),
        starting(number("omega", TRANSLATABLE("physics", "Spin"), "rad/s", {-1e6, 1e6}, {-20, 20})),
        ofType(ValueType::Flag, "fixed", TRANSLATABLE("physics", "Fixed")),
        ofType(ValueType::Flag, "rotates", TRANSLATABLE("physics", "Can turn"), 1),
        number("layer", TRANSLATABLE("physics", "Layer"), "", {0, 1e6}, {0, 5}),
    };
}

Property drivenProperty(std::string_view name, const char* label, std::string_view unit, Range valid) {
    return starting(varying(number(name, label, unit, valid, {-10, 10})));
}

std::vector<Property> driveProperties() {
    return {
        drivenProperty("drive_x", TRANSLATABLE("physics", "Driven position"), "m", limits::position),
        drivenProperty("drive_y", TRANSLATABLE("physics", "Driven height"), "m", limits::position),
        drivenProperty("drive_angle", TRANSLATABLE("physics", "Driven angle"), "°", anyAngle),
        number("surface_speed", TRANSLATABLE("physics", "Belt speed"), "m/s", limits::speed, {-5, 5}),
    };
}

/// Also puts the start where the formula has it at t = 0, in units of `unit`.
std::optional<BoundFormula> readDriven(Builder& builder, std::string_view name, double& start,
                                       double unit = 1) {
    if (!builder.has(name)) {
        return std::nullopt;
    }
    BoundFormula formula = builder.formula(name, Builder::Inputs::Time);
    start = unit * formula.differentiate(0).value;
    return formula;
}

std::optional<Drive> readDrive(Builder& builder, BodyState& start) {
    Drive drive{readDriven(builder, "drive_x", start.position.x),
                readDriven(builder, "drive_y", start.position.y),
                readDriven(builder, "drive_angle", start.angle, radiansPerDegree)};
    return drive.x || drive.y || drive.angle ? std::optional(std::move(drive)) : std::nullopt;
}

bool readFixed(Builder& builder, const Shape& shape) {
    const bool isScenery = shape.form == Shape::Form::Plane || shape.form == Shape::Form::Track;
    const bool fixed = builder.numberOr("fixed", isScenery ? 1 : 0) != 0;
    if (isScenery && !fixed) {
        builder.fail("fixed", {TRANSLATABLE("physics", "A plane or a track is always fixed.")});
    }
    return fixed;
}

} // namespace

Kind bodyKind(std::string_view name, const char* label, const std::vector<Property>& shapeProperties,
              void (*build)(Builder&)) {
    std::vector<Property> properties = shapeProperties;
    for (const auto& group :
         {motionProperties(), dragProperties(), materialProperties(), driveProperties()}) {
        properties = joined(std::move(properties), group);
    }
    return {Section::Bodies, name, label, std::move(properties), build};
}

void addBody(Builder& builder, Shape shape) {
    Model& model = builder.model();
    const int index = static_cast<int>(model.bodies.size());
    builder.compiled().index = index;

    Body body;
    body.id = builder.id();
    body.shape = std::move(shape);
    body.mass = builder.number("mass");
    body.inertia = builder.numberOr("inertia", body.mass * body.shape.gyration);
    body.start.position = {builder.number("x"), builder.number("y")};
    body.start.angle = builder.number("angle") * radiansPerDegree;
    body.drive = readDrive(builder, body.start);
    body.material = readMaterial(builder);
    body.surfaceSpeed = builder.number("surface_speed");
    body.layer = builder.number("layer");

    const bool fixed = readFixed(builder, body.shape);
    if (body.drive) {
        model.drivenBodies.push_back(index);
    } else if (!fixed) {
        model.freeBodies.push_back(index);
        body.inverseMass = 1 / body.mass;
        body.start.velocity = {builder.number("vx"), builder.number("vy")};
        if (builder.flag("rotates") && body.shape.form != Shape::Form::Point) {
            body.inverseInertia = 1 / body.inertia;
            body.start.omega = builder.number("omega");
        }
        addDrag(builder, index);
    }
    model.bodies.push_back(std::move(body));
}

} // namespace windfall::physics
