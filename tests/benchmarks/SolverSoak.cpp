// Runs many random scenes, and reports each that breaks a law. Usage: solver_soak [COUNT [FIRST_SEED]]
// With a COUNT of 0, it prints the first seed's scene file instead.

#include "physics/model/Error.h"
#include "tests/scenes/Audit.h"
#include "tests/scenes/RandomScenes.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

using namespace windfall;

struct Tally {
    int scenes = 0;
    double ledgerDrift = 0;
    double overlap = 0;

    void print(const char* name) const {
        std::printf("%4d %s: ledger within %.1e, overlaps within %.1e m\n", scenes, name, ledgerDrift,
                    overlap);
    }
};

tests::SceneRecipe recipeOf(unsigned seed) {
    return {.seed = seed, .bodies = 1 + static_cast<int>(seed % 9), .closed = seed % 7 == 0};
}

/// Returns whether the run was sound.
bool soak(unsigned seed, Tally& exact, Tally& fellBack) {
    constexpr double seconds = 5;
    physics::Simulation simulation(tests::randomScene(recipeOf(seed)));
    const tests::Audit audit(simulation, seconds, 200);

    Tally& tally = simulation.approximate() ? fellBack : exact;
    ++tally.scenes;
    tally.ledgerDrift = std::max(tally.ledgerDrift, audit.ledgerDrift);
    tally.overlap = std::max(tally.overlap, audit.deepestOverlap);
    const double allowed = simulation.approximate() ? 1e-4 : 1e-6;
    const bool isSound = audit.isFinite && audit.ledgerDrift < allowed && audit.heatFall < 1e-9 &&
                         audit.deepestOverlap < allowed && audit.forceMismatch < 1e-9;
    if (!isSound) {
        std::printf("seed %u%s: ledger %.1e, heat fell %.1e, overlap %.1e m, forces %.1e\n", seed,
                    simulation.approximate() ? " (fell back)" : "", audit.ledgerDrift, audit.heatFall,
                    audit.deepestOverlap, audit.forceMismatch);
    }
    return isSound;
}

} // namespace

int main(int argc, char** argv) {
    const auto count = static_cast<unsigned>(argc > 1 ? std::stoul(argv[1]) : 1000);
    const auto first = static_cast<unsigned>(argc > 2 ? std::stoul(argv[2]) : 0);
    if (count == 0) {
        std::puts(tests::randomSceneFile(recipeOf(first)).c_str());
        return 0;
    }
    Tally exact;
    Tally fellBack;
    int faults = 0;
    std::pair<double, unsigned> slowest;
    for (unsigned seed = first; seed < first + count; ++seed) {
        const std::clock_t start = std::clock();
        try {
            faults += soak(seed, exact, fellBack) ? 0 : 1;
        } catch (const physics::Error& error) {
            std::printf("seed %u: %s\n", seed, error.what());
            ++faults;
        }
        slowest = std::max(slowest, {static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, seed});
        std::fflush(stdout);
    }
    exact.print("exact throughout");
    fellBack.print("fell back");
    std::printf("%4d faults. The slowest, seed %u, took %.1f s of CPU.\n", faults, slowest.second,
                slowest.first);
    return faults == 0 ? 0 : 1;
}
