#include "physics/elements/Kinds.h"
#include "physics/elements/Material.h"
#include "physics/elements/Properties.h"

#include <algorithm>

namespace windfall::physics {
namespace {

using Form = Shape::Form;

void checkShapes(const Builder& builder, const Surface& surface, const Shape& a, const Shape& b) {
    const bool hasTrack = a.form == Form::Track || b.form == Form::Track;
    if (surface.held && !hasTrack) {
        builder.fail("held", {TRANSLATABLE("physics", "Only a track can hold a body.")});
    }
    if (surface.held && (a.form == Form::Point || b.form == Form::Point)) {
        builder.fail(
            "held",
            {TRANSLATABLE("physics", "A point touches nothing. For a bead on a wire, use a small circle.")});
    }
    if (surface.isBumper() && hasTrack) {
        builder.fail("stiffness", {TRANSLATABLE("physics", "A track cannot be a bumper.")});
    }
}

void build(Builder& builder) {
    Model& model = builder.model();
    const BodyPair pair{builder.body("a"), builder.body("b")};
    if (pair.a == pair.b) {
        builder.fail("b", {TRANSLATABLE("physics", "A contact needs two different bodies.")});
    }
    const double kinetic = builder.number("kinetic_friction");
    // Static friction below the kinetic one cannot show: the slip that it allowed would stop at once.
    const Surface surface{.restitution = builder.number("restitution"),
                          .kineticFriction = kinetic,
                          .staticFriction = std::max(kinetic, builder.numberOr("static_friction", kinetic)),
                          .rollingResistance = builder.number("rolling_resistance"),
                          .stiffness = builder.number("stiffness"),
                          .damping = builder.number("damping"),
                          .held = builder.flag("held")};
    checkShapes(builder, surface, model.bodies[pair.a].shape, model.bodies[pair.b].shape);
    if (!model.surfaces.emplace(BodyPair::sorted(pair.a, pair.b), surface).second) {
        builder.fail({}, {TRANSLATABLE("physics", "“%1” and “%2” already have a contact."),
                          {model.bodies[pair.a].id, model.bodies[pair.b].id}});
    }
    builder.compiled().pair = pair;
}

} // namespace

Kind contactKind() {
    const std::vector<Property> own{
        required(ofType(ValueType::Text, "a", TRANSLATABLE("physics", "First body"))),
        required(ofType(ValueType::Text, "b", TRANSLATABLE("physics", "Second body"))),
        number("stiffness", TRANSLATABLE("physics", "Stiffness"), "N/m", limits::notNegative, {0, 1e5}),
        number("damping", TRANSLATABLE("physics", "Damping"), "N·s/m", limits::notNegative, {0, 1000}),
        ofType(ValueType::Flag, "held", TRANSLATABLE("physics", "Held to the track")),
    };
    return {Section::Contacts, "contact", TRANSLATABLE("physics", "Contact"),
            joined(own, coefficientProperties()), build};
}

} // namespace windfall::physics
