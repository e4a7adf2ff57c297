#include "physics/run/Setup.h"

#include "physics/constraints/Gather.h"
#include "physics/exact/Impacts.h"
#include "physics/fast/Between.h"
#include "physics/model/Builder.h"
#include "physics/run/Fit.h"
#include "physics/run/Handover.h"
#include "physics/soft/Spawn.h"

#include <algorithm>

namespace windfall::physics {
namespace {

BodyLook::Form formOf(const Shape& shape) {
    switch (shape.form) {
    case Shape::Form::Circle:
        return BodyLook::Form::Circle;
    case Shape::Form::Polygon:
        return BodyLook::Form::Polygon;
    case Shape::Form::Plane:
        return BodyLook::Form::Plane;
    case Shape::Form::Track:
        return BodyLook::Form::Track;
    case Shape::Form::Point:
        break;
    }
    return BodyLook::Form::Point;
}

std::string labelOf(const Element& element) {
    const auto label = element.values.find("label");
    return label != element.values.end() ? std::get<std::string>(label->second) : "";
}

Looks looksOf(const Scene& scene, const Model& model) {
    Looks looks;
    for (const Element& element : scene.elements()) {
        if (element.kind->section == Section::Links) {
            looks.links.push_back({element.id, std::string(element.kind->name)});
        } else if (element.kind->section == Section::Bodies) {
            const Body& body = model.bodies[model.elements[scene.indexOf(element)].index];
            looks.bodies.push_back({element.id, labelOf(element), formOf(body.shape), body.shape.radius,
                                    body.shape.outline, body.isFree()});
        } else if (element.kind->section == Section::SoftBodies) {
            const SoftBody& soft = model.softBodies[model.elements[scene.indexOf(element)].index];
            looks.softBodies.push_back({element.id, labelOf(element), soft.figure, soft.stiffness / soft.mass,
                                        soft.across.strength, soft.down.strength});
        }
    }
    return looks;
}

void takeStartingValue(std::string_view property, const BodyState& start, BodyState& state) {
    state.position.x = property == "x" ? start.position.x : state.position.x;
    state.position.y = property == "y" ? start.position.y : state.position.y;
    state.angle = property == "angle" ? start.angle : state.angle;
    state.velocity.x = property == "vx" ? start.velocity.x : state.velocity.x;
    state.velocity.y = property == "vy" ? start.velocity.y : state.velocity.y;
    state.omega = property == "omega" ? start.omega : state.omega;
}

void carryBodyOver(const Body& before, const Body& after, Motion& motion) {
    motion.acceleration = {};
    motion.alpha = 0;
    motion.omega = after.inverseInertia > 0 ? motion.omega : 0;
    if (after.isFree()) {
        return;
    }
    motion.velocity = {};
    if (!before.isFree()) {
        // Scenery follows the parameters that place it.
        motion.position += after.start.position - before.start.position;
        motion.angle += after.start.angle - before.start.angle;
    }
}

State stateAsWritten(const Model& model) {
    State state;
    state.distances.resize(model.bodies.size());
    state.now.bodies.resize(model.bodies.size());
    for (std::size_t body = 0; body < model.bodies.size(); ++body) {
        static_cast<BodyState&>(state.now.bodies[body]) = model.bodies[body].start;
    }
    model.complete(state.now);
    matchCounts(model, state.now, state.soft);
    return state;
}

void startAfresh(int softBody, SoftStates& states) {
    states.bodies[softBody].reset();
    states.loads.clear();
    if (states.hold.body == softBody) {
        states.hold = {};
    }
}

/// The constraints name features and parts of the old model. The fast solver keeps those of links, whose
/// forces it starts from.
void forgetContacts(State& state) {
    if (!state.crowd) {
        state.contacts = {.trackPlaces = std::move(state.contacts.trackPlaces)};
        return;
    }
    state.crowd->colliders.reset();
    std::erase_if(state.contacts.constraints,
                  [](const Constraint& each) { return each.id.source != Constraint::Source::Link; });
}

} // namespace

Setup::Setup(Scene written, const Model* previous)
    : scene(std::move(written)), model(compile(scene, previous)),
      looks(std::make_shared<Looks>(looksOf(scene, model))) {}

State startingState(const Model& model) {
    State state = stateAsWritten(model);
    refuseDeepOverlaps(model, state.now);
    if (needsFastSolver(model)) {
        state.crowd.emplace();
    }
    // A crowd parts itself as it runs.
    if (!state.crowd || !isCrowd(model)) {
        fitPositions(model, state.now);
        state.contacts.bumpers = gatherContacts(model, state.now, {}).bumpers;
    }
    state.account = Account(ledgerOf(model, state));
    return state;
}

std::vector<SoftFrame> softFramesAsWritten(const Setup& setup) {
    const State state = stateAsWritten(setup.model);
    return Between(setup.model, state, state, 0).softFrames();
}

void carryOver(const Setup& before, const Setup& after, const std::vector<std::string>& names, State& state) {
    const double energy = mechanicalEnergy(before.model, state);
    for (std::size_t body = 0; body < state.now.bodies.size(); ++body) {
        carryBodyOver(before.model.bodies[body], after.model.bodies[body], state.now.bodies[body]);
    }
    for (const std::string& name : names) {
        const Scene::Setting setting = after.scene.setting(name);
        const int body = after.model.elements[after.scene.indexOf(*setting.element)].index;
        if (setting.property->starting && setting.element->kind->section == Section::SoftBodies) {
            startAfresh(body, state.soft);
        } else if (setting.property->starting) {
            takeStartingValue(setting.property->name, after.model.bodies[body].start, state.now.bodies[body]);
        }
    }
    for (int body = 0; body < std::ssize(after.model.softBodies); ++body) {
        const Figure& was = *before.model.softBodies[body].figure;
        const Figure& is = *after.model.softBodies[body].figure;
        if (was.size() != is.size() || was.columns != is.columns) {
            startAfresh(body, state.soft);
        }
    }
    matchCounts(after.model, state.now, state.soft);
    forgetContacts(state);
    refit(after.model, state, energy);
}

void refit(const Model& model, State& state, double energyBefore) {
    model.complete(state.now);
    if (state.crowd) {
        state.work += mechanicalEnergy(model, state) - energyBefore;
        return;
    }
    fitPositions(model, state.now);
    Contacts found;
    found.bumpers = gatherContacts(model, state.now, {}).bumpers;
    state.work += kineticEnergy(model, state.now) + potentialEnergy(model, state.now, found) - energyBefore;
}

void applyImpulsesDue(const Model& model, State& state) {
    const double kineticBefore = kineticEnergy(model, state.now);
    bool any = false;
    for (const Impulse& impulse : model.impulses) {
        if (impulse.time == state.now.time) {
            const Vec2 point = impulse.anchor.point(state.now);
            applyImpulse(
                model,
                {.a = RowEnd::pushing(state.now, impulse.anchor.body, point, impulse.impulse), .b = {}}, 1,
                state.now);
            any = true;
        }
    }
    if (!any) {
        return;
    }
    // Links yield nothing while the impulse acts, so the energy that they would have to take was never put
    // in.
    if (!state.crowd || !isCrowd(model)) {
        State linked = state;
        linked.contacts = gatherContacts(model, state.now, state.contacts);
        if (resolveLinks(model, linked)) {
            state.now = linked.now;
        }
    }
    state.work += kineticEnergy(model, state.now) - kineticBefore;
}

} // namespace windfall::physics
