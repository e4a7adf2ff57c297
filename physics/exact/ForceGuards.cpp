#include "physics/constraints/Gather.h"
#include "physics/constraints/Speeds.h"
#include "physics/exact/Guards.h"

#include <algorithm>

namespace windfall::physics {
namespace {

using Gauge = Dynamics::Gauge;

/// How far a force may pass its limit before the modes are chosen again, as a share of the island's
/// magnitude.
constexpr double overshoot = 1e-9;
constexpr double forcePrecision = 1e-11; // s

/// `room` is what is left before the mode is wrong. Returns false if there is none at the start.
bool watchGauge(Probe& start, std::size_t index, double (*room)(const Gauge&), std::vector<Guard>& guards,
                double Gauge::* magnitude = &Gauge::magnitude) {
    const Gauge& gauge = start.dynamics().gauges[index];
    const double floor = std::min(room(gauge), 0.0) - overshoot * gauge.*magnitude;
    guards.push_back(
        {[=](Probe& probe) { return room(probe.dynamics().gauges[index]) - floor; }, {}, forcePrecision});
    return room(gauge) > -100 * overshoot * gauge.*magnitude;
}

void watchSlip(const Model& model, const State& state, std::size_t index, std::vector<Guard>& guards) {
    const auto slip = [&model, &state, index](const Instant& instant) {
        const Constraint& constraint = state.contacts.constraints[index];
        const std::vector<Bumper> bumpers =
            constraint.id.onBumper ? bumpersOf(model, instant, state.contacts) : std::vector<Bumper>();
        return constraint.direction() * rowOf(model, instant, constraint, bumpers).rate(instant);
    };
    // A slip that is just starting may be a hair below 0.
    const double rest = restSpeed(state.now);
    const double initial = slip(state.now);
    const double floor = initial > rest ? 0 : std::min(initial, 0.0) - rest / 10;
    guards.push_back({[=](Probe& probe) { return slip(probe.instant()) - floor; }});
}

bool watchConstraint(const Model& model, const State& state, Probe& start, std::size_t index,
                     std::vector<Guard>& guards) {
    const Constraint& constraint = state.contacts.constraints[index];
    if (constraint.kind == RowKind::Equality) {
        return true;
    }
    if (constraint.sliding) {
        watchSlip(model, state, index, guards);
        return true;
    }
    if (constraint.mode != Mode::Held) {
        return watchGauge(
                   start, index, [](const Gauge& gauge) { return gauge.result; }, guards,
                   &Gauge::resultMagnitude) &&
               watchGauge(
                   start, index, [](const Gauge& gauge) { return -gauge.result; }, guards,
                   &Gauge::resultMagnitude);
    }
    const Gauge& initial = start.dynamics().gauges[index];
    if (std::abs(initial.result) > 1000 * overshoot * initial.magnitude) {
        return false;
    }
    if (constraint.kind == RowKind::Unilateral) {
        return watchGauge(start, index, [](const Gauge& gauge) { return gauge.force; }, guards);
    }
    if (constraint.id.onBumper && initial.limit == 0) {
        // Nothing holds the surfaces together until the bumper pushes again.
        guards.push_back(
            {[=](Probe& probe) { return -probe.dynamics().gauges[index].limit; }, {}, forcePrecision});
    }
    return watchGauge(
               start, index, [](const Gauge& gauge) { return gauge.limit - gauge.force; }, guards) &&
           watchGauge(start, index, [](const Gauge& gauge) { return gauge.limit + gauge.force; }, guards);
}

void watchSlackLinks(const Model& model, const State& state, std::vector<Guard>& guards) {
    for (int index = 0; index < std::ssize(model.links); ++index) {
        const Link* link = model.links[index].get();
        for (int part = 0; part < std::ssize(link->parts); ++part) {
            if (link->parts[part].kind != RowKind::Unilateral ||
                state.contacts.find({.features = {}, .link = index, .part = part}) != nullptr) {
                continue;
            }
            const Row row = link->row(part, state.now);
            const double floor =
                row.gap > tautTolerance(row) ? 0 : std::min(row.gap, 0.0) - tautTolerance(row) / 4;
            guards.push_back({[=](Probe& probe) { return link->row(part, probe.instant()).gap - floor; }});
        }
    }
}

void watchSwitches(Probe& start, std::vector<Guard>& guards) {
    std::size_t count = 0;
    for (const double initial : start.switches()) {
        const std::size_t index = count++;
        for (const double sign : {1.0, -1.0}) {
            if (sign * initial >= 0) {
                guards.push_back(
                    {[=](Probe& probe) { return sign * probe.switches()[index]; }, {}, 1e-15, true});
            }
        }
    }
}

} // namespace

bool addForceGuards(const Model& model, const State& state, Probe& start, std::vector<Guard>& guards) {
    watchSlackLinks(model, state, guards);
    watchSwitches(start, guards);
    for (std::size_t index = 0; index < state.contacts.constraints.size(); ++index) {
        if (!watchConstraint(model, state, start, index, guards)) {
            return false;
        }
    }
    return true;
}

} // namespace windfall::physics
