#include "physics/soft/Skeleton.h"

#include "physics/collision/Collider.h"

#include <array>

namespace windfall::physics {
namespace {

/// A rule on three points: how its value changes as each moves.
struct Gradient {
    std::array<int, 3> points;
    std::array<Vec2, 3> slopes;

    /// What must be pushed along each slope to change the value by `change`.
    [[nodiscard]] double amountFor(double change, const Particles& particles) const {
        double response = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            response += particles.inverseMasses[points[corner]] * dot(slopes[corner], slopes[corner]);
        }
        return response > 0 ? change / response : 0;
    }

    void change(double by, Particles& particles) const {
        const double amount = amountFor(by, particles);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            particles.push(points[corner], amount * slopes[corner]);
        }
    }
};

Gradient bendOf(const Figure::Hinge& hinge, int first, const Particles& particles) {
    const auto slopeOf = [&](int from, int to) {
        const Vec2 limb = particles.at(first + to) - particles.at(first + from);
        return (1 / std::max(dot(limb, limb), 1e-12)) * perpendicular(limb);
    };
    const Vec2 before = slopeOf(hinge.before, hinge.at);
    const Vec2 after = slopeOf(hinge.at, hinge.after);
    return {{first + hinge.before, first + hinge.at, first + hinge.after}, {before, -before - after, after}};
}

} // namespace

Skeleton::Skeleton(const SoftBody& soft, double substep)
    : m_give(1 / (soft.stiffness * substep * substep)), m_substep(substep), m_size(soft.figure->size()) {
    const Figure& figure = *soft.figure;
    // Each stick has the same share of critical damping, so that a soft figure wobbles as many times as a
    // stiff one rings.
    const double dashpot = 0.3 * std::sqrt(soft.stiffness * soft.mass / figure.size()); // N·s/m
    m_dampingGive = 1 / (dashpot * substep);
    for (const Figure::Edge stick : figure.sticks) {
        m_sticks.push_back({stick, figure.restLength(stick)});
    }
    for (const Figure::Hinge& hinge : figure.hinges) {
        m_hinges.push_back(
            {hinge, heading((hinge.least + hinge.most) / 2), std::cos((hinge.most - hinge.least) / 2)});
    }
    constexpr double flattest = 0.35; // of its area at rest
    for (const Figure::Triangle triangle : figure.triangles) {
        const Vec2 a = figure.points[triangle.a].position;
        const double twiceArea =
            cross(figure.points[triangle.b].position - a, figure.points[triangle.c].position - a);
        m_triangles.push_back({triangle, flattest * twiceArea});
    }
}

void Skeleton::damp(int first, int end, Particles& particles) const {
    forEach(m_sticks, first, end, [&](const Stick& stick, int copy) {
        const int a = copy + stick.a;
        const int b = copy + stick.b;
        const Vec2 now = particles.at(b) - particles.at(a);
        const Vec2 before = particles.last(b) - particles.last(a);
        // Along the stick as it lay halfway through the move, turning does not count as stretching.
        const Vec2 along = now + before;
        const double response = particles.inverseMasses[a] + particles.inverseMasses[b] + m_dampingGive;
        const Vec2 amount = dot(now - before, along) / (response * dot(along, along) + 1e-30) * along;
        particles.nudge(a, amount);
        particles.nudge(b, -amount);
    });
}

void Skeleton::rubJoints(int first, int end, double seconds, Particles& particles) const {
    constexpr double friction = 8; // 1/s
    forEach(m_hinges, first, end, [&](const Hinge& hinge, int copy) {
        const Gradient bend = bendOf(hinge, copy, particles);
        double turned = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            turned += dot(bend.slopes[corner], particles.move(bend.points[corner]));
        }
        const double amount = bend.amountFor(-friction * seconds * turned, particles);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            particles.nudge(bend.points[corner], amount * bend.slopes[corner]);
        }
    });
}

void Skeleton::limit(const Hinge& hinge, int first, Particles& particles) const {
    const Vec2 at = particles.at(first + hinge.at);
    const Vec2 bend =
        turnedBack(particles.at(first + hinge.after) - at, at - particles.at(first + hinge.before));
    const Vec2 fromMiddle = turnedBack(bend, hinge.middle);
    // Comparing signed squares saves a square root.
    if (fromMiddle.x * std::abs(fromMiddle.x) >= hinge.cosine * std::abs(hinge.cosine) * dot(bend, bend)) {
        return;
    }
    const double angle = std::atan2(fromMiddle.y, fromMiddle.x);
    const double half = (hinge.most - hinge.least) / 2;
    const double fastest = 200 * m_substep; // rad; faster would fling the limb
    bendOf(hinge, first, particles)
        .change(std::clamp(std::clamp(angle, -half, half) - angle, -fastest, fastest), particles);
}

void Skeleton::enforce(int first, int end, Particles& particles) const {
    forEach(m_sticks, first, end, [&](const Stick& stick, int copy) {
        const int a = copy + stick.a;
        const int b = copy + stick.b;
        const Vec2 along = particles.at(b) - particles.at(a);
        const double span = length(along);
        const double response = particles.inverseMasses[a] + particles.inverseMasses[b] + m_give;
        const Vec2 amount = (span - stick.length) / (response * span + 1e-30) * along;
        particles.push(a, amount);
        particles.push(b, -amount);
    });
    forEach(m_hinges, first, end, [&](const Hinge& hinge, int copy) { limit(hinge, copy, particles); });
    forEach(m_triangles, first, end, [&](const Triangle& triangle, int copy) {
        const Vec2 a = particles.at(copy + triangle.a);
        const Vec2 b = particles.at(copy + triangle.b);
        const Vec2 c = particles.at(copy + triangle.c);
        if (const double lack = triangle.leastTwiceArea - cross(b - a, c - a); lack > 0) {
            Gradient{{copy + triangle.a, copy + triangle.b, copy + triangle.c},
                     {perpendicular(c - b), perpendicular(a - c), perpendicular(b - a)}}
                .change(lack, particles);
        }
    });
}

} // namespace windfall::physics
