#include "app/lessons/judges/Stretch.h"

#include <algorithm>
#include <numeric>

namespace windfall::app {
namespace {

constexpr int columnsBesideAMark = 3;
constexpr double leastTurn = 0.04;

double meanOf(std::span<const double> heights) {
    return std::accumulate(heights.begin(), heights.end(), 0.0) / static_cast<double>(heights.size());
}

/// A running mean over an eighth of the heights.
std::vector<double> smoothed(std::span<const double> heights) {
    const std::size_t window = std::max<std::size_t>(2, heights.size() / 8);
    std::vector<double> means;
    for (std::size_t first = 0; first + window <= heights.size(); ++first) {
        means.push_back(meanOf(heights.subspan(first, window)));
    }
    return means;
}

int turnsOf(const std::vector<double>& heights) {
    int legs = 0;
    int direction = 0;
    double lowest = heights.front();
    double highest = lowest;
    for (const double height : heights) {
        lowest = std::min(lowest, height);
        highest = std::max(highest, height);
        const bool turnsUp = direction <= 0 && height - lowest > leastTurn;
        const bool turnsDown = direction >= 0 && highest - height > leastTurn;
        if (turnsUp || turnsDown) {
            ++legs;
            direction = turnsUp ? 1 : -1;
            lowest = height;
            highest = height;
        }
    }
    return std::max(legs - 1, 0);
}

/// Least squares in u and u² − mean(u²), with u from −1 to 1. They are orthogonal on an even grid.
void fitParabola(std::span<const double> heights, Stretch& stretch) {
    const auto count = static_cast<double>(heights.size());
    const double meanSquare = (count + 1) / (3 * (count - 1));
    double alongLine = 0;
    double alongBend = 0;
    double bendNorm = 0;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        const double u = 2 * static_cast<double>(i) / (count - 1) - 1;
        const double bend = u * u - meanSquare;
        alongLine += u * heights[i];
        alongBend += bend * heights[i];
        bendNorm += bend * bend;
    }
    stretch.rise = 2 * alongLine / (count * meanSquare);
    stretch.bow = -alongBend / bendNorm;
}

} // namespace

std::vector<Columns> partsBetween(const std::vector<double>& cuts) {
    std::vector<Columns> parts(1);
    for (const double cut : cuts) {
        parts.back().last = columnAt(cut);
        parts.push_back({columnAt(cut), traceColumns - 1});
    }
    return parts;
}

Stretch stretchOf(const Trace& trace, Columns part) {
    // The outermost columns go too, since a run may start or stop on a jump.
    const int first = part.first + (part.first > 0 ? columnsBesideAMark : 1);
    const int last = part.last - (part.last < traceColumns - 1 ? columnsBesideAMark : 1);
    const std::span<const double> heights(trace.begin() + first, trace.begin() + last + 1);
    const std::vector<double> smooth = smoothed(heights);

    Stretch stretch;
    stretch.mean = meanOf(heights);
    stretch.start = meanOf(heights.first(2));
    stretch.end = meanOf(heights.last(2));
    stretch.hump = std::ranges::max(smooth) - std::max(smooth.front(), smooth.back());
    stretch.dip = std::min(smooth.front(), smooth.back()) - std::ranges::min(smooth);
    stretch.turns = turnsOf(smooth);
    fitParabola(heights, stretch);
    return stretch;
}

} // namespace windfall::app
