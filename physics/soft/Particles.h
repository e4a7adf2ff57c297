#pragma once

#include "physics/soft/SoftState.h"

namespace windfall::physics {

/// The points of all soft bodies during one step. A point has no velocity of its own: Verlet's rule moves it
/// as far again as it last moved, so whatever shifts it also changes its speed. Like the rigid bodies, the
/// points run half a substep ahead.
struct Particles {
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> lastX;
    std::vector<double> lastY;
    std::vector<double> inverseMasses; ///< 1/kg; 0 for a pinned point
    std::vector<double> dragShares;    ///< of its motion through the air that a point loses in a substep
    std::vector<int> firstOfBody;
    double substep = 0; ///< s

    void load(const Model& model, const SoftStates& states, double substepSeconds);
    /// Sets the drag of a step that begins at `time`, and returns the power of the wind in watts.
    double feelAir(const Model& model, double time, double step);
    /// Verlet's rule, for `count` points from the first.
    void fly(const World& world, int first, int count);
    void store(int body, SoftState& state) const;

    [[nodiscard]] Vec2 at(int point) const { return {x[point], y[point]}; }
    [[nodiscard]] Vec2 last(int point) const { return {lastX[point], lastY[point]}; }
    /// In the latest substep.
    [[nodiscard]] Vec2 move(int point) const { return at(point) - last(point); }

    /// Shifts a point by an amount in kg·m.
    void push(int point, Vec2 amount) {
        x[point] += inverseMasses[point] * amount.x;
        y[point] += inverseMasses[point] * amount.y;
    }
    /// The same for its move alone, so that it stays where it is.
    void nudge(int point, Vec2 amount) {
        lastX[point] -= inverseMasses[point] * amount.x;
        lastY[point] -= inverseMasses[point] * amount.y;
    }
};

} // namespace windfall::physics
