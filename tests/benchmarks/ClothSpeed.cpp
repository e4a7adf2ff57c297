// Prints the time and the stretch of a hanging 100×100 cloth, beside a plain Verlet loop.

#include "physics/run/Simulation.h"
#include "tests/benchmarks/CpuTime.h"
#include "tests/scenes/SceneText.h"

#include <cstdio>

namespace {

using namespace windfall;
using physics::Vec2;

constexpr int side = 100;  // points
constexpr double size = 2; // m
constexpr int frames = 60; // in a second
constexpr int seconds = 10;
constexpr double damping = 2; // 1/s, so that both come to rest

/// The textbook way: one step a frame, and 8 passes over a list of sticks.
class PlainCloth {
public:
    PlainCloth() {
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const int point = row * side + column;
                const Vec2 place{column * spacing, -row * spacing};
                m_points.push_back({place, place, row == 0 ? 0.0 : 1.0});
                if (column > 0 && row > 0) {
                    m_sticks.emplace_back(point - 1, point);
                }
                if (row > 0) {
                    m_sticks.emplace_back(point - side, point);
                }
            }
        }
    }

    void takeFrame() {
        constexpr double step = 1.0 / frames;
        for (Point& point : m_points) {
            const Vec2 move =
                (1 - damping * step) * (point.place - point.last) + Vec2{0, -9.81 * step * step};
            point.last = point.place;
            point.place += point.freedom * move;
        }
        for (int pass = 0; pass < 8; ++pass) {
            for (const auto& [first, second] : m_sticks) {
                Point& a = m_points[first];
                Point& b = m_points[second];
                const Vec2 along = b.place - a.place;
                const double span = length(along);
                const Vec2 pull = (span - spacing) / (span * (a.freedom + b.freedom)) * along;
                a.place += a.freedom * pull;
                b.place -= b.freedom * pull;
            }
        }
    }

    [[nodiscard]] double drop() const { return -m_points[m_points.size() - side / 2].place.y; }

private:
    static constexpr double spacing = size / (side - 1);

    struct Point {
        Vec2 place;
        Vec2 last;
        double freedom;
    };

    std::vector<Point> m_points;
    std::vector<std::pair<int, int>> m_sticks;
};

} // namespace

int main() {
    PlainCloth plain;
    physics::Simulation ours(
        tests::sceneFrom(R"("soft_bodies": [{"shape": "cloth", "columns": 100, "rows": 100,
        "y": -1, "pinned": "top", "mass": 0.8, "linear_drag": 1.6}])"));
    double ourTime = 0;
    double plainTime = 0;
    for (int second = 1; second <= seconds; ++second) {
        ourTime += tests::millisecondsOf([&] { ours.advanceTo(second); });
        plainTime += tests::millisecondsOf([&] {
            for (int frame = 0; frame < frames; ++frame) {
                plain.takeFrame();
            }
        });
    }
    const double ourDrop = -ours.frame().softBodies[0].points[side * side - side / 2].y;
    std::printf("Windfall      %.3f ms a frame, stretch %.2f%%\n", ourTime / (seconds * frames),
                100 * (ourDrop / size - 1));
    std::printf("Plain Verlet  %.3f ms a frame, stretch %.2f%%\n", plainTime / (seconds * frames),
                100 * (plain.drop() / size - 1));
    std::printf("Ratio         %.3f\n", ourTime / plainTime);
}
