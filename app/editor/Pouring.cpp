// A crowd of balls in one gesture.

#include "app/editor/Drawing.h"
#include "app/editor/Picking.h"
#include "app/stage/Figures.h"

#include <algorithm>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Pouring)
};

/// Places for balls in staggered rows, from the bottom up.
class Lattice {
public:
    Lattice(Vec2 corner, double radius, int columns, int rows)
        : m_corner(corner), m_radius(radius), m_columns(columns), m_rows(rows),
          m_taken(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows)) {}

    static Vec2 spacing(double radius) { return radius * Vec2{2.2, 2}; }

    /// A little out of line, so that the pile falls as a real one would.
    [[nodiscard]] Vec2 place(int column, int row) const {
        const double wobble = 0.02 * ((column * 7 + row * 13) % 5 - 2);
        return m_corner + Vec2{spacing(m_radius).x * (column + 0.5 + 0.5 * (row % 2)) + wobble * m_radius,
                               spacing(m_radius).y * (row + 0.55)};
    }

    /// Looks only at the places near the body, so a crowd costs time in proportion to its size.
    void avoid(const physics::Body& body) {
        const double reach = body.shape.reach + 3 * m_radius;
        const Vec2 from = body.start.position - m_corner;
        const auto span = [&](double middle, double step, int count) {
            const auto index = [&](double at) {
                return static_cast<int>(std::clamp(at / step, 0.0, 1.0 * count));
            };
            return std::pair(index(middle - reach - step), index(middle + reach + step));
        };
        const auto [firstRow, lastRow] = span(from.y, spacing(m_radius).y, m_rows);
        const auto [firstColumn, lastColumn] = span(from.x, spacing(m_radius).x, m_columns);
        for (int row = firstRow; row < lastRow; ++row) {
            for (int column = firstColumn; column < lastColumn; ++column) {
                if (distanceTo(body.shape, toOwn(body, place(column, row))) < 1.02 * m_radius) {
                    m_taken[indexOf(column, row)] = true;
                }
            }
        }
    }

    [[nodiscard]] std::vector<Vec2> freePlaces(int most) const {
        std::vector<Vec2> places;
        for (int row = 0; row < m_rows; ++row) {
            for (int column = 0; column < m_columns && std::ssize(places) < most; ++column) {
                if (!m_taken[indexOf(column, row)]) {
                    places.push_back(place(column, row));
                }
            }
        }
        return places;
    }

private:
    [[nodiscard]] std::size_t indexOf(int column, int row) const {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(m_columns) +
               static_cast<std::size_t>(column);
    }

    Vec2 m_corner;
    double m_radius;
    int m_columns;
    int m_rows;
    std::vector<bool> m_taken;
};

Lattice latticeOf(const Gesture& gesture, double radius) {
    const Vec2 spacing = Lattice::spacing(radius);
    if (gesture.isClick()) {
        constexpr int columns = 32;
        constexpr int rows = 400; // enough to find room above what is there already
        return {gesture.snap.point(gesture.from() - Vec2{columns * spacing.x / 2, 0}), radius, columns, rows};
    }
    Bounds region;
    region.add(gesture.snap.point(gesture.from()));
    region.add(gesture.snap.point(gesture.to()));
    const auto count = [](double room) { return static_cast<int>(std::clamp(room, 1.0, 1000.0)); };
    return {region.low, radius, count(region.size().x / spacing.x), count(region.size().y / spacing.y)};
}

} // namespace

Made pourBalls(Draft& draft, const Gesture& gesture) {
    const double radius = tidy(0.4 * roundStep(5 * gesture.snap.pixel));
    Lattice lattice = latticeOf(gesture, radius);
    for (const physics::Body& body : gesture.layout.model().bodies) {
        if (body.shape.form != physics::Shape::Form::Point) {
            lattice.avoid(body);
        }
    }
    physics::Element ball = newElement(physics::Section::Bodies, "circle", "bead", Words::tr("Small ball"));
    ball.values["radius"] = radius;
    ball.values["mass"] = 0.05;
    ball.values["restitution"] = 0.3;
    ball.values["kinetic_friction"] = 0.3;
    Made made;
    for (const Vec2 place : lattice.freePlaces(gesture.isClick() ? ballsInAClick : mostBallsPoured)) {
        ball.values["x"] = tidy(place.x);
        ball.values["y"] = tidy(place.y);
        made.ids.push_back(draft.add(ball));
    }
    if (made.ids.empty()) {
        refuse(Words::tr("There is no room for a ball there."));
    }
    exposeToAir(draft);
    made.readout = Words::tr("Balls: %1").arg(shortFigure(static_cast<double>(made.ids.size())));
    return made;
}

} // namespace windfall::app
