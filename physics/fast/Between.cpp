#include "physics/fast/Between.h"

#include <algorithm>

namespace windfall::physics {
namespace {

std::vector<float> tensionsOf(const std::vector<double>& squares) {
    std::vector<float> tensions(squares.size());
    std::ranges::transform(squares, tensions.begin(), [](double square) {
        return square < 0 ? SoftFrame::noThread : std::sqrt(static_cast<float>(square));
    });
    return tensions;
}

} // namespace

Between::Between(const Model& model, const State& from, const State& to, double elapsed)
    : m_model(model), m_from(from), m_to(to), m_span(to.now.time - from.now.time),
      m_share(m_span > 0 ? elapsed / m_span : 0) {}

Vec2 Between::position(Vec2 first, Vec2 last, Vec2 changeOfVelocity) const {
    return first + m_share * (last - first) - m_share * (1 - m_share) * m_span / 2 * changeOfVelocity;
}

void Between::placeBodies(Instant& instant) const {
    constexpr double mostSteady = 100; // m/s²; a greater change of velocity was a blow
    const Vec2 fall{0, -m_model.world.gravity * m_span};
    for (const int body : m_model.freeBodies) {
        const Motion& first = m_from.now.bodies[body];
        const Motion& last = m_to.now.bodies[body];
        // A ball that bounces is never seen at rest halfway, so a blow comes all at once.
        const Vec2 pushed = last.velocity - first.velocity - fall;
        const bool isBlow = dot(pushed, pushed) > mostSteady * mostSteady * m_span * m_span;
        const double pushedShare = isBlow ? std::round(m_share) : m_share;
        Motion& motion = instant.bodies[body];
        motion.position = position(first.position, last.position, isBlow ? fall : fall + pushed);
        motion.velocity = first.velocity + m_share * fall + pushedShare * pushed;
        motion.angle = blend(first.angle, last.angle);
        motion.omega = first.omega + pushedShare * (last.omega - first.omega);
    }
    m_model.complete(instant);
}

SoftTotals Between::totalsOf(int softBody) const {
    const SoftTotals& first = m_from.soft.bodies[softBody]->totals;
    const SoftTotals& last = m_to.soft.bodies[softBody]->totals;
    SoftTotals totals = first;
    totals.centre = position(first.centre, last.centre, last.velocity - first.velocity);
    totals.velocity += m_share * (last.velocity - first.velocity);
    totals.wobble = blend(first.wobble, last.wobble);
    totals.elastic = blend(first.elastic, last.elastic);
    totals.tension = blend(first.tension, last.tension);
    return totals;
}

std::vector<SoftFrame> Between::softFrames() const {
    std::vector<SoftFrame> frames;
    frames.reserve(m_model.softBodies.size());
    for (int body = 0; body < std::ssize(m_model.softBodies); ++body) {
        frames.push_back(frameOf(body));
    }
    return frames;
}

SoftFrame Between::frameOf(int softBody) const {
    const SoftState& first = *m_from.soft.bodies[softBody];
    const SoftState& last = *m_to.soft.bodies[softBody];
    const SoftTotals totals = totalsOf(softBody);
    SoftFrame frame{totals.centre, totals.velocity,         first.positions,
                    first.pins,    tensionsOf(last.across), tensionsOf(last.down)};
    for (std::size_t point = 0; point < frame.points.size(); ++point) {
        frame.points[point] += m_share * (last.positions[point] - first.positions[point]);
    }
    return frame;
}

} // namespace windfall::physics
