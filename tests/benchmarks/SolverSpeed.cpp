// Prints the CPU time that the solver takes on the lessons' scenes and on piles, beside a Box2D baseline.

#include "app/files/SceneFile.h"
#include "physics/run/Simulation.h"
#include "tests/scenes/RandomScenes.h"

#include <QDirIterator>

#include <box2d/box2d.h>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

using namespace windfall;

constexpr int samplesPerSecond = 100;
constexpr int pileBodies = 12;
constexpr int pileSeconds = 5;

using Timing = std::pair<double, std::string>; ///< ms, and what took them

template <typename Work>
double leastMilliseconds(int repeats, Work work) {
    double least = physics::infinity;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

/// From compiling the scene on, with the energy read as often as a graph would.
void simulate(const physics::Scene& scene, int seconds) {
    physics::Simulation simulation(scene);
    const physics::Quantity energy = simulation.quantity("world.energy");
    for (int sample = 0; sample <= seconds * samplesPerSecond; ++sample) {
        simulation.advanceTo(static_cast<double>(sample) / samplesPerSecond);
        static_cast<void>(simulation.read(energy));
    }
}

/// The baseline, which tells how fast this machine is: as many boxes fall on a floor, at 60 steps a second.
void box2dPile() {
    b2World world({0, -9.81F});
    world.SetAllowSleeping(false);
    b2BodyDef definition;
    b2PolygonShape shape;
    shape.SetAsBox(10, 0.1F);
    world.CreateBody(&definition)->CreateFixture(&shape, 0);
    shape.SetAsBox(0.15F, 0.12F);
    definition.type = b2_dynamicBody;
    for (int box = 0; box < pileBodies; ++box) {
        definition.position = {0.1F * static_cast<float>(box % 3), 0.5F * static_cast<float>(box + 1)};
        definition.angle = static_cast<float>(box);
        world.CreateBody(&definition)->CreateFixture(&shape, 1);
    }
    for (int step = 0; step < 60 * pileSeconds; ++step) {
        world.Step(1.0F / 60, 8, 3);
    }
}

void report(const char* title, std::vector<Timing> timings, double baseline) {
    std::ranges::sort(timings);
    std::printf("%s, %zu of them\n", title, timings.size());
    for (const auto& [name, timing] :
         {std::pair{"median", timings[timings.size() / 2]}, std::pair{"slowest", timings.back()}}) {
        std::printf("  %-8s %9.2f ms %8.2f x baseline  %s\n", name, timing.first, timing.first / baseline,
                    timing.second.c_str());
    }
}

} // namespace

int main(int argc, char** argv) {
    const double baseline = leastMilliseconds(20, box2dPile);
    std::printf("Baseline: %d s of %d boxes in Box2D, %.2f ms\n", pileSeconds, pileBodies, baseline);

    std::vector<Timing> lessons;
    const QDir folder(QStringLiteral(WINDFALL_SOURCE_DIR "/resources/lessons"));
    for (QDirIterator files(folder.path(), {QStringLiteral("*.windfall")}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const physics::Scene scene = app::readSceneFile(files.next()).scene;
        lessons.emplace_back(leastMilliseconds(5, [&] { simulate(scene, 10); }),
                             folder.relativeFilePath(files.filePath()).toStdString());
    }
    report("10 s of a lesson's scene", lessons, baseline);

    std::vector<Timing> piles;
    const auto pileCount = static_cast<unsigned>(argc > 1 ? std::stoul(argv[1]) : 30);
    for (unsigned seed = 0; seed < pileCount; ++seed) {
        const physics::Scene scene = tests::pileScene(seed, pileBodies);
        piles.emplace_back(leastMilliseconds(1, [&] { simulate(scene, pileSeconds); }),
                           "seed " + std::to_string(seed));
    }
    report("5 s of 12 bodies tumbling into a box", piles, baseline);
}
