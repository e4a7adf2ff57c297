#include "physics/soft/Particles.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// A flat cloth cannot billow as a real one does. Gusts that run across it stand in, and average 1.
double gustAt(Vec2 place, Vec2 wind, double time) {
    constexpr double wavesPerMetre = 0.8;
    const Vec2 downwind = unit(wind);
    const double along = dot(place, downwind) + 0.6 * cross(downwind, place) - 0.3 * length(wind) * time;
    return 1 + 0.9 * std::sin(2 * pi * wavesPerMetre * along);
}

} // namespace

void Particles::load(const Model& model, const SoftStates& states, double substepSeconds) {
    substep = substepSeconds;
    firstOfBody = {0};
    for (const auto& state : states.bodies) {
        firstOfBody.push_back(firstOfBody.back() + static_cast<int>(state->positions.size()));
    }
    for (std::vector<double>* list : {&x, &y, &lastX, &lastY, &inverseMasses, &dragShares}) {
        list->resize(firstOfBody.back());
    }
    for (std::size_t body = 0; body < states.bodies.size(); ++body) {
        const SoftBody& soft = model.softBodies[body];
        const SoftState& state = *states.bodies[body];
        const int size = soft.figure->size();
        for (int point = 0; point < std::ssize(state.positions); ++point) {
            const int index = firstOfBody[body] + point;
            const Vec2 halfMove = substep / 2 * state.velocities[point];
            x[index] = state.positions[point].x + halfMove.x;
            y[index] = state.positions[point].y + halfMove.y;
            lastX[index] = state.positions[point].x - halfMove.x;
            lastY[index] = state.positions[point].y - halfMove.y;
            inverseMasses[index] = point < size ? 1 / (soft.mass * soft.figure->points[point].massShare)
                                                : inverseMasses[index - size];
        }
        for (const int pin : state.pins) {
            inverseMasses[firstOfBody[body] + pin] = 0;
        }
    }
}

// Each point takes its share of the drag by mass, at its own speed.
double Particles::feelAir(const Model& model, double time, double step) {
    const Vec2 wind = model.world.wind;
    double power = 0;
    std::ranges::fill(dragShares, 0);
    for (std::size_t body = 0; body < model.softBodies.size(); ++body) {
        const SoftBody& soft = model.softBodies[body];
        if (soft.quadraticDrag == 0 && soft.linearDrag == 0) {
            continue;
        }
        const double quadratic = soft.quadraticDrag / soft.mass;
        const double linear = soft.linearDrag / soft.mass;
        const bool hasGusts = soft.isCloth() && wind != Vec2{};
        for (int point = firstOfBody[body]; point < firstOfBody[body + 1]; ++point) {
            const Vec2 throughAir = (1 / substep) * move(point) - wind;
            const double gust = hasGusts ? gustAt(at(point), wind, time + step / 2) : 1;
            const double rate = (quadratic > 0 ? gust * quadratic * length(throughAir) : 0) + linear; // 1/s
            dragShares[point] = std::min(rate * substep, 1.0);
            if (wind != Vec2{} && inverseMasses[point] > 0) {
                power -= dragShares[point] / (substep * inverseMasses[point]) * dot(throughAir, wind);
            }
        }
    }
    return power;
}

void Particles::fly(const World& world, int first, int count) {
    const Vec2 fall{0, -world.gravity * substep * substep};
    const Vec2 blown = substep * world.wind;
    for (int point = first; point < first + count; ++point) {
        const Vec2 next = move(point) + (fall + dragShares[point] * (blown - move(point)));
        lastX[point] = x[point];
        lastY[point] = y[point];
        if (inverseMasses[point] > 0) {
            x[point] += next.x;
            y[point] += next.y;
        }
    }
}

void Particles::store(int body, SoftState& state) const {
    const int first = firstOfBody[body];
    state.positions.resize(firstOfBody[body + 1] - first);
    state.velocities.resize(state.positions.size());
    for (int point = 0; point < std::ssize(state.positions); ++point) {
        state.positions[point] = 0.5 * (at(first + point) + last(first + point));
        state.velocities[point] = (1 / substep) * move(first + point);
    }
}

} // namespace windfall::physics
