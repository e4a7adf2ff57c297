#pragma once

#include "app/worker/Snapshot.h"
#include "physics/run/Simulation.h"

#include <array>

namespace windfall::app {

/// Finds one body's impacts, highest points, slips and stops, from looks at it that are close in time.
class EventWatch {
public:
    EventWatch(const physics::Simulation& simulation, const QString& body);

    /// Call it at every sample, and on both sides of every jump.
    std::optional<RunEvent> observe(const physics::Simulation& simulation);
    /// Looks without comparing, after a gap or a change from outside.
    void restart(const physics::Simulation& simulation) { m_last = motionOf(simulation); }

private:
    struct Motion {
        double time = 0;
        physics::Vec2 velocity;
        physics::Vec2 acceleration;
        bool isRough = false; ///< it comes from the fast solver, in which nothing is ever quite still

        [[nodiscard]] bool atRest() const;
    };

    [[nodiscard]] Motion motionOf(const physics::Simulation& simulation) const;
    static double timeOfTop(const Motion& before, const Motion& after);

    QString m_body;
    std::array<physics::Quantity, 5> m_quantities; ///< vx, vy, ax, ay and g
    Motion m_last;
};

} // namespace windfall::app
