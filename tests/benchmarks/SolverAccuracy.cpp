// Prints the relative error of Windfall, Box2D and Chipmunk on five problems with known answers.

#include "physics/run/Simulation.h"
#include "tests/benchmarks/Problems.h"
#include "tests/scenes/SceneText.h"

#include <cstdio>

namespace {

using namespace windfall;
using namespace windfall::tests;
using namespace windfall::tests::problem;

physics::Simulation start(const std::string& members, const std::map<std::string, double>& settings) {
    physics::Scene scene = sceneFrom(members);
    for (const auto& [name, value] : settings) {
        scene.set(name, value);
    }
    return physics::Simulation(scene);
}

double readAt(physics::Simulation simulation, double time, const std::string& formula) {
    simulation.advanceTo(time);
    return simulation.evaluate(simulation.expression(formula));
}

double firstPeak() {
    physics::Simulation simulation = start(
        R"("bodies": [{"id": "floor", "shape": "plane"}, {"id": "ball", "shape": "circle", "radius": 1}])",
        {{"world.gravity", gravity},
         {"ball.radius", radius},
         {"ball.y", dropHeight + radius},
         {"ball.restitution", restitution}});
    simulation.advanceUntil(simulation.expression("ball.vy > 0"), 10);
    simulation.advanceUntil(simulation.expression("ball.vy < 0"), 10);
    return simulation.read("ball.y") - radius;
}

physics::Simulation cradle() {
    std::string bodies;
    std::map<std::string, double> settings{{"world.gravity", 0}, {"b0.vx", cradleSpeed}};
    for (int ball = 0; ball < cradleBalls; ++ball) {
        const std::string id = 'b' + std::to_string(ball);
        bodies += R"(,{"shape": "circle", "restitution": 1, "radius": 1, "id": ")" + id + "\"}";
        settings[id + ".radius"] = radius;
        settings[id + ".x"] = ball == 0 ? -1 : 2 * radius * ball;
    }
    return start(R"("bodies": [)" + bodies.substr(1) + ']', settings);
}

Answers ourAnswers() {
    const std::string point = R"("bodies": [{"id": "bob", "shape": "point"}])";
    const auto tied = [&](const std::string& type) {
        return point + R"(, "links": [{"id": "tie", "a": "bob", "b": [0, 0], "type": ")" + type + "\"}]";
    };
    return {
        readAt(start(point, {{"world.gravity", gravity}}), fallTime, "-bob.y"),
        firstPeak(),
        readAt(start(tied("rod"), {{"world.gravity", gravity}, {"bob.x", armLength}}), longTime,
               "bob.speed^2 / 2 + world.gravity * (bob.y + tie.length)"),
        readAt(start(tied("spring"), {{"world.gravity", 0},
                                      {"bob.x", 2 + stretch},
                                      {"tie.length", 2},
                                      {"tie.stiffness", stiffness}}),
               longTime, "(bob.speed^2 + tie.stiffness * (bob.x - 2)^2) / 2"),
        readAt(cradle(), 2, 'b' + std::to_string(cradleBalls - 1) + ".vx"),
    };
}

} // namespace

int main() {
    const Answers right{gravity * fallTime * fallTime / 2, restitution * restitution * dropHeight,
                        gravity * armLength, stiffness * stretch * stretch / 2, cradleSpeed};
    const std::array engines{ourAnswers(), box2dAnswers(), chipmunkAnswers()};
    const auto printRow = [&](const char* name, double Answers::* answer) {
        std::printf("%-32s", name);
        for (const Answers& engine : engines) {
            std::printf("%12.1e", engine.*answer / right.*answer - 1);
        }
        std::printf("\n");
    };
    std::printf("%-32s%12s%12s%12s\n", "Relative error", "Windfall", "Box2D", "Chipmunk");
    printRow("Fall in 2 s", &Answers::fallen);
    printRow("Height of a bounce", &Answers::firstPeak);
    printRow("Pendulum's energy after 100 s", &Answers::pendulumEnergy);
    printRow("Spring's energy after 100 s", &Answers::springEnergy);
    printRow("Speed of the cradle's last ball", &Answers::lastBallSpeed);
}
