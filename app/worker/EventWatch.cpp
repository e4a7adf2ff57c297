#include "app/worker/EventWatch.h"

#include <utility>

namespace windfall::app {
namespace {

constexpr double nothing = 1e-7;        ///< m/s or m/s²
constexpr double roughRest = 1e-3;      ///< m/s
constexpr double gentlestImpact = 0.05; ///< m/s; the last tiny bounces are not worth a stop

} // namespace

EventWatch::EventWatch(const physics::Simulation& simulation, const QString& body) : m_body(body) {
    const std::string id = body.toStdString();
    m_quantities = {simulation.quantity(id + ".vx"), simulation.quantity(id + ".vy"),
                    simulation.quantity(id + ".ax"), simulation.quantity(id + ".ay"),
                    simulation.quantity("world.gravity")};
    restart(simulation);
}

bool EventWatch::Motion::atRest() const {
    if (isRough) {
        return length(velocity) < roughRest && length(acceleration) < 100 * roughRest;
    }
    return length(velocity) < nothing && length(acceleration) < nothing;
}

EventWatch::Motion EventWatch::motionOf(const physics::Simulation& simulation) const {
    return {simulation.time(),
            {simulation.read(m_quantities[0]), simulation.read(m_quantities[1])},
            {simulation.read(m_quantities[2]), simulation.read(m_quantities[3])},
            simulation.fast()};
}

std::optional<RunEvent> EventWatch::observe(const physics::Simulation& simulation) {
    using Kind = RunEvent::Kind;
    const Motion now = motionOf(simulation);
    const Motion before = std::exchange(m_last, now);
    if (now.time == before.time && length(now.velocity - before.velocity) > gentlestImpact) {
        return RunEvent{now.time, Kind::Impact, m_body, before.velocity};
    }
    if (before.atRest() != now.atRest()) {
        return now.atRest() ? RunEvent{now.time, Kind::Stop, m_body}
                            : RunEvent{before.time, Kind::Slip, m_body};
    }
    // An orbit, or a view from above, has no “up”. In a crowd, only the top of a flight counts.
    const double gravity = simulation.read(m_quantities[4]);
    const double leastFall = now.isRough ? gravity / 2 : nothing;
    if (gravity > 0 && (now.time > before.time || before.velocity.y < nothing) && before.velocity.y > 0 &&
        now.velocity.y <= 0 && now.acceleration.y < -leastFall) {
        return RunEvent{timeOfTop(before, now), Kind::Top, m_body};
    }
    return std::nullopt;
}

/// The root of the cubic that matches vy and ay at both ends, by bisection.
double EventWatch::timeOfTop(const Motion& before, const Motion& after) {
    const double span = after.time - before.time;
    const auto upwardSpeed = [&](double s) {
        const double r = 1 - s;
        return r * r * ((1 + 2 * s) * before.velocity.y + s * span * before.acceleration.y) +
               s * s * ((1 + 2 * r) * after.velocity.y - r * span * after.acceleration.y);
    };
    double low = 0;
    double high = 1;
    for (int i = 0; i < 50; ++i) {
        const double middle = (low + high) / 2;
        (upwardSpeed(middle) > 0 ? low : high) = middle;
    }
    return before.time + low * span;
}

} // namespace windfall::app
