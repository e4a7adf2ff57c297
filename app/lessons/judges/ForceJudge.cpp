#include "app/lessons/judges/ForceJudge.h"

#include <algorithm>
#include <optional>

namespace windfall::app {
namespace {

using physics::Vec2;

constexpr double widestAngle = 20 * physics::radiansPerDegree;
/// A force below this share of the largest may be left out, and its length is not judged.
constexpr double leastShare = 0.05;

double angleBetween(Vec2 a, Vec2 b) {
    return std::abs(std::atan2(cross(a, b), dot(a, b)));
}

/// The pull of a spring is a tension too.
bool sameName(const QString& a, const QString& b) {
    const auto isPull = [](const QString& name) { return name == u"spring" || name == u"tension"; };
    return a == b || (isPull(a) && isPull(b));
}

struct Pair {
    NamedForce real;
    NamedForce drawn;
};

/// Takes out the true force and the arrow of one name that lie closest in direction, if there are any.
std::optional<Pair> takeClosest(std::vector<NamedForce>& truth, std::vector<NamedForce>& drawn) {
    double least = physics::infinity;
    auto bestReal = truth.end();
    auto bestDrawn = drawn.end();
    for (auto real = truth.begin(); real != truth.end(); ++real) {
        for (auto arrow = drawn.begin(); arrow != drawn.end(); ++arrow) {
            const double angle = angleBetween(real->vector, arrow->vector);
            if (sameName(real->name, arrow->name) && angle < least) {
                least = angle;
                bestReal = real;
                bestDrawn = arrow;
            }
        }
    }
    if (bestReal == truth.end()) {
        return std::nullopt;
    }
    Pair pair{*bestReal, *bestDrawn};
    truth.erase(bestReal);
    drawn.erase(bestDrawn);
    return pair;
}

/// Whether the arrow of one force is too long beside that of another. Each ratio is the one over the other.
bool isTooLong(double real, double drawn) {
    constexpr double equal = 1.05;
    constexpr double plainlyLarger = 1.15;
    constexpr double looksEqual = 1.25;
    constexpr double mostThatFits = 4; ///< a larger ratio need not be drawn in full
    if (real >= equal) {
        return drawn > 2 * real;
    }
    if (real > 1 / plainlyLarger) {
        return drawn > looksEqual;
    }
    return drawn > std::min(1 / equal, 2 * std::max(real, 1 / mostThatFits));
}

void compareLengths(const std::vector<Pair>& pairs, std::vector<ForceFault>& faults) {
    for (const Pair& one : pairs) {
        for (const Pair& other : pairs) {
            if (!isTooLong(length(one.real.vector) / length(other.real.vector),
                           length(one.drawn.vector) / length(other.drawn.vector))) {
                continue;
            }
            // Weight is the yardstick, so the other is named first.
            const ForceFault tooLong{ArrowFault::TooLong, one.real.name, other.real.name};
            const ForceFault tooShort{ArrowFault::TooShort, other.real.name, one.real.name};
            faults.push_back(one.real.name == u"weight" ? tooShort : tooLong);
            faults.push_back(one.real.name == u"weight" ? tooLong : tooShort);
        }
    }
}

} // namespace

const QStringList& arrowFaultNames() {
    static const QStringList names{"motion", "extra", "missing", "direction", "too-long", "too-short"};
    return names;
}

std::vector<NamedForce> combined(const std::vector<NamedForce>& forces) {
    std::vector<NamedForce> sums;
    for (const NamedForce& force : forces) {
        const auto alike = std::ranges::find_if(sums, [&](const NamedForce& sum) {
            return sum.name == force.name && angleBetween(sum.vector, force.vector) < widestAngle;
        });
        if (alike == sums.end()) {
            sums.push_back(force);
        } else {
            alike->vector += force.vector;
        }
    }
    return sums;
}

std::vector<ForceFault> forceFaults(const std::vector<NamedForce>& truth, Vec2 velocity,
                                    const std::vector<NamedForce>& drawn) {
    std::vector<NamedForce> unseen = combined(truth);
    std::vector<NamedForce> unreal = combined(drawn);
    double largest = 0;
    for (const NamedForce& force : unseen) {
        largest = std::max(largest, length(force.vector));
    }
    const auto counts = [&](const NamedForce& force) { return length(force.vector) >= leastShare * largest; };

    std::vector<Pair> pairs;
    while (const std::optional<Pair> pair = takeClosest(unseen, unreal)) {
        pairs.push_back(*pair);
    }

    std::vector<ForceFault> faults;
    for (const NamedForce& arrow : unreal) {
        constexpr double asGoodAsStill = 1e-6; // m/s
        const bool leadsTheWay =
            length(velocity) > asGoodAsStill && angleBetween(arrow.vector, velocity) < widestAngle;
        if (arrow.name == u"motion" || (arrow.name == u"applied" && leadsTheWay)) {
            faults.push_back({ArrowFault::Motion, arrow.name});
        }
    }
    for (const NamedForce& arrow : unreal) {
        faults.push_back({ArrowFault::Extra, arrow.name});
    }
    for (const NamedForce& force : unseen) {
        if (counts(force)) {
            faults.push_back({ArrowFault::Missing, force.name});
        }
    }
    for (const Pair& pair : pairs) {
        if (angleBetween(pair.real.vector, pair.drawn.vector) > widestAngle) {
            faults.push_back({ArrowFault::Direction, pair.real.name});
        }
    }
    std::erase_if(pairs, [&](const Pair& pair) { return !counts(pair.real); });
    compareLengths(pairs, faults);
    return faults;
}

QString toText(const std::vector<NamedForce>& forces) {
    QStringList entries;
    for (const NamedForce& force : forces) {
        entries << force.name + QStringLiteral(" %1 %2").arg(force.vector.x).arg(force.vector.y);
    }
    return entries.join(u';');
}

std::vector<NamedForce> forcesFromText(const QString& text) {
    std::vector<NamedForce> forces;
    for (const QString& entry : text.split(u';')) {
        const QStringList words = entry.split(u' ');
        const Vec2 vector{words.value(1).toDouble(), words.value(2).toDouble()};
        if (words.size() == 3 && std::isnormal(length(vector))) {
            forces.push_back({words[0], vector});
        }
    }
    return forces;
}

} // namespace windfall::app
