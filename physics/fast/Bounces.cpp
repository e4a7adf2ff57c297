#include "physics/fast/Bounces.h"

namespace windfall::physics {
namespace {

/// A direction at a point of contact.
struct Axis {
    int a;
    int b;
    Quad onA; ///< the force and torque of a unit impulse
    Quad onB;

    Axis(const ContactPoint& point, Quad arms, float x, float y)
        : a(point.a), b(point.b), onA{x, y, arms[ContactPoint::ArmAX] * y - arms[ContactPoint::ArmAY] * x, 0},
          onB{-x, -y, arms[ContactPoint::ArmBY] * x - arms[ContactPoint::ArmBX] * y, 0} {}

    static Axis normalOf(const ContactPoint& point, Quad arms) {
        return {point, arms, point.line[ContactPoint::NormalX], point.line[ContactPoint::NormalY]};
    }
    static Axis tangentOf(const ContactPoint& point, Quad arms) {
        return {point, arms, -point.line[ContactPoint::NormalY], point.line[ContactPoint::NormalX]};
    }

    [[nodiscard]] float of(const std::vector<Quad>& quads) const {
        return sumOf(onA * quads[a] + onB * quads[b]);
    }
    [[nodiscard]] float mass(const Movers& movers) const {
        return 1 / sumOf(onA * onA * movers.inverses[a] + onB * onB * movers.inverses[b]);
    }
    /// Returns the work of the bodies that are not free.
    float apply(float impulse, Movers& movers) const {
        float work = 0;
        for (const auto& [body, push] : {std::pair{a, onA}, std::pair{b, onB}}) {
            movers.velocities[body] += impulse * push * movers.inverses[body];
            work -= movers.inverses[body][0] == 0 ? impulse * sumOf(push * movers.velocities[body]) : 0;
        }
        return work;
    }
};

/// Where a patch strikes: between those of its points that do, nearer to the faster.
std::optional<Quad> strikingArms(std::span<const ContactPoint> patch, float leastSpeed,
                                 const Movers& movers) {
    const auto substep = static_cast<float>(movers.substep);
    Quad arms{};
    float weights = 0;
    for (const ContactPoint& point : patch) {
        const Axis normal = Axis::normalOf(point, point.arms);
        const float closing = -normal.of(movers.velocities);
        if (closing > leastSpeed &&
            point.line[ContactPoint::Gap] + normal.of(movers.shifts) < substep * (closing + leastSpeed)) {
            arms += closing * point.arms;
            weights += closing;
        }
    }
    return weights > 0 ? std::optional(arms / weights) : std::nullopt;
}

/// Returns the work from outside.
float strike(const ContactPoint& point, Quad arms, Movers& movers) {
    const Axis normal = Axis::normalOf(point, arms);
    const float impulse =
        -(1 + point.law[ContactPoint::Restitution]) * normal.mass(movers) * normal.of(movers.velocities);
    const float work = normal.apply(impulse, movers);

    const Axis tangent = Axis::tangentOf(point, arms);
    const float belt = point.line[ContactPoint::BeltSpeed];
    const float limit = point.law[ContactPoint::KineticFriction] * std::abs(impulse);
    const float friction =
        std::clamp(tangent.mass(movers) * (belt - tangent.of(movers.velocities)), -limit, limit);
    return work + tangent.apply(friction, movers) + friction * belt;
}

bool sharePatch(const ContactPoint& first, const ContactPoint& second) {
    return first.a == second.a && first.b == second.b && first.normal() == second.normal();
}

} // namespace

void Bounces::load(std::span<const ContactPoint> points) {
    m_patches.clear();
    for (std::size_t index = 0; index < points.size(); ++index) {
        const ContactPoint& point = points[index];
        if (point.law[ContactPoint::Restitution] == 0 || point.forces[ContactPoint::Normal] > 0) {
            continue;
        }
        const bool joinsLast = index > 0 && !m_patches.empty() &&
                               &m_patches.back().back() == &points[index - 1] &&
                               sharePatch(point, points[index - 1]);
        if (joinsLast) {
            m_patches.back() = {m_patches.back().data(), m_patches.back().size() + 1};
        } else {
            m_patches.push_back(points.subspan(index, 1));
        }
    }
}

double Bounces::resolve(double leastSpeed, Movers& movers) const {
    // One bounce may cause the next. What is left after these passes is inelastic.
    constexpr int mostPasses = 8;
    double work = 0;
    bool hasStruck = true;
    for (int pass = 0; hasStruck && pass < mostPasses; ++pass) {
        hasStruck = false;
        for (const std::span<const ContactPoint> patch : m_patches) {
            if (const std::optional<Quad> arms =
                    strikingArms(patch, static_cast<float>(leastSpeed), movers)) {
                work += strike(patch.front(), *arms, movers);
                hasStruck = true;
            }
        }
    }
    return work * movers.massUnit;
}

} // namespace windfall::physics
