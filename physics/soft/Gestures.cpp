#include "physics/soft/Gestures.h"

#include "physics/soft/Nearest.h"
#include "physics/soft/Segment.h"

namespace windfall::physics {
namespace {

struct NearestPart : Nearest {
    int body = 0;
};

NearestPart nearestTo(const Model& model, const SoftStates& states, Vec2 place) {
    NearestPart nearest;
    for (int body = 0; body < std::ssize(states.bodies); ++body) {
        const Nearest own = nearestOn(*model.softBodies[body].figure, states.bodies[body]->positions, place);
        nearest = own.distance < nearest.distance ? NearestPart{own, body} : nearest;
    }
    return nearest;
}

/// A cloth is held by all its points within a radius, since one alone would tear out.
std::vector<int> pointsRound(const SoftBody& soft, const SoftState& state, int middle, double radius) {
    if (!soft.isCloth()) {
        return {middle};
    }
    std::vector<int> points;
    for (int point = 0; point < std::ssize(state.positions); ++point) {
        if (length(state.positions[point] - state.positions[middle]) <= radius) {
            points.push_back(point);
        }
    }
    return points;
}

void grab(const Model& model, const Gesture& gesture, SoftStates& states) {
    states.hold = {};
    const NearestPart nearest = nearestTo(model, states, gesture.to);
    if (nearest.distance > gesture.reach) {
        return;
    }
    const SoftState& state = *states.bodies[nearest.body];
    SoftHold hold{nearest.body,
                  pointsRound(model.softBodies[nearest.body], state, nearest.point, 1.5 * gesture.reach)};
    for (const int point : hold.points) {
        hold.target += state.positions[point] / static_cast<double>(hold.points.size());
    }
    hold.offset = hold.target - gesture.to;
    states.hold = std::move(hold);
}

template <typename Edit>
void edit(const Model& model, int body, SoftStates& states, Edit change) {
    auto state = std::make_shared<SoftState>(*states.bodies[body]);
    change(model.softBodies[body], *state);
    for (const int pin : state->pins) {
        state->velocities[pin] = {};
    }
    state->addUp(model.softBodies[body]);
    states.bodies[body] = std::move(state);
}

void togglePins(const Model& model, const Gesture& gesture, SoftStates& states) {
    const NearestPart nearest = nearestTo(model, states, gesture.to);
    if (nearest.distance > gesture.reach) {
        return;
    }
    edit(model, nearest.body, states, [&](const SoftBody& soft, SoftState& state) {
        const auto isNear = [&](int pin) {
            return pin == nearest.point || length(state.positions[pin] - gesture.to) <= gesture.reach;
        };
        if (std::erase_if(state.pins, isNear) == 0) {
            for (const int point : pointsRound(soft, state, nearest.point, gesture.reach / 2)) {
                state.pins.push_back(point);
            }
        }
    });
}

void swish(const Gesture& gesture, SoftState& state) {
    constexpr double fastest = 6; // m/s; a flick of the mouse is much faster than a hand
    const Vec2 velocity = std::min(fastest, length(gesture.velocity)) * unit(gesture.velocity);
    for (std::size_t point = 0; point < state.positions.size(); ++point) {
        const double away =
            Segment{gesture.from, gesture.to}.distanceTo(state.positions[point]) / gesture.reach;
        if (away < 1) {
            const double grip = (1 - away * away) * (1 - away * away);
            state.velocities[point] += grip * (velocity - state.velocities[point]);
        }
    }
}

void cut(const Gesture& gesture, const SoftBody& soft, SoftState& state) {
    const Segment blade{gesture.from, gesture.to};
    const auto cutAlong = [&](std::vector<double>& threads, int stride) {
        for (int point = 0; point < std::ssize(threads); ++point) {
            if (threads[point] >= 0 &&
                blade.crosses({state.positions[point], state.positions[point + stride]})) {
                threads[point] = SoftState::noThread;
            }
        }
    };
    cutAlong(state.across, 1);
    cutAlong(state.down, soft.figure->columns);
}

} // namespace

void applyGesture(const Model& model, const Gesture& gesture, SoftStates& states) {
    switch (gesture.kind) {
    case Gesture::Kind::Grab:
        grab(model, gesture, states);
        return;
    case Gesture::Kind::Pull:
        states.hold.target = gesture.to + states.hold.offset;
        return;
    case Gesture::Kind::LetGo:
        states.hold = {};
        return;
    case Gesture::Kind::Pin:
        togglePins(model, gesture, states);
        return;
    case Gesture::Kind::Swish:
    case Gesture::Kind::Cut:
        break;
    }
    for (int body = 0; body < std::ssize(states.bodies); ++body) {
        edit(model, body, states, [&](const SoftBody& soft, SoftState& state) {
            gesture.kind == Gesture::Kind::Cut ? cut(gesture, soft, state) : swish(gesture, state);
        });
    }
}

} // namespace windfall::physics
