#include "physics/constraints/Constraint.h"

#include <algorithm>

namespace windfall::physics {
namespace {

using Source = ConstraintId::Source;

double endCoupling(const Model& model, const RowEnd& first, const RowEnd& second) {
    if (first.body != second.body) {
        return 0;
    }
    const Body& body = model.bodies[first.body];
    return body.inverseMass * dot(first.linear, second.linear) +
           body.inverseInertia * first.angular * second.angular;
}

} // namespace

const Constraint* Contacts::find(const ConstraintId& id) const {
    const auto found = std::ranges::find(constraints, id, &Constraint::id);
    return found == constraints.end() ? nullptr : &*found;
}

void Contacts::dropOpen() {
    std::vector<Constraint> kept;
    std::vector<int> newIndex;
    released.clear();
    for (Constraint constraint : constraints) {
        const bool needsPressing = constraint.pressedBy[0] >= 0;
        for (int& presser : constraint.pressedBy) {
            presser = presser >= 0 ? newIndex[presser] : -1;
        }
        if (constraint.pressedBy[0] < 0) {
            std::swap(constraint.pressedBy[0], constraint.pressedBy[1]);
        }
        if (constraint.mode == Mode::Open || (needsPressing && constraint.pressedBy[0] < 0)) {
            released.push_back(constraint.id);
            newIndex.push_back(-1);
            continue;
        }
        if (needsPressing && constraint.id.source != Source::Link) {
            // A patch that tips grips at the point that is left.
            constraint.id.features = kept[constraint.pressedBy[0]].id.features;
        }
        newIndex.push_back(static_cast<int>(kept.size()));
        kept.push_back(constraint);
    }
    constraints = std::move(kept);
}

std::vector<Bumper> bumpersOf(const Model& model, const Instant& instant, const Contacts& contacts) {
    std::vector<Bumper> bumpers;
    bumpers.reserve(contacts.bumpers.size());
    for (const BodyPair pair : contacts.bumpers) {
        bumpers.emplace_back(model, instant, pair);
    }
    return bumpers;
}

Row rowOf(const Model& model, const Instant& instant, const Constraint& constraint,
          std::span<const Bumper> bumpers) {
    const ConstraintId& id = constraint.id;
    if (id.source == Source::Link) {
        return model.links[id.link]->row(id.part, instant);
    }
    const Bumper* bumper =
        id.onBumper ? &*std::ranges::find(bumpers, id.features.bodies(), &Bumper::pair) : nullptr;
    const Touch touch = bumper != nullptr ? bumper->touch : touchOf(model, instant, id.features);
    if (id.source == Source::Normal) {
        const Row row = normalRow(instant, touch);
        return constraint.reversed ? row.reversed() : row;
    }
    Row row = id.source == Source::Friction
                  ? slipRow(model, instant, touch)
                  : Row::turning(instant, id.features.bodyA, id.features.bodyB, touch.point);
    row.load = bumper != nullptr ? bumper->force : 0;
    return row;
}

void computeRows(const Model& model, const Instant& instant, std::span<const Constraint> constraints,
                 std::span<const Bumper> bumpers, std::vector<Row>& rows) {
    rows.clear();
    for (const Constraint& constraint : constraints) {
        rows.push_back(rowOf(model, instant, constraint, bumpers));
    }
}

double drivenRate(const Model& model, const Instant& instant, const Row& row) {
    double rate = -row.target;
    for (const RowEnd* end : {&row.a, &row.b}) {
        rate += model.bodies[end->body].isFree() ? 0 : end->rate(instant.bodies[end->body]);
    }
    return rate;
}

double coupling(const Model& model, const Row& first, const Row& second) {
    return endCoupling(model, first.a, second.a) + endCoupling(model, first.a, second.b) +
           endCoupling(model, first.b, second.a) + endCoupling(model, first.b, second.b);
}

void applyImpulse(const Model& model, const Row& row, double impulse, Instant& instant) {
    for (const RowEnd* end : {&row.a, &row.b}) {
        instant.bodies[end->body].velocity += impulse * model.bodies[end->body].inverseMass * end->linear;
        instant.bodies[end->body].omega += impulse * model.bodies[end->body].inverseInertia * end->angular;
    }
}

void applyShift(const Model& model, const Row& row, double shift, Instant& instant) {
    for (const RowEnd* end : {&row.a, &row.b}) {
        instant.bodies[end->body].position += shift * model.bodies[end->body].inverseMass * end->linear;
        instant.bodies[end->body].angle += shift * model.bodies[end->body].inverseInertia * end->angular;
    }
}

void addLoads(const Model& model, const Instant& instant, const Constraint& constraint, const Row& row,
              double force, Loads& loads) {
    const ConstraintId& id = constraint.id;
    if (id.source == Source::Link) {
        const Link& link = *model.links[id.link];
        loads.add(instant, row.a.load(instant, link.parts[id.part].force, link.id, force));
        loads.add(instant, row.b.load(instant, link.parts[id.part].force, link.id, force));
        return;
    }
    const ForceKind gripKind = id.source == Source::Friction ? ForceKind::Friction : ForceKind::Rolling;
    const ForceKind kind = id.source == Source::Normal ? ForceKind::Normal : gripKind;
    loads.add(instant, row.a.load(instant, kind, model.bodies[row.b.body].id, force));
    loads.add(instant, row.b.load(instant, kind, model.bodies[row.a.body].id, force));
}

} // namespace windfall::physics
