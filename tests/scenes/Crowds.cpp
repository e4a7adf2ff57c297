#include "tests/scenes/Crowds.h"

#include <algorithm>

namespace windfall::tests {
namespace {

using namespace physics;

const Kind* bodyKind(std::string_view shape) {
    const std::vector<const Kind*> kinds = kindsOf(Section::Bodies);
    return *std::ranges::find(kinds, shape, &Kind::name);
}

/// How far one of the crowd reaches from its centre in a direction.
double extentOf(const Crowd& crowd, const Pose& pose, Vec2 direction) {
    const Vec2 axis = heading(pose.angle);
    return crowd.radius +
           crowd.side / 2 * (std::abs(dot(axis, direction)) + std::abs(cross(axis, direction)));
}

/// The least depth along any direction that could separate the two.
double overlapOf(const Crowd& crowd, const Pose& first, const Pose& second) {
    const Vec2 way = second.position - first.position;
    double least = infinity;
    for (const Vec2 direction : {unit(way), heading(first.angle), heading(first.angle + pi / 2),
                                 heading(second.angle), heading(second.angle + pi / 2)}) {
        least = std::min(least, extentOf(crowd, first, direction) + extentOf(crowd, second, direction) -
                                    std::abs(dot(way, direction)));
    }
    return least;
}

} // namespace

Scene Crowd::scene() const {
    Scene scene;
    const auto add = [&](std::string_view shape, const std::string& id, decltype(Element::values) values) {
        values["kinetic_friction"] = friction;
        scene.add({bodyKind(shape), id, std::move(values)});
    };
    add("plane", "floor", {});
    if (walls > 0) {
        add("plane", "left", {{"x", -walls}, {"angle", -90.0}});
        add("plane", "right", {{"x", walls}, {"angle", 90.0}});
    }
    for (std::size_t index = 0; index < places.size(); ++index) {
        decltype(Element::values) values{{"x", places[index].x}, {"y", places[index].y}, {"mass", mass()}};
        if (radius > 0) {
            values["radius"] = radius;
        } else {
            values["width"] = values["height"] = side;
        }
        add(radius > 0 ? "circle" : "box", "b" + std::to_string(index), std::move(values));
    }
    return scene;
}

Crowd circlePile(int count, int across) {
    constexpr double radius = 0.1;
    constexpr double spacing = 0.21;
    Crowd pile{radius, 0, (across + 0.5) * spacing / 2, {}};
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        const double along = index % across + (row % 2 == 0 ? 0.5 : 1);
        pile.places.push_back({along * spacing - pile.walls, (row + 0.5) * spacing});
    }
    return pile;
}

Crowd pyramid(int rows) {
    constexpr double side = 0.5;
    Crowd stack{0, side, 0, {}};
    for (int row = 0; row < rows; ++row) {
        for (int place = 0; place < rows - row; ++place) {
            stack.places.push_back({(place - (rows - row - 1) / 2.0) * side, (row + 0.5) * side});
        }
    }
    return stack;
}

double worstOverlap(const Crowd& crowd, std::vector<Pose> poses) {
    const double farthest = 2 * crowd.radius + 1.5 * crowd.side;
    std::ranges::sort(poses, {}, [](const Pose& pose) { return pose.position.x; });
    double worst = 0;
    for (auto pose = poses.begin(); pose != poses.end(); ++pose) {
        const Vec2 centre = pose->position;
        worst = std::max(worst, extentOf(crowd, *pose, {0, 1}) - centre.y);
        if (crowd.walls > 0) {
            worst = std::max(worst, std::abs(centre.x) + extentOf(crowd, *pose, {1, 0}) - crowd.walls);
        }
        for (auto other = pose + 1; other != poses.end() && other->position.x < centre.x + farthest;
             ++other) {
            if (std::abs(other->position.y - centre.y) < farthest) {
                worst = std::max(worst, overlapOf(crowd, *pose, *other));
            }
        }
    }
    return worst;
}

std::vector<Pose> posesIn(const Frame& frame) {
    std::vector<Pose> poses;
    for (std::size_t body = 0; body < frame.bodies.size(); ++body) {
        if (frame.looks->bodies[body].free) {
            poses.push_back({frame.bodies[body].position, frame.bodies[body].angle});
        }
    }
    return poses;
}

} // namespace windfall::tests
