#include "physics/elements/SoftBody.h"

#include "physics/collision/Boxes.h"
#include "physics/elements/Drag.h"
#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

constexpr int mostPoints = 100'000;
constexpr Range place{-1e6, 1e6}; ///< m
constexpr Range speed{-1e3, 1e3}; ///< m/s

/// In the order of their names in a scene.
enum class Pinning { None, Top, Corners, Hooks, Sides, Left };

std::vector<Property> sharedProperties(double standardMass) {
    std::vector<Property> drag = dragProperties();
    std::ranges::find(drag, "drag_coefficient", &Property::name)->standard = 1;
    return joined(
        {
            number("mass", TRANSLATABLE("physics", "Mass"), "kg", {1e-6, 1e6}, {0.1, 20}, standardMass),
            starting(number("x", TRANSLATABLE("physics", "Position"), "m", place, {-10, 10})),
            starting(number("y", TRANSLATABLE("physics", "Height"), "m", place, {0, 10})),
            starting(number("angle", TRANSLATABLE("physics", "Angle"), "°", {-1e9, 1e9}, {-180, 180})),
            starting(number("vx", TRANSLATABLE("physics", "Horizontal velocity"), "m/s", speed, {-20, 20})),
            starting(number("vy", TRANSLATABLE("physics", "Vertical velocity"), "m/s", speed, {-20, 20})),
            starting(number("omega", TRANSLATABLE("physics", "Spin"), "rad/s", {-100, 100}, {-20, 20})),
            starting(choice("pinned", TRANSLATABLE("physics", "Pinned at"),
                            {"none", "top", "corners", "hooks", "sides", "left"})),
            number("count", TRANSLATABLE("physics", "How many"), "", {0, 200}, {0, 50}, 1),
            number("per_row", TRANSLATABLE("physics", "How many in a row"), "", {1, 200}, {1, 20}, 5),
            number("kinetic_friction", TRANSLATABLE("physics", "Friction"), "", {0, 1000}, {0, 1}, 0.5),
        },
        drag);
}

std::vector<int> pinsOf(const Figure& figure, Pinning pinning) {
    Box box;
    for (const Figure::Point& point : figure.points) {
        box.include(point.position);
    }
    const double near = 1e-9 * length(box.high - box.low);
    std::vector<int> pins;
    for (int index = 0; index < figure.size(); ++index) {
        const Vec2 point = figure.points[index].position;
        // A chain's ends may hang straight above their neighbours.
        const bool isChain = figure.form == Figure::Form::Chain;
        const bool isLeft = isChain ? index == 0 : point.x < box.low.x + near;
        const bool isRight = isChain ? index == figure.size() - 1 : point.x > box.high.x - near;
        const bool isPinned = pinning == Pinning::Left    ? isLeft
                              : pinning == Pinning::Sides ? isLeft || isRight
                                                          : point.y > box.high.y - near;
        if (isPinned && pinning != Pinning::None) {
            pins.push_back(index);
        }
    }
    if (pinning != Pinning::Corners && pinning != Pinning::Hooks) {
        return pins;
    }
    // Each clip holds a twentieth of the edge, so that it tears out at the same load whatever the mesh.
    const double gaps = pinning == Pinning::Hooks ? 4 : 1;
    const double last = std::max(static_cast<double>(pins.size()) - 1, 1.0);
    std::erase_if(pins, [&, first = pins.front()](int pin) {
        const double along = (pin - first) / last;
        const double fromClip = std::abs(along - std::round(along * gaps) / gaps);
        return fromClip > std::max(0.025, 0.501 / last);
    });
    return pins;
}

} // namespace

Kind softKind(std::string_view name, const char* label, std::vector<Property> own, double standardMass,
              void (*build)(Builder&)) {
    return {Section::SoftBodies, name, label, joined(std::move(own), sharedProperties(standardMass)), build};
}

Property softSize(std::string_view name, const char* label, double standard) {
    return starting(number(name, label, "m", {0.02, 100}, {0.2, 4}, standard));
}

int wholeNumber(const Builder& builder, std::string_view name) {
    const double value = builder.number(name);
    if (std::abs(value - std::round(value)) > 1e-9) {
        builder.fail(name, {TRANSLATABLE("physics", "%1 is not a whole number."), {toText(value)}});
    }
    return static_cast<int>(std::lround(value));
}

SoftBody& addSoftBody(Builder& builder, Figure figure, double frontalArea) {
    Model& model = builder.model();
    if (model.world.solver == SolverChoice::Exact || model.world.integrator != Integrator::Exact) {
        builder.fail({},
                     {TRANSLATABLE("physics", "Soft bodies need the fast solver. Leave the world’s solver "
                                              "and integrator as they are by default.")});
    }
    SoftBody soft;
    soft.id = builder.id();
    soft.pins = pinsOf(figure, static_cast<Pinning>(builder.choice("pinned")));
    soft.figure = std::make_shared<const Figure>(std::move(figure));
    soft.start = {{builder.number("x"), builder.number("y")},
                  builder.number("angle") * radiansPerDegree,
                  {builder.number("vx"), builder.number("vy")},
                  builder.number("omega")};
    soft.count = wholeNumber(builder, "count");
    soft.seeksRoom = builder.has("count");
    soft.perRow = wholeNumber(builder, "per_row");
    soft.mass = builder.number("mass");
    soft.material.kineticFriction = builder.number("kinetic_friction");
    soft.quadraticDrag = 0.5 * model.world.airDensity * builder.number("drag_coefficient") *
                         builder.numberOr("area", frontalArea);
    soft.linearDrag = builder.number("linear_drag");

    builder.compiled().index = static_cast<int>(model.softBodies.size());
    model.softBodies.push_back(std::move(soft));
    int points = 0;
    for (const SoftBody& each : model.softBodies) {
        points += std::max(each.count, 1) * each.figure->size();
    }
    if (points > mostPoints) {
        builder.fail({}, {TRANSLATABLE("physics", "Soft bodies may have at most %1 points between them."),
                          {std::to_string(mostPoints)}});
    }
    return model.softBodies.back();
}

} // namespace windfall::physics
