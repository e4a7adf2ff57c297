#include "physics/collision/BroadPhase.h"
#include "physics/constraints/Speeds.h"
#include "physics/constraints/TouchChoice.h"
#include "physics/exact/Guards.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// How far each body's outline gets from where it starts, with room for what lies between the nodes.
std::vector<double> travelOver(const Model& model, std::span<Probe> nodes) {
    std::vector<double> travel(model.bodies.size());
    for (std::size_t body = 1; body < travel.size(); ++body) {
        const Shape& shape = model.bodies[body].shape;
        const Motion& start = nodes.front().instant().bodies[body];
        for (const Probe& node : nodes.subspan(1)) {
            const Motion& later = node.instant().bodies[body];
            const double turn = shape.form == Shape::Form::Circle ? 0 : std::abs(later.angle - start.angle);
            const double moved =
                length(later.position - start.position) + (turn > 0 ? turn * shape.reach : 0);
            travel[body] = std::max(travel[body], 1.3 * moved);
        }
    }
    return travel;
}

class TouchGuards {
public:
    TouchGuards(const Model& model, const State& state, const Touch& touch)
        : m_model(model), m_state(state), m_touch(touch),
          m_tolerance(touchTolerance(model, state.now, touch.features)) {}

    void addTo(std::vector<Guard>& guards) const {
        const Contacts& contacts = m_state.contacts;
        if (m_touch.gap > m_tolerance || m_touch.gap < -deepestTouch * m_tolerance) {
            guards.push_back(meeting(-roomToGraze()));
            // A body can glide onto the end of a track without any gap passing through 0.
            if (m_touch.margin < -m_tolerance &&
                (isTrack(m_touch.features.bodyA) || isTrack(m_touch.features.bodyB))) {
                guards.push_back(runningOn());
            }
            return;
        }
        if (std::ranges::find(contacts.passedOver, m_touch.features) != contacts.passedOver.end()) {
            // It may slip past the other corner. It counts again once it has come clear.
            guards.push_back(meeting(m_tolerance / 2));
            return;
        }
        if (contacts.find({Constraint::Source::Normal, m_touch.features}) == nullptr) {
            // One that has just bounced is back at 0 exactly. One that grazes along needs room for its drift.
            const bool bounced = normalRow(m_state.now, m_touch).rate(m_state.now) > closingSpeed;
            guards.push_back(meeting(std::min(m_touch.gap, 0.0) - (bounced ? 1e-5 : 0.25) * m_tolerance));
        }
        if (std::isfinite(m_touch.margin)) {
            guards.push_back(m_touch.margin >= -m_tolerance ? runningOff() : runningOn());
        }
    }

private:
    [[nodiscard]] bool isTrack(int body) const {
        return m_model.bodies[body].shape.form == Shape::Form::Track;
    }

    /// A ball that rolls over a seam grazes the corner there, and so does a box that glides onto a track.
    /// Drift must not make that a hit.
    [[nodiscard]] double roomToGraze() const {
        const FeaturePair& features = m_touch.features;
        if (m_model.bodies[features.bodyB].shape.features[features.featureB].isFlat()) {
            return isTrack(features.bodyA) ? 2 * m_tolerance : 0;
        }
        return 1e-3 * m_tolerance;
    }

    /// Wraps a function of the touch at a probe's instant.
    template <typename Function>
    [[nodiscard]] auto ofTouch(Function function) const {
        return [&model = m_model, features = m_touch.features, function](Probe& probe) {
            return function(touchOf(model, probe.instant(), features));
        };
    }

    [[nodiscard]] Guard meeting(double gap) const {
        return {ofTouch([gap](const Touch& touch) { return touch.smoothGap - gap; }),
                ofTouch([&model = m_model, &state = m_state, tolerance = m_tolerance](const Touch& touch) {
                    return isReal(model, state.contacts, touch, tolerance);
                })};
    }

    [[nodiscard]] Guard runningOff() const {
        return {
            ofTouch([tolerance = m_tolerance](const Touch& touch) { return touch.margin + 2 * tolerance; })};
    }

    [[nodiscard]] Guard runningOn() const {
        return {
            ofTouch([tolerance = m_tolerance](const Touch& touch) { return -tolerance / 2 - touch.margin; }),
            ofTouch([&model = m_model, &state = m_state, tolerance = m_tolerance](const Touch& touch) {
                return std::abs(touch.gap) <= deepestTouch * tolerance &&
                       isReal(model, state.contacts, touch, tolerance);
            })};
    }

    const Model& m_model;
    const State& m_state;
    const Touch& m_touch;
    double m_tolerance;
};

} // namespace

void addContactGuards(const Model& model, const State& state, std::span<Probe> nodes,
                      std::vector<Guard>& guards) {
    const std::vector<BodyPair>& pressed = state.contacts.bumpers;
    for (const BodyPair pair : pressed) {
        guards.push_back({[&model, pair](Probe& probe) {
            return Bumper(model, probe.instant(), pair).depth + 2 * Bumper::reach;
        }});
    }
    const std::vector<double> travel = travelOver(model, nodes);
    for (const BodyPair pair : nearPairs(model, state.now, travel)) {
        if (std::ranges::find(pressed, pair) != pressed.end()) {
            continue;
        }
        for (const Touch& touch : nearTouches(model, state.now, pair, travel[pair.a] + travel[pair.b])) {
            TouchGuards(model, state, touch).addTo(guards);
        }
    }
}

} // namespace windfall::physics
