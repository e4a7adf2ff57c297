#pragma once

#include "tests/scenes/Crowds.h"

#include <memory>

namespace windfall::tests {

inline constexpr int framesPerSecond = 60;

/// One crowd in one engine, on one thread, with nothing put to sleep.
class Engine {
public:
    virtual ~Engine() = default;

    virtual void takeFrame() = 0;
    [[nodiscard]] virtual std::vector<Pose> poses() const = 0;
};

std::unique_ptr<Engine> inWindfall(const Crowd& crowd);
/// With the 8 passes for velocity and 3 for position that its manual suggests.
std::unique_ptr<Engine> inBox2d(const Crowd& crowd);
/// With its standard 10 passes, and its slop set to Box2D's 5 mm, since its own is meant for pixels.
std::unique_ptr<Engine> inChipmunk(const Crowd& crowd);

} // namespace windfall::tests
