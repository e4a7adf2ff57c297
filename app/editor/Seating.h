#pragma once

#include "app/editor/Layout.h"

namespace windfall::app {

/// A turn about a pivot, and then a shift.
struct Placement {
    Vec2 pivot{};
    Vec2 shift{};
    double turn = 0; ///< rad

    [[nodiscard]] Vec2 operator()(Vec2 point) const {
        return turn == 0 ? point + shift : pivot + rotated(point - pivot, physics::heading(turn)) + shift;
    }
};

/// A place on a body's outline that something may rest on.
struct Face {
    const physics::Body* body = nullptr;
    std::size_t feature = 0;
    Vec2 point;
    Vec2 normal;
};

/// Corrects a shift of some bodies, taken as one, so that they touch exactly what they come within `reach` of
/// or run into. The first body leads: if it has an edge, that is turned to lie on the surface.
Placement seated(const Layout& layout, const Ids& ids, Vec2 shift, double reach);

/// What a body rests on.
std::optional<Face> supportOf(const Layout& layout, const Id& id);
/// How far a body is clear of the level through a face, which may be one of an earlier layout.
double clearance(const Layout& layout, const Id& id, const Face& face);
/// The free bodies that rest on one, each with its face; at most a few.
std::vector<std::pair<Id, Face>> ridersOf(const Layout& layout, const Id& id);

} // namespace windfall::app
