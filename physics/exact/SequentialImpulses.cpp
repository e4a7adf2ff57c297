#include "physics/exact/SequentialImpulses.h"

#include <algorithm>

namespace windfall::physics {

double allowedImpulse(const Constraint& constraint, const Row& row, std::span<const double> impulses,
                      double wanted) {
    if (constraint.kind == RowKind::Equality || constraint.heldToTrack) {
        return wanted;
    }
    if (constraint.kind == RowKind::Unilateral) {
        return std::max(wanted, 0.0);
    }
    double pressing = row.load;
    for (const int presser : constraint.pressedBy) {
        pressing += presser >= 0 ? std::abs(impulses[presser]) : 0;
    }
    const double limit = constraint.coefficient() * pressing;
    return std::clamp(wanted, -limit, limit);
}

void relaxImpulses(const Model& model, std::span<const Constraint> constraints, std::span<const Row> rows,
                   std::span<const double> wantedRates, std::span<double> impulses, Instant& instant) {
    constexpr std::size_t rowVisits = 20'000;
    constexpr double closeEnough = 1e-7; // of the largest change that an impulse makes
    const std::size_t sweeps =
        std::clamp<std::size_t>(rowVisits / std::max<std::size_t>(rows.size(), 1), 8, 300);

    std::vector<double> responses;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        responses.push_back(coupling(model, rows[index], rows[index]));
        applyImpulse(model, rows[index], impulses[index], instant);
    }
    for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
        double largest = 0;
        double largestChange = 0;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (responses[index] == 0) {
                continue;
            }
            const double shortfall = wantedRates[index] - rows[index].rate(instant);
            const double impulse = allowedImpulse(constraints[index], rows[index], impulses,
                                                  impulses[index] + shortfall / responses[index]);
            applyImpulse(model, rows[index], impulse - impulses[index], instant);
            largest = std::max(largest, std::abs(impulse) * responses[index]);
            largestChange = std::max(largestChange, std::abs(impulse - impulses[index]) * responses[index]);
            impulses[index] = impulse;
        }
        if (largestChange <= closeEnough * largest) {
            return;
        }
    }
}

void closeGaps(const Model& model, std::span<const Constraint> constraints, std::span<const Row> rows,
               Instant& instant) {
    // The shifts are found as the velocities of bodies that start from rest and have one second.
    Instant shifts;
    shifts.bodies.resize(instant.bodies.size());
    std::vector<double> wanted;
    for (const Row& row : rows) {
        wanted.push_back(-row.gap - row.target);
    }
    std::vector<double> amounts(rows.size());
    relaxImpulses(model, constraints, rows, wanted, amounts, shifts);
    for (const int body : model.freeBodies) {
        instant.bodies[body].position += shifts.bodies[body].velocity;
        instant.bodies[body].angle += shifts.bodies[body].omega;
    }
    model.complete(instant);
}

} // namespace windfall::physics
