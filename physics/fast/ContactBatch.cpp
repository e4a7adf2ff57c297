#include "physics/fast/ContactBatch.h"

namespace windfall::physics {
namespace {

constexpr Lanes zero{};

Lanes inverseOf(Lanes values) {
    return values > zero ? 1 / values : zero;
}

Lanes within(Lanes values, Lanes limit) {
    return greater(lesser(values, limit), -limit);
}

/// The velocities, or the shifts, of a batch's bodies.
struct Ends {
    QuadLanes a;
    QuadLanes b;

    Ends(const ContactBatch& batch, const Quad* quads)
        : a(gather(quads, batch.a)), b(gather(quads, batch.b)) {}

    void store(const ContactBatch& batch, Quad* quads) {
        a.fourth = b.fourth = zero;
        scatter(a, quads, batch.a);
        scatter(b, quads, batch.b);
    }

    [[nodiscard]] Lanes along(Lanes x, Lanes y, const ContactBatch::Direction& direction) const {
        return (x * (a.x - b.x) + y * (a.y - b.y)) + (direction.leverA * a.turn - direction.leverB * b.turn);
    }
    [[nodiscard]] Lanes alongNormal(const ContactBatch& batch) const {
        return along(batch.normalX, batch.normalY, batch.normal);
    }
    [[nodiscard]] Lanes slip(const ContactBatch& batch) const {
        return along(-batch.normalY, batch.normalX, batch.tangent) - batch.beltSpeed;
    }

    void push(const ContactBatch& batch, Lanes x, Lanes y, const ContactBatch::Direction& direction,
              Lanes impulse) {
        a.x += batch.inverseMassA * x * impulse;
        a.y += batch.inverseMassA * y * impulse;
        a.turn += batch.inverseInertiaA * direction.leverA * impulse;
        b.x -= batch.inverseMassB * x * impulse;
        b.y -= batch.inverseMassB * y * impulse;
        b.turn -= batch.inverseInertiaB * direction.leverB * impulse;
    }
    void pushAlongNormal(const ContactBatch& batch, Lanes impulse) {
        push(batch, batch.normalX, batch.normalY, batch.normal, impulse);
    }
    void pushAlongTangent(const ContactBatch& batch, Lanes impulse) {
        push(batch, -batch.normalY, batch.normalX, batch.tangent, impulse);
    }
    void twist(const ContactBatch& batch, Lanes impulse) {
        a.turn += batch.inverseInertiaA * impulse;
        b.turn -= batch.inverseInertiaB * impulse;
    }
};

void prepareDirection(const ContactBatch& batch, const QuadLanes& arms, Lanes x, Lanes y, Lanes impulse,
                      ContactBatch::Direction& direction) {
    direction.leverA = arms.x * y - arms.y * x;
    direction.leverB = arms.turn * y - arms.fourth * x;
    direction.mass = inverseOf(batch.inverseMassA + batch.inverseMassB +
                               batch.inverseInertiaA * direction.leverA * direction.leverA +
                               batch.inverseInertiaB * direction.leverB * direction.leverB);
    direction.impulse = impulse;
}

/// Sets the normal impulse to `wanted`, or to 0 where that would pull.
void press(ContactBatch& batch, Lanes wanted, Ends& ends) {
    const Lanes impulse = greater(wanted, zero);
    ends.pushAlongNormal(batch, impulse - batch.normal.impulse);
    batch.normal.impulse = impulse;
}

void grip(ContactBatch& batch, bool rolls, Ends& ends) {
    const Lanes friction = within(batch.tangent.impulse - batch.tangent.mass * ends.slip(batch),
                                  batch.friction * batch.normal.impulse);
    ends.pushAlongTangent(batch, friction - batch.tangent.impulse);
    batch.tangent.impulse = friction;
    if (rolls) {
        const Lanes torque = within(batch.rollingImpulse - batch.rollingMass * (ends.a.turn - ends.b.turn),
                                    batch.rollingLever * batch.normal.impulse);
        ends.twist(batch, torque - batch.rollingImpulse);
        batch.rollingImpulse = torque;
    }
}

} // namespace

WINDFALL_VECTORISED void prepareBatches(std::span<ContactBatch> batches, const ContactPoint* points,
                                        const Movers& movers) {
    const auto leastSliding = static_cast<float>(movers.leastSliding());
    const auto substep = static_cast<float>(movers.substep);
    for (ContactBatch& batch : batches) {
        const auto gathered = [&](Quad ContactPoint::* member) {
            return gather([&](int lane) { return points[batch.points[lane]].*member; });
        };
        for (int lane = 0; lane < laneCount; ++lane) {
            batch.a[lane] = points[batch.points[lane]].a;
            batch.b[lane] = points[batch.points[lane]].b;
        }
        const Ends inverses(batch, movers.inverses.data());
        batch.inverseMassA = inverses.a.x;
        batch.inverseMassB = inverses.b.x;
        batch.inverseInertiaA = inverses.a.turn;
        batch.inverseInertiaB = inverses.b.turn;

        const auto [normalX, normalY, gap, beltSpeed] = gathered(&ContactPoint::line);
        const auto [normalForce, frictionForce, rollingTorque, unused] = gathered(&ContactPoint::forces);
        const QuadLanes arms = gathered(&ContactPoint::arms);
        batch.normalX = normalX;
        batch.normalY = normalY;
        batch.startGap = gap;
        batch.beltSpeed = beltSpeed;
        prepareDirection(batch, arms, normalX, normalY, substep * normalForce, batch.normal);
        prepareDirection(batch, arms, -normalY, normalX, substep * frictionForce, batch.tangent);

        const auto [still, sliding, rollingLever, restitution] = gathered(&ContactPoint::law);
        const Lanes slip = Ends(batch, movers.velocities.data()).slip(batch);
        batch.friction = slip * slip > leastSliding * leastSliding ? sliding : still;
        batch.rollingLever = rollingLever;
        batch.rollingMass = inverseOf(batch.inverseInertiaA + batch.inverseInertiaB);
        batch.rollingImpulse = rollingLever > zero ? substep * rollingTorque : zero;
    }
}

WINDFALL_VECTORISED void applyBatches(std::span<const ContactBatch> batches, Movers& movers) {
    Quad* const velocities = movers.velocities.data();
    for (const ContactBatch& batch : batches) {
        Ends ends(batch, velocities);
        ends.pushAlongNormal(batch, batch.normal.impulse);
        ends.pushAlongTangent(batch, batch.tangent.impulse);
        ends.twist(batch, batch.rollingImpulse);
        ends.store(batch, velocities);
    }
}

WINDFALL_VECTORISED void pushBatches(std::span<ContactBatch> batches, const Softness& softness, bool rolls,
                                     Movers& movers) {
    const auto perSubstep = static_cast<float>(1 / movers.substep);
    const auto gapRate = static_cast<float>(softness.gapRate);
    const auto rateShare = static_cast<float>(softness.rateShare);
    const auto keptShare = static_cast<float>(1 - softness.impulseShare);
    const Lanes fastest = zero + static_cast<float>(fastestCorrection);
    Quad* const velocities = movers.velocities.data();
    const Quad* const shifts = movers.shifts.data();
    for (ContactBatch& batch : batches) {
        const Lanes gap = batch.startGap + Ends(batch, shifts).alongNormal(batch);
        batch.gap = gap;
        Ends ends(batch, velocities);
        const Lanes rate = ends.alongNormal(batch);
        // Across a gap, the bodies may just meet by the end of the substep.
        const Lanes apart = batch.normal.impulse - batch.normal.mass * (rate + perSubstep * gap);
        const Lanes overlapping = keptShare * batch.normal.impulse -
                                  batch.normal.mass * (rateShare * rate + greater(gapRate * gap, -fastest));
        press(batch, gap > zero ? apart : overlapping, ends);
        grip(batch, rolls, ends);
        ends.store(batch, velocities);
    }
}

WINDFALL_VECTORISED void relaxBatches(std::span<ContactBatch> batches, bool rolls, Movers& movers) {
    const auto perSubstep = static_cast<float>(1 / movers.substep);
    Quad* const velocities = movers.velocities.data();
    for (ContactBatch& batch : batches) {
        Ends ends(batch, velocities);
        const Lanes excess = ends.alongNormal(batch) + perSubstep * greater(batch.gap, zero);
        press(batch, batch.normal.impulse - batch.normal.mass * excess, ends);
        grip(batch, rolls, ends);
        ends.store(batch, velocities);
    }
}

} // namespace windfall::physics
