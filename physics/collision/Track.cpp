#include "physics/collision/Track.h"

#include "physics/collision/Polygon.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// An arc that turns less than this, in radians, is laid straight: its radius would drown the gap in
/// rounding.
constexpr double leastArc = 1e-5;
constexpr double leastKink = 1e-12;

double angleBetween(Vec2 from, Vec2 to) {
    return std::atan2(cross(from, to), dot(from, to));
}

/// On a circle, a chord halves the turn between the directions at its ends.
Vec2 directionAtOtherEnd(Vec2 direction, Vec2 chord) {
    return 2 * dot(direction, unit(chord)) * unit(chord) - direction;
}

bool runsStraight(const std::vector<Vec2>& points, std::size_t middle) {
    constexpr double inLine = 1e-9; // rad
    return middle >= 1 && middle + 1 < points.size() &&
           std::abs(angleBetween(points[middle] - points[middle - 1], points[middle + 1] - points[middle])) <
               inLine;
}

/// That of the circle through a point and its neighbours, unless the point ends a straight.
Vec2 innerDirection(const std::vector<Vec2>& points, std::size_t index) {
    const Vec2 arriving = points[index] - points[index - 1];
    const Vec2 leaving = points[index + 1] - points[index];
    const bool straightBefore = runsStraight(points, index - 1);
    if (straightBefore != runsStraight(points, index + 1)) {
        return unit(straightBefore ? arriving : leaving);
    }
    return unit(dot(leaving, leaving) * arriving + dot(arriving, arriving) * leaving);
}

bool isClosed(const std::vector<Vec2>& points) {
    return points.size() > 3 && withoutRepeats({points.front(), points.back()}).size() == 1;
}

std::vector<Vec2> directionsAt(const std::vector<Vec2>& points) {
    const std::size_t last = points.size() - 1;
    std::vector<Vec2> directions(points.size(), unit(points[1] - points[0]));
    if (isClosed(points)) {
        std::vector<Vec2> wrapped{points[last - 2], points[last - 1]};
        wrapped.insert(wrapped.end(), points.begin(), points.end());
        wrapped.insert(wrapped.end(), {points[1], points[2]});
        for (std::size_t index = 0; index <= last; ++index) {
            directions[index] = innerDirection(wrapped, index + 2);
        }
        return directions;
    }
    for (std::size_t index = 1; index < last; ++index) {
        directions[index] = innerDirection(points, index);
    }
    directions[0] = directionAtOtherEnd(directions[1], points[1] - points[0]);
    directions[last] = directionAtOtherEnd(directions[last - 1], points[last] - points[last - 1]);
    return directions;
}

/// Lays pieces end to end.
class Paver {
public:
    Paver(Vec2 start, Vec2 direction) : m_end(start), m_direction(direction) {
        m_shape.form = Shape::Form::Track;
        m_shape.outline.push_back(start);
        add(Feature::corner(start, perpendicular(direction), -direction));
    }

    /// Two arcs that meet smoothly, and arrive at `point` along `direction`.
    void curveTo(Vec2 point, Vec2 direction) {
        const Vec2 chord = point - m_end;
        const double startAngle = angleBetween(chord, m_direction);
        const double endAngle = angleBetween(chord, direction);
        // The joint is equally far from both ends.
        const double lift = std::tan((startAngle - endAngle) / 4) / 2;
        if (std::abs(startAngle) + std::abs(endAngle) > leastArc) {
            arcTo(m_end + 0.5 * chord + lift * perpendicular(chord));
        }
        arcTo(point);
    }

    Shape finish() {
        add(Feature::corner(m_end, m_direction, perpendicular(m_direction)));
        return std::move(m_shape);
    }

private:
    void arcTo(Vec2 point) {
        const Vec2 chord = point - m_end;
        const double turn = 2 * angleBetween(m_direction, chord);
        if (std::abs(turn) < leastArc) {
            straightTo(point);
            return;
        }
        const double radiusToLeft = length(chord) / (2 * std::sin(turn / 2));
        const Vec2 centre = m_end + radiusToLeft * perpendicular(m_direction);
        const Vec2 endDirection = directionAtOtherEnd(m_direction, chord);
        const Vec2 middle = centre + rotated(m_end - centre, heading(turn / 2));
        const Vec2 startNormal = perpendicular(m_direction);
        const Vec2 endNormal = perpendicular(endDirection);
        m_course += turn / 2;
        add({Feature::Type::Round, centre, -radiusToLeft, turn > 0 ? startNormal : endNormal,
             turn > 0 ? endNormal : startNormal, middle, length(middle - point)});
        m_course += turn / 2;

        const int strokes = 1 + static_cast<int>(std::abs(turn) / (2 * radiansPerDegree));
        for (int stroke = 1; stroke <= strokes; ++stroke) {
            m_shape.outline.push_back(centre + rotated(m_end - centre, heading(turn * stroke / strokes)));
        }
        m_end = point;
        m_direction = endDirection;
    }

    void straightTo(Vec2 point) {
        const Vec2 direction = unit(point - m_end);
        if (angleBetween(m_direction, direction) < -leastKink) {
            add(Feature::corner(m_end, perpendicular(direction), perpendicular(m_direction)));
        }
        add(Feature::flat(m_end, point));
        m_shape.outline.push_back(point);
        m_end = point;
        m_direction = direction;
    }

    void add(Feature feature) {
        feature.course = m_course;
        m_shape.reach = std::max(m_shape.reach, length(feature.middle) + feature.reach);
        m_shape.features.push_back(feature);
    }

    Shape m_shape;
    Vec2 m_end;
    Vec2 m_direction;
    double m_course = 0;
};

} // namespace

std::optional<Vec2> hairpinOf(const std::vector<Vec2>& points) {
    constexpr double sharpest = 100 * radiansPerDegree; // between the track and a chord
    const std::vector<Vec2> directions = directionsAt(points);
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        const Vec2 arriving = points[index] - points[index - 1];
        const Vec2 leaving = points[index + 1] - points[index];
        if (std::abs(angleBetween(arriving, leaving)) > pi - leastArc ||
            std::abs(angleBetween(arriving, directions[index])) > sharpest ||
            std::abs(angleBetween(leaving, directions[index])) > sharpest) {
            return points[index];
        }
    }
    return std::nullopt;
}

Shape trackShape(const std::vector<Vec2>& points) {
    const std::vector<Vec2> directions = directionsAt(points);
    Paver paver(points[0], directions[0]);
    for (std::size_t index = 1; index < points.size(); ++index) {
        paver.curveTo(points[index], directions[index]);
    }
    Shape shape = paver.finish();
    if (isClosed(points)) {
        // A ring has no ends, and its last stretch leads on to its first.
        shape.features.pop_back();
        shape.features.erase(shape.features.begin());
        for (Feature& feature : shape.features) {
            feature.course = 0;
        }
    }
    return shape;
}

} // namespace windfall::physics
