#include "physics/soft/Weave.h"

#include "physics/fast/Lanes.h"

#include <algorithm>

namespace windfall::physics {
namespace {

using Floats = Weave::Floats;

enum Plane { EvenEven, EvenOdd, OddEven, OddOdd, PlaneCount }; ///< row, then column

int roundedUpToLanes(int count) {
    return (count + laneCount - 1) / laneCount * laneCount;
}

/// Verlet's rule along one axis.
WINDFALL_VECTORISED void fly(Floats& shifts, Floats& lastShifts, const Weave::Points& points, float fall,
                             float blown) {
    // The new shifts take the place of the last ones.
    const float* const now = shifts.data();
    float* const last = lastShifts.data();
    const float* const inverseMasses = points.inverseMasses.data();
    const float* const dragShares = points.dragShares.data();
    for (std::size_t slot = 0, end = shifts.size(); slot < end; slot += laneCount) {
        const Lanes shift = loadLanes(now + slot);
        const Lanes move = shift - loadLanes(last + slot);
        const Lanes next = shift + (move + (fall + loadLanes(dragShares + slot) * (blown - move)));
        storeLanes(last + slot, loadLanes(inverseMasses + slot) > 0 ? next : Lanes{});
    }
    shifts.swap(lastShifts);
}

/// Pulls the threads from the slots that begin at `first` to those that begin at `second`.
WINDFALL_VECTORISED void pull(Weave::Points& points, Weave::Threads& threads, int first, int second,
                              int count, bool notesPulls) {
    float* const x = points.x.data();
    float* const y = points.y.data();
    const float* const inverseMasses = points.inverseMasses.data();
    const float* const startX = threads.startX.data();
    const float* const startY = threads.startY.data();
    float* const masses = threads.masses.data();
    float* const pulls = threads.pulls.data();
    const float lengthSquared = threads.lengthSquared;
    const float mostPull = threads.mostPull;
    for (int a = first, b = second; a < first + count; a += laneCount, b += laneCount) {
        const Lanes ax = loadLanes(x + a);
        const Lanes ay = loadLanes(y + a);
        const Lanes bx = loadLanes(x + b);
        const Lanes by = loadLanes(y + b);
        const Lanes dx = loadLanes(startX + a) + (bx - ax);
        const Lanes dy = loadLanes(startY + a) + (by - ay);
        const Lanes squared = dx * dx + dy * dy;
        const Lanes mass = loadLanes(masses + a);
        // Near the rest length L, (d² − L²) / (d² + L²) equals (d − L) / d, and it needs no square root.
        const Lanes share = greater(mass * (squared - lengthSquared), Lanes{}) / (squared + lengthSquared);
        const Lanes ofA = share * loadLanes(inverseMasses + a);
        const Lanes ofB = share * loadLanes(inverseMasses + b);
        storeLanes(x + a, ax + ofA * dx);
        storeLanes(y + a, ay + ofA * dy);
        storeLanes(x + b, bx - ofB * dx);
        storeLanes(y + b, by - ofB * dy);
        const Lanes felt = share * squared * share;
        storeLanes(masses + a, felt <= mostPull ? mass : Lanes{});
        if (notesPulls) {
            storeLanes(pulls + a, felt);
        }
    }
}

} // namespace

double longestSubstepFor(const SoftBody& cloth) {
    return std::sqrt(cloth.massOf(0) / std::max(cloth.across.stiffness, cloth.down.stiffness));
}

void Weave::layOut(const Figure& figure) {
    if (m_columns == figure.columns && std::ssize(m_slots) == figure.size()) {
        return;
    }
    m_columns = figure.columns;
    m_planeColumns = (figure.columns + 1) / 2;
    m_runLength = roundedUpToLanes(m_planeColumns * ((figure.rows + 1) / 2));
    m_planeSize = m_runLength + roundedUpToLanes(m_planeColumns);
    m_slots.clear();
    for (int row = 0; row < figure.rows; ++row) {
        for (int column = 0; column < figure.columns; ++column) {
            const int plane = 2 * (row % 2) + column % 2;
            m_slots.push_back(plane * m_planeSize + row / 2 * m_planeColumns + column / 2);
        }
    }
    m_starts.resize(m_slots.size());
    for (Floats* list : {&m_points.x, &m_points.y, &m_points.lastX, &m_points.lastY, &m_points.inverseMasses,
                         &m_points.dragShares, &m_across.startX, &m_across.startY, &m_across.masses,
                         &m_across.pulls, &m_down.startX, &m_down.startY, &m_down.masses, &m_down.pulls}) {
        list->assign(static_cast<std::size_t>(PlaneCount) * m_planeSize, 0);
    }
}

void Weave::load(const SoftBody& cloth, const SoftState& state, const Particles& particles, int firstPoint,
                 double fullSubstep) {
    layOut(*cloth.figure);
    m_firstPoint = firstPoint;
    m_substep = particles.substep;
    m_isLoose = state.pins.empty();
    m_frameShift = {};
    m_frameMove = m_isLoose ? m_substep * state.totals.velocity : Vec2{};
    std::ranges::fill(m_points.x, 0);
    std::ranges::fill(m_points.y, 0);
    for (int point = 0; point < std::ssize(m_slots); ++point) {
        const int slot = m_slots[point];
        const Vec2 back = m_frameMove - particles.move(firstPoint + point);
        m_starts[point] = particles.at(firstPoint + point);
        m_points.lastX[slot] = static_cast<float>(back.x);
        m_points.lastY[slot] = static_cast<float>(back.y);
        m_points.inverseMasses[slot] = static_cast<float>(particles.inverseMasses[firstPoint + point]);
        m_points.dragShares[slot] = static_cast<float>(particles.dragShares[firstPoint + point]);
    }
    loadThreads(cloth.across, state.across, 1, cloth.massOf(0), fullSubstep, m_across);
    loadThreads(cloth.down, state.down, m_columns, cloth.massOf(0), fullSubstep, m_down);
}

// One pass over a mesh leaves each thread longer by substep²/mass for each newton, since its neighbours pull
// its ends away again. That much comes off XPBD's compliance, so the stretch does not depend on the substep.
void Weave::loadThreads(const SoftBody::Threads& kind, const std::vector<double>& tensions, int stride,
                        double pointMass, double fullSubstep, Threads& threads) const {
    constexpr double leastGive = 1e-6; // of a point's own; it keeps a thread between two pins finite
    const double squared = m_substep * m_substep;
    const double compliance = std::max(1 / kind.stiffness, fullSubstep * fullSubstep / pointMass);
    const auto give =
        static_cast<float>(std::max(compliance / squared - 1 / pointMass, leastGive / pointMass));
    threads.lengthSquared = static_cast<float>(kind.length * kind.length);
    threads.mostPull = static_cast<float>(kind.strength * squared * kind.strength * squared);
    for (int point = 0; point < std::ssize(m_slots); ++point) {
        const int slot = m_slots[point];
        if (tensions[point] < 0) {
            threads.masses[slot] = threads.startX[slot] = threads.startY[slot] = 0;
            continue;
        }
        const Vec2 way = m_starts[point + stride] - m_starts[point];
        threads.startX[slot] = static_cast<float>(way.x);
        threads.startY[slot] = static_cast<float>(way.y);
        threads.masses[slot] =
            1 / (m_points.inverseMasses[slot] + m_points.inverseMasses[m_slots[point + stride]] + give);
    }
}

void Weave::takeSubstep(const World& world, bool isLast) {
    const double fall = -world.gravity * m_substep * m_substep;
    const Vec2 blown = m_substep * world.wind - m_frameMove;
    fly(m_points.x, m_points.lastX, m_points, 0, static_cast<float>(blown.x));
    fly(m_points.y, m_points.lastY, m_points, m_isLoose ? 0 : static_cast<float>(fall),
        static_cast<float>(blown.y));
    m_frameMove.y += m_isLoose ? fall : 0;
    m_frameShift += m_frameMove;

    const auto pullBetween = [&](Threads& threads, Plane from, Plane to, int further) {
        pull(m_points, threads, from * m_planeSize, to * m_planeSize + further, m_runLength, isLast);
    };
    pullBetween(m_across, EvenEven, EvenOdd, 0);
    pullBetween(m_across, EvenOdd, EvenEven, 1);
    pullBetween(m_across, OddEven, OddOdd, 0);
    pullBetween(m_across, OddOdd, OddEven, 1);
    pullBetween(m_down, EvenOdd, OddOdd, 0);
    pullBetween(m_down, OddOdd, EvenOdd, m_planeColumns);
    pullBetween(m_down, EvenEven, OddEven, 0);
    pullBetween(m_down, OddEven, EvenEven, m_planeColumns);
}

void Weave::show(int point, Particles& particles) const {
    const int slot = m_slots[point - m_firstPoint];
    const Vec2 origin = m_starts[point - m_firstPoint] + m_frameShift;
    particles.x[point] = origin.x + m_points.x[slot];
    particles.y[point] = origin.y + m_points.y[slot];
    particles.lastX[point] = origin.x - m_frameMove.x + m_points.lastX[slot];
    particles.lastY[point] = origin.y - m_frameMove.y + m_points.lastY[slot];
}

void Weave::takeBack(int point, const Particles& particles) {
    const int slot = m_slots[point - m_firstPoint];
    const Vec2 shift = particles.at(point) - (m_starts[point - m_firstPoint] + m_frameShift);
    m_points.x[slot] = static_cast<float>(shift.x);
    m_points.y[slot] = static_cast<float>(shift.y);
}

void Weave::store(Particles& particles, SoftState& state) const {
    const double toTension = 1 / (m_substep * m_substep * m_substep * m_substep);
    state.across.resize(m_slots.size());
    state.down.resize(m_slots.size());
    for (int point = 0; point < std::ssize(m_slots); ++point) {
        const int slot = m_slots[point];
        show(m_firstPoint + point, particles);
        state.across[point] =
            m_across.masses[slot] > 0 ? toTension * m_across.pulls[slot] : SoftState::noThread;
        state.down[point] = m_down.masses[slot] > 0 ? toTension * m_down.pulls[slot] : SoftState::noThread;
    }
}

} // namespace windfall::physics
