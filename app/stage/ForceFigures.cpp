#include "app/stage/ForceFigures.h"

#include "app/stage/Figures.h"

#include <algorithm>

namespace windfall::app {
namespace {

using physics::Vec2;

double rounded(double value, int decimals) {
    const double unit = std::pow(10, decimals);
    return std::round(value * unit * (1 + 1e-11)) / unit;
}

/// The decimals that give a size this many significant digits.
int forDigits(double size, int digits) {
    return digits - 1 - static_cast<int>(std::floor(std::log10(size)));
}

int decimalsOf(const std::vector<double>& sizes, double largest) {
    int most = std::max(forDigits(largest, 3), 0);
    for (const double size : sizes) {
        most = std::max(most, std::min(forDigits(size, size < 10 ? 2 : 3), forDigits(largest, 7)));
    }
    // Figures that are exact are shown whole, with a fourth digit if need be.
    for (int decimals = 0; decimals <= std::max(most, forDigits(largest, 4)); ++decimals) {
        const auto isExact = [&](double size) {
            return std::abs(rounded(size, decimals) - size) < 1e-8 * largest;
        };
        if (std::ranges::all_of(sizes, isExact)) {
            return decimals;
        }
    }
    return most;
}

} // namespace

bool isNegligible(Vec2 force, double largest) {
    return !(length(force) > 1e-6 * largest);
}

ForceFigures forceFigures(const std::vector<Vec2>& forces, int decimalsNearby) {
    double largest = 0;
    Vec2 net;
    for (const Vec2 force : forces) {
        largest = std::max(largest, length(force));
        net += force;
    }
    std::vector<double> sizes;
    for (const Vec2 force : forces) {
        if (!isNegligible(force, largest)) {
            sizes.push_back(length(force));
        }
    }
    if (!isNegligible(net, largest)) {
        sizes.push_back(length(net));
    }

    ForceFigures figures;
    if (largest > 0 && std::isfinite(largest)) {
        figures.decimals =
            std::max(decimalsOf(sizes, largest), std::min(decimalsNearby, forDigits(largest, 6)));
    }
    Vec2 sumShown;
    bool alongAxes = true;
    for (const Vec2 force : forces) {
        figures.forces << fixedFigure(length(force), figures.decimals);
        sumShown += {rounded(force.x, figures.decimals), rounded(force.y, figures.decimals)};
        alongAxes = alongAxes && isNegligible({std::min(std::abs(force.x), std::abs(force.y)), 0}, largest);
    }
    figures.net = isNegligible(net, largest)
                      ? fixedFigure(0, 0)
                      : fixedFigure(length(alongAxes ? sumShown : net), figures.decimals);
    return figures;
}

} // namespace windfall::app
