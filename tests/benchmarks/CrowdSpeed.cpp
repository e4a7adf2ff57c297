// Prints the speed and the quality of the fast solver beside Box2D and Chipmunk, and how it scales.
// With the argument "alone" it leaves the peers and the scaling out, for profiling.

#include "tests/benchmarks/CpuTime.h"
#include "tests/benchmarks/Engines.h"

#include <malloc.h>

#include <algorithm>
#include <cstdio>

namespace {

using namespace windfall::tests;

constexpr int seconds = 10;

struct Entrant {
    const char* name;
    std::unique_ptr<Engine> engine;
    double milliseconds = 0;
    double overlapOnTheWay = 0; ///< m

    /// One simulated second. The entrants take turns, so that a slow spell of the machine hits all alike.
    void takeTurn(const Crowd& crowd) {
        constexpr int framesPerLook = 6;
        for (int look = 0; look < framesPerSecond / framesPerLook; ++look) {
            milliseconds += millisecondsOf([&] {
                for (int frame = 0; frame < framesPerLook; ++frame) {
                    engine->takeFrame();
                }
            });
            overlapOnTheWay = std::max(overlapOnTheWay, worstOverlap(crowd, engine->poses()));
        }
    }

    [[nodiscard]] double perFrame() const { return milliseconds / (seconds * framesPerSecond); }
};

void race(const char* title, const Crowd& crowd, bool withPeers) {
    std::vector<Entrant> entrants;
    entrants.push_back({"Windfall", inWindfall(crowd)});
    if (withPeers) {
        entrants.push_back({"Box2D 2.4.1", inBox2d(crowd)});
        entrants.push_back({"Chipmunk", inChipmunk(crowd)});
    }
    for (int second = 0; second < seconds; ++second) {
        for (Entrant& entrant : entrants) {
            entrant.takeTurn(crowd);
        }
    }
    std::printf("%s\n", title);
    for (Entrant& entrant : entrants) {
        const std::vector<Pose> poses = entrant.engine->poses();
        entrant.engine->takeFrame();
        const std::vector<Pose> next = entrant.engine->poses();
        double fastest = 0;
        for (std::size_t body = 0; body < poses.size(); ++body) {
            fastest = std::max(fastest, framesPerSecond * length(next[body].position - poses[body].position));
        }
        std::printf(
            "  %-12s %7.3f ms a frame, %5.1f times ours; overlap %5.1f mm at the end, %5.1f on the way; "
            "fastest %6.2f mm/s",
            entrant.name, entrant.perFrame(), entrant.milliseconds / entrants.front().milliseconds,
            1000 * worstOverlap(crowd, poses), 1000 * entrant.overlapOnTheWay, 1000 * fastest);
        if (crowd.side > 0) {
            std::printf("; top %.1f mm from its place",
                        1000 * length(poses.back().position - crowd.places.back()));
        }
        std::printf("\n");
    }
}

double kilobytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1000;
}

void printScaling() {
    constexpr int rows = 25;
    std::printf("Piles %d deep, for each body\n", rows);
    for (const int count : {1250, 2500, 5000, 10'000, 20'000}) {
        const Crowd crowd = circlePile(count, count / rows);
        const double before = kilobytesInUse();
        Entrant ours{"Windfall", nullptr};
        const double start = millisecondsOf([&] { ours.engine = inWindfall(crowd); });
        for (int second = 0; second < seconds; ++second) {
            ours.takeTurn(crowd);
        }
        std::printf("  %6d bodies: %.3f µs a frame, %.1f µs to start, %.2f kB\n", count,
                    1000 * ours.perFrame() / count, 1000 * start / count,
                    (kilobytesInUse() - before) / count);
    }
}

} // namespace

int main(int argumentCount, char** arguments) {
    const bool withPeers = argumentCount < 2 || std::string_view(arguments[1]) != "alone";
    race("500 circles, 25 across", circlePile(500, 25), withPeers);
    race("5,000 circles, 100 across", circlePile(5000, 100), withPeers);
    race("A pyramid of 20 rows", pyramid(20), withPeers);
    if (withPeers) {
        printScaling();
    }
}
