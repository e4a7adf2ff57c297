#pragma once

#include "tests/physics/Experiment.h"

namespace windfall::tests {

/// A run of the fast solver under test. It fails the test if another solver has it, or if its heat falls.
class FastRun : public Experiment {
public:
    using Experiment::Experiment;

    FastRun& playTo(double time) {
        playTo(time, [] {});
        return *this;
    }

    /// Calls look() every `interval` seconds on the way.
    template <typename Look>
    void playTo(double time, Look look, double interval = 0.01) {
        physics::Simulation& run = simulation();
        while (run.time() < time) {
            const double heat = run.read("world.thermal");
            run.advanceTo(std::min(run.time() + interval, time));
            QVERIFY(run.fast() && run.approximate());
            QCOMPARE_GE(run.read("world.thermal"), heat * (1 - 1e-12));
            look();
        }
    }

    [[nodiscard]] std::vector<physics::Vec2> points(std::size_t softBody = 0) {
        return simulation().frame().softBodies[softBody].points;
    }
};

/// Members of a scene for the four planes round a room that stands on the origin.
inline std::string roomOf(double width, double height, const std::string& material = {}) {
    const auto plane = [&](const std::string& place) {
        return R"({"shape": "plane", )" + place + material + "}";
    };
    return plane(R"("id": "floor")") + ',' + plane(R"("angle": -90)") + ',' +
           plane(R"("angle": 90, "x": )" + physics::toText(width)) + ',' +
           plane(R"("angle": 180, "y": )" + physics::toText(height));
}

/// Members for a block of bodies in rows, 0.3 m apart. `each(index)` gives the rest of one's properties.
template <typename Each>
std::string blockOf(int count, int across, Each each) {
    std::string members;
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        members += R"(, {"id": "b)" + std::to_string(index) + R"(", "x": )" +
                   physics::toText(0.2 + 0.3 * (index % across) + 0.03 * (row % 3)) + R"(, "y": )" +
                   physics::toText(0.2 + 0.3 * row) + ", " + each(index) + "}";
    }
    return members;
}

} // namespace windfall::tests
