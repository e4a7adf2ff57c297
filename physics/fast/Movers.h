#pragma once

#include "physics/fast/Lanes.h"
#include "physics/run/State.h"

namespace windfall::physics {

inline Quad quadOf(Vec2 linear, double angular) {
    return Quad{static_cast<float>(linear.x), static_cast<float>(linear.y), static_cast<float>(angular), 0};
}

inline Vec2 linearOf(Quad quad) {
    return {quad[0], quad[1]};
}

inline float sumOf(Quad quad) {
    return quad[0] + quad[1] + quad[2];
}

/// The rigid bodies during one step. Floats are enough, since positions count from where the step began.
///
/// The scheme is leapfrog: positions run half a substep ahead of velocities, so a steady force is followed
/// exactly. Each substep is kick(), the constraints, drift(), the constraints again, and then book().
struct Movers {
    std::vector<Quad> velocities;
    std::vector<Quad> shifts;   ///< since the step began
    std::vector<Quad> inverses; ///< of mass, mass and inertia, in the crowd's unit of mass
    std::vector<Quad> gains;    ///< the velocity that gravity and other laws add in a substep
    double massUnit = 1;        ///< kg
    double substep = 0;         ///< s

    /// It starts with the gains of gravity alone.
    void load(const Model& model, const State& state, double substepSeconds);

    /// In m/s. What slips more slowly than this may be only the error of a substep, and has static friction.
    [[nodiscard]] double leastSliding() const { return 1.2 * substep; }

    void beginSubstep();
    /// Adds a share of the gains.
    void kick(float share);
    /// Marks the velocities from which the constraints start.
    void beginConstraints();
    /// Applies all that the constraints did in the last substep again, as their first guess. That is much
    /// less work than applying each one's impulse.
    void repeatConstraints();
    void drift();
    void endConstraints();
    /// The work that all but the laws have done on the free bodies in this substep, in joules.
    [[nodiscard]] double constraintWork() const;

    /// Moves the free bodies of `instant` from those of `start` to where the solver has them, which is half a
    /// substep ahead.
    void showAhead(const Model& model, const Instant& start, Instant& instant) const;
    /// Ends the step, in a state that is as it began but for its time.
    void store(const Model& model, State& state) const;

private:
    std::vector<Quad> m_masses;
    std::vector<Quad> m_atSubstepStart;
    std::vector<Quad> m_unconstrained;
    std::vector<Quad> m_constraintChanges;
};

} // namespace windfall::physics
