#include "physics/exact/Crossing.h"

#include "physics/model/Vec2.h"

#include <boost/math/tools/toms748_solve.hpp>

#include <algorithm>

namespace windfall::physics {
namespace {

using Nodes = CrossingSearch::Nodes;

enum class Course { NoDrop, OneDrop, Unknown };

/// A polynomial changes sign no more often than its Bernstein coefficients do. The fourth difference stands
/// for what the polynomial through the nodes leaves out.
Course courseOf(const Nodes& v, bool hasCorners) {
    const Nodes coefficients{v[0], (-13 * v[0] + 48 * v[1] - 36 * v[2] + 16 * v[3] - 3 * v[4]) / 12,
                             (13 * v[0] - 64 * v[1] + 120 * v[2] - 64 * v[3] + 13 * v[4]) / 18,
                             (-3 * v[0] + 16 * v[1] - 36 * v[2] + 48 * v[3] - 13 * v[4]) / 12, v[4]};
    const double doubt = std::abs(v[0] - 4 * v[1] + 6 * v[2] - 4 * v[3] + v[4]) / 2;
    if (!std::isfinite(doubt)) {
        return Course::NoDrop;
    }
    // A sharp dip beside an end hardly shows at the other nodes.
    if (hasCorners && std::min(std::abs(v[0]), std::abs(v[4])) < 2 * doubt) {
        return Course::Unknown;
    }
    // Each sign is 1, −1, or 0 when in doubt.
    std::array<int, CrossingSearch::nodeCount> signs{};
    for (std::size_t index = 0; index < signs.size(); ++index) {
        const double margin = index == 0 || index + 1 == signs.size() ? 0 : doubt;
        signs[index] = (coefficients[index] >= margin ? 1 : 0) - (coefficients[index] < -margin ? 1 : 0);
    }
    if (std::ranges::count(signs, 0) > 1) {
        return Course::Unknown;
    }
    if (std::ranges::is_sorted(signs)) {
        return Course::NoDrop;
    }
    return std::ranges::is_sorted(signs, std::greater()) ? Course::OneDrop : Course::Unknown;
}

class Search {
public:
    Search(const CrossingSearch& search, double latest) : m_search(search), m_latest(latest) {}

    std::optional<double> within(double from, double to, const Nodes& values) {
        const Course course = courseOf(values, m_search.hasCorners);
        if (from >= m_latest || course == Course::NoDrop) {
            return std::nullopt;
        }
        const Nodes nodes = CrossingSearch::nodesOf(from, to);
        if (course == Course::OneDrop || m_splitsLeft <= 0 || isNarrow(nodes[0], nodes[1])) {
            return amongNodes(nodes, values);
        }
        --m_splitsLeft;
        if (const std::optional<double> found = withinHalf(nodes, values, 0)) {
            return found;
        }
        return withinHalf(nodes, values, 2);
    }

private:
    [[nodiscard]] bool isNarrow(double from, double to) const {
        return to - from <= 4 * epsilon * to + m_search.precision;
    }

    std::optional<double> withinHalf(const Nodes& nodes, const Nodes& values, std::size_t first) {
        if (nodes[first] >= m_latest) {
            return std::nullopt;
        }
        const Nodes finer = CrossingSearch::nodesOf(nodes[first], nodes[first + 2]);
        return within(finer[0], finer[4],
                      {values[first], m_search.function(finer[1]), values[first + 1],
                       m_search.function(finer[3]), values[first + 2]});
    }

    [[nodiscard]] std::optional<double> amongNodes(const Nodes& nodes, const Nodes& values) const {
        for (std::size_t index = 0; index + 1 < nodes.size() && nodes[index] < m_latest; ++index) {
            if (values[index] < 0 || values[index + 1] >= 0 || nodes[index] >= nodes[index + 1]) {
                continue;
            }
            const double end = std::min(nodes[index + 1], m_latest);
            const double endValue = end < nodes[index + 1] ? m_search.function(end) : values[index + 1];
            if (endValue >= 0) {
                break;
            }
            const double root = rootBetween(nodes[index], end, values[index], endValue);
            if (!m_search.counts || m_search.counts(root)) {
                return root;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] double rootBetween(double from, double to, double fromValue, double toValue) const {
        // The solver would stop at an exact 0, but the time that is wanted is just past it.
        const double nudge = std::max(1e-17 * (fromValue - toValue), std::numeric_limits<double>::min());
        const auto nonZero = [&](double value) { return value == 0 ? nudge : value; };
        std::uintmax_t evaluations = 200;
        return boost::math::tools::toms748_solve(
                   [&](double time) { return nonZero(m_search.function(time)); }, from, to,
                   nonZero(fromValue), toValue, [&](double low, double high) { return isNarrow(low, high); },
                   evaluations)
            .second;
    }

    const CrossingSearch& m_search;
    double m_latest;
    int m_splitsLeft = 120; ///< bounds the work on a function that is all noise
};

} // namespace

Nodes CrossingSearch::nodesOf(double from, double to) {
    const double quarter = (to - from) / 4;
    return {from, from + quarter, from + 2 * quarter, from + 3 * quarter, to};
}

bool CrossingSearch::isClear(const Nodes& values) {
    return courseOf(values, false) == Course::NoDrop;
}

std::optional<double> CrossingSearch::find(double from, double to, const Nodes& values, double latest) const {
    return Search(*this, latest).within(from, to, values);
}

std::optional<double> CrossingSearch::find(double from, double to) const {
    Nodes values = nodesOf(from, to);
    std::ranges::transform(values, values.begin(), function);
    return find(from, to, values, to);
}

} // namespace windfall::physics
