#include "physics/soft/Spawn.h"

#include "physics/collision/Collider.h"

namespace windfall::physics {
namespace {

Box boxAround(const Figure& figure, std::span<const Vec2> positions) {
    Box box;
    for (int point = 0; point < figure.size(); ++point) {
        box.include(Box::around(positions[point], figure.points[point].radius));
    }
    return box;
}

std::vector<Vec2> placed(const Figure& figure, Vec2 centre, double angle) {
    std::vector<Vec2> positions;
    positions.reserve(figure.points.size());
    const Vec2 turn = heading(angle);
    for (const Figure::Point& point : figure.points) {
        positions.push_back(centre + rotated(point.position, turn));
    }
    return positions;
}

/// Knows where there is no room for a new copy.
class Room {
public:
    Room(const Model& model, const Instant& instant, const SoftStates& states) {
        for (int body = 1; body < std::ssize(model.bodies); ++body) {
            const Shape& shape = model.bodies[body].shape;
            const Motion& motion = instant.bodies[body];
            Box box = shape.form == Shape::Form::Circle ? Box::around(motion.position, shape.radius) : Box{};
            if (shape.form == Shape::Form::Plane) {
                m_planes.push_back(&motion);
            } else if (shape.form == Shape::Form::Polygon) {
                std::ranges::for_each(shape.outline,
                                      [&](Vec2 corner) { box.include(motion.toWorld(corner)); });
            }
            m_taken.push_back(box);
        }
        for (std::size_t body = 0; body < states.bodies.size(); ++body) {
            const Figure& figure = *model.softBodies[body].figure;
            const std::span<const Vec2> positions = states.bodies[body]->positions;
            for (std::size_t first = 0; first < positions.size(); first += figure.points.size()) {
                take(boxAround(figure, positions.subspan(first)));
            }
        }
    }

    void take(const Box& box) { m_taken.push_back(box); }

    /// The first free place of the grid, which spreads to either side of the start and then upwards. With
    /// none free, it is the one that meets the fewest things.
    [[nodiscard]] Vec2 placeFor(const SoftBody& soft, double angle) const {
        constexpr int mostPlaces = 400;
        const Box own = boxAround(*soft.figure, placed(*soft.figure, {}, angle));
        const Box upright = boxAround(*soft.figure, placed(*soft.figure, {}, soft.start.angle));
        const Vec2 size = upright.high - upright.low;
        const double margin = 0.3 * std::max(size.x, size.y);
        Vec2 best = soft.start.position;
        auto fewest = std::numeric_limits<std::ptrdiff_t>::max();
        for (int place = 0; place < mostPlaces && fewest > 0; ++place) {
            const int inRow = place % soft.perRow;
            const int aside = inRow % 2 == 1 ? (inRow + 1) / 2 : -inRow / 2;
            const int above = place / soft.perRow;
            const Vec2 centre =
                soft.start.position + Vec2{aside * (size.x + margin), above * (size.y + margin / 2)};
            const Box box = own.moved(centre);
            const auto met =
                std::ranges::count_if(m_taken, [&](const Box& taken) { return taken.meets(box); });
            if (met < fewest && isWithinWalls(box)) {
                fewest = met;
                best = centre;
            }
        }
        return best;
    }

private:
    [[nodiscard]] bool isWithinWalls(const Box& box) const {
        return std::ranges::all_of(m_planes, [&](const Motion* plane) {
            return box.clearanceOf(plane->position, perpendicular(plane->turn)) >= 0;
        });
    }

    std::vector<Box> m_taken;
    std::vector<const Motion*> m_planes;
};

void weave(const Figure& cloth, SoftState& state) {
    for (int point = 0; point < cloth.size(); ++point) {
        state.across.push_back((point + 1) % cloth.columns != 0 ? 0 : SoftState::noThread);
        state.down.push_back(point + cloth.columns < cloth.size() ? 0 : SoftState::noThread);
    }
}

void addCopy(const SoftBody& soft, Room& room, SoftState& state) {
    const Figure& figure = *soft.figure;
    const int first = static_cast<int>(state.positions.size());
    // Each leans another way, or they would land as a tower.
    constexpr double mostLean = 12 * radiansPerDegree;
    const int copy = first / figure.size();
    const double angle = soft.start.angle + mostLean * std::sin(2.4 * copy);
    const Vec2 centre = soft.seeksRoom ? room.placeFor(soft, angle) : soft.start.position;
    const std::vector<Vec2> positions = placed(figure, centre, angle);
    room.take(boxAround(figure, positions));
    for (const Vec2 position : positions) {
        state.positions.push_back(position);
        state.velocities.push_back(soft.start.velocity + soft.start.omega * perpendicular(position - centre));
    }
    for (const int pin : soft.pins) {
        state.pins.push_back(first + pin);
        state.velocities[first + pin] = {};
    }
    if (soft.isCloth()) {
        weave(figure, state);
    }
}

void keepOnly(std::size_t points, SoftState& state) {
    state.positions.resize(std::min(points, state.positions.size()));
    state.velocities.resize(state.positions.size());
    state.across.resize(std::min(points, state.across.size()));
    state.down.resize(state.across.size());
    std::erase_if(state.pins, [&](int pin) { return pin >= std::ssize(state.positions); });
}

} // namespace

void matchCounts(const Model& model, const Instant& instant, SoftStates& states) {
    states.bodies.resize(model.softBodies.size());
    if (states.bodies.empty()) {
        return;
    }
    for (auto& body : states.bodies) {
        body = body ? body : std::make_shared<const SoftState>();
    }
    Room room(model, instant, states);
    for (int body = 0; body < std::ssize(states.bodies); ++body) {
        const SoftBody& soft = model.softBodies[body];
        auto state = std::make_shared<SoftState>(*states.bodies[body]);
        const std::size_t points = soft.count * soft.figure->points.size();
        keepOnly(points, *state);
        if (states.hold.body == body) {
            std::erase_if(states.hold.points,
                          [&](int point) { return point >= std::ssize(state->positions); });
        }
        while (state->positions.size() < points) {
            addCopy(soft, room, *state);
        }
        state->addUp(soft);
        states.bodies[body] = std::move(state);
    }
}

} // namespace windfall::physics
