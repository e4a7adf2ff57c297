#include "physics/fast/ContactSolver.h"

#include <bit>

#include <utility>

namespace windfall::physics {
namespace {

/// A body with more points than this has a batch of its own for each of the rest.
constexpr int colourCount = 64;

bool isFree(const Movers& movers, int body) {
    return movers.inverses[body][0] > 0;
}

/// The velocity of a body that no force moves, and 0 for a free one.
Quad imposedVelocity(const Movers& movers, int body) {
    return isFree(movers, body) ? Quad{} : movers.velocities[body];
}

bool isDriven(const ContactPoint& point, const Movers& movers) {
    const Quad imposed = imposedVelocity(movers, point.a) + imposedVelocity(movers, point.b);
    return point.line[ContactPoint::BeltSpeed] != 0 || sumOf(imposed * imposed) > 0;
}

} // namespace

/// A point keeps its colour where it can, since a pile trembles if the order of solving keeps changing.
void ContactSolver::colour(std::vector<ContactPoint>& points, const Movers& movers) {
    m_coloursOfBody.assign(movers.velocities.size(), 0);
    const auto claim = [&](const ContactPoint& point) {
        const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(point.colour);
        m_coloursOfBody[point.a] |= isFree(movers, point.a) ? bit : 0;
        m_coloursOfBody[point.b] |= isFree(movers, point.b) ? bit : 0;
    };
    for (ContactPoint& point : points) {
        if (point.colour == ContactPoint::noColour) {
            continue;
        }
        // Its colour can be taken if one of its bodies has just been set free.
        const std::uint64_t taken = m_coloursOfBody[point.a] | m_coloursOfBody[point.b];
        if ((taken >> static_cast<unsigned>(point.colour) & 1U) != 0) {
            point.colour = ContactPoint::noColour;
        } else {
            claim(point);
        }
    }
    for (ContactPoint& point : points) {
        if (point.colour != ContactPoint::noColour) {
            continue;
        }
        const int lowest = std::countr_one(m_coloursOfBody[point.a] | m_coloursOfBody[point.b]);
        if (lowest < colourCount) {
            point.colour = lowest;
            claim(point);
        }
    }
}

void ContactSolver::load(std::vector<ContactPoint>& points, const Movers& movers) {
    colour(points, movers);
    // Index 0 is for points with no colour.
    std::array<int, colourCount + 1> nextPlace{};
    for (const ContactPoint& point : points) {
        nextPlace[point.colour + 1] += point.colour == ContactPoint::noColour ? laneCount : 1;
    }
    int batchCount = 0;
    for (int& place : nextPlace) {
        batchCount += (std::exchange(place, batchCount * laneCount) + laneCount - 1) / laneCount;
    }

    const int blank = static_cast<int>(points.size());
    m_batches.resize(batchCount);
    for (ContactBatch& batch : m_batches) {
        batch.points.fill(blank);
    }
    m_drivenPlaces.clear();
    m_rolls = false;
    for (int index = 0; index < blank; ++index) {
        const ContactPoint& point = points[index];
        const int place = nextPlace[point.colour + 1];
        nextPlace[point.colour + 1] += point.colour == ContactPoint::noColour ? laneCount : 1;
        m_batches[place / laneCount].points[place % laneCount] = index;
        m_rolls = m_rolls || point.law[ContactPoint::RollingLever] > 0;
        if (isDriven(point, movers)) {
            m_drivenPlaces.push_back(place);
        }
    }
    points.emplace_back();
    prepareBatches(m_batches, points.data(), movers);
    points.pop_back();
}

double ContactSolver::drivenWork(const Movers& movers) const {
    double work = 0;
    for (const int place : m_drivenPlaces) {
        const ContactBatch& batch = m_batches[place / laneCount];
        const int lane = place % laneCount;
        const Quad a = imposedVelocity(movers, batch.a[lane]);
        const Quad b = imposedVelocity(movers, batch.b[lane]);
        const auto rateAlong = [&](Vec2 way, const ContactBatch::Direction& direction) {
            return dot(way, linearOf(a - b)) + direction.leverA[lane] * a[2] - direction.leverB[lane] * b[2];
        };
        const Vec2 normal{batch.normalX[lane], batch.normalY[lane]};
        work -= batch.normal.impulse[lane] * rateAlong(normal, batch.normal);
        work -= batch.tangent.impulse[lane] *
                (rateAlong(perpendicular(normal), batch.tangent) - batch.beltSpeed[lane]);
    }
    return work * movers.massUnit;
}

void ContactSolver::store(std::vector<ContactPoint>& points, const Movers& movers) const {
    const auto perSubstep = static_cast<float>(1 / movers.substep);
    for (const ContactBatch& batch : m_batches) {
        for (int lane = 0; lane < laneCount && batch.points[lane] < std::ssize(points); ++lane) {
            points[batch.points[lane]].forces =
                perSubstep *
                Quad{batch.normal.impulse[lane], batch.tangent.impulse[lane], batch.rollingImpulse[lane], 0};
        }
    }
}

} // namespace windfall::physics
