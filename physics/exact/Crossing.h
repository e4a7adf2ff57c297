#pragma once

#include <array>
#include <functional>
#include <optional>

namespace windfall::physics {

/// A search for the first time at which a function drops from 0 or above to below 0, however briefly.
/// The function should be close to a polynomial of low degree over the range, as all are within one step.
struct CrossingSearch {
    static constexpr std::size_t nodeCount = 5;
    using Nodes = std::array<double, nodeCount>;

    std::function<double(double)> function;
    /// If set, crossings at which it is false are passed over.
    std::function<bool(double)> counts{};
    double precision = 0;    ///< beyond that of the numbers themselves
    bool hasCorners = false; ///< as a speed has where a body turns back

    /// Evenly spaced, from one end to the other.
    static Nodes nodesOf(double from, double to);
    /// Whether these values at the nodes rule a crossing out.
    static bool isClear(const Nodes& values);

    /// The time that it gives is the first that is known to be below 0. Those after `latest` are left out.
    [[nodiscard]] std::optional<double> find(double from, double to, const Nodes& values,
                                             double latest) const;
    [[nodiscard]] std::optional<double> find(double from, double to) const;
};

} // namespace windfall::physics
