#pragma once

#include "physics/run/State.h"

namespace windfall::physics {

/// The motion over a stretch of time in which no mode changes. Every sample is read from it, so sampling
/// cannot alter the motion.
struct Step {
    /// The variables: six for each free body, and then the tallies.
    enum BodyVariable { X, Y, Angle, Vx, Vy, Omega, PerBody };
    enum Tally { Heat, Work, FormulaBlend, TallyCount };
    /// A variable's change since the start: the coefficients of s, s², ... s⁵, where s = elapsed / span.
    using Curve = std::array<double, 5>;

    double span = 0;     ///< s
    double duration = 0; ///< s; less than the span if an event cuts it short
    double end = 0;      ///< the time at which it ends
    bool endsInEvent = false;
    std::vector<Curve> curves;
    /// An impulse step has no curves. It shows its start throughout, and then gives way to this. A step of
    /// the fast solver has none either, and shows what lies between the two.
    std::shared_ptr<const State> outcome;

    [[nodiscard]] double change(std::size_t variable, double elapsed) const;
    [[nodiscard]] double tally(Tally which, double elapsed) const;
    /// `instant` must hold the bodies that are not free, as a copy of the start does.
    void sample(const Model& model, const Instant& start, double elapsed, Instant& instant) const;
    /// The length of a body's path since the start.
    [[nodiscard]] double distance(const Model& model, const Instant& start, int body, double elapsed) const;
};

/// Sets the free bodies of `instant` to those of `start` plus change(variable), and completes it.
template <typename Changes>
void placeBodies(const Model& model, const Instant& start, Changes change, Instant& instant) {
    std::size_t first = 0;
    for (const int body : model.freeBodies) {
        const BodyState& from = start.bodies[body];
        BodyState& to = instant.bodies[body];
        to.position = from.position + Vec2{change(first + Step::X), change(first + Step::Y)};
        to.angle = from.angle + change(first + Step::Angle);
        to.velocity = from.velocity + Vec2{change(first + Step::Vx), change(first + Step::Vy)};
        to.omega = from.omega + change(first + Step::Omega);
        first += Step::PerBody;
    }
    model.complete(instant);
}

} // namespace windfall::physics
