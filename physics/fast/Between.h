#pragma once

#include "physics/run/Frame.h"
#include "physics/run/State.h"

namespace windfall::physics {

/// An instant within a step of the fast solver, from the states at its two ends. Free flight is exact.
class Between {
public:
    /// With `from` and `to` the same state, it shows that.
    Between(const Model& model, const State& from, const State& to, double elapsed);

    /// `instant` must hold the bodies as the step began, and the time to show.
    void placeBodies(Instant& instant) const;
    [[nodiscard]] double blend(double first, double last) const { return first + m_share * (last - first); }
    [[nodiscard]] SoftTotals totalsOf(int softBody) const;
    [[nodiscard]] std::vector<SoftFrame> softFrames() const;

private:
    [[nodiscard]] SoftFrame frameOf(int softBody) const;
    [[nodiscard]] Vec2 position(Vec2 first, Vec2 last, Vec2 changeOfVelocity) const;

    const Model& m_model;
    const State& m_from;
    const State& m_to;
    double m_span;  ///< s
    double m_share; ///< of the span
};

} // namespace windfall::physics
