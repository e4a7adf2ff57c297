#pragma once

#include "app/editor/Layout.h"
#include "app/editor/Snap.h"

namespace windfall::app {

/// A right-angled triangle that stands on its base.
struct Ramp {
    Vec2 toe;
    double run = 0; ///< m from the toe to under the top; negative if it rises to the left
    double degrees = 0;

    [[nodiscard]] Vec2 top() const;
    [[nodiscard]] std::vector<Vec2> corners() const { return {toe, toe + Vec2{run, 0}, top()}; }
    [[nodiscard]] QString description() const;
};

/// With a round base and a round slope.
Ramp rampTowards(Vec2 toe, Vec2 top, const Snap& snap);
std::optional<Ramp> rampOf(const Layout& layout, const Id& id);

/// The centre of mass of a uniform plate.
Vec2 centroidOf(const std::vector<Vec2>& corners);

/// Gives a polygon or a track new points, in the world's frame. A polygon's centre of mass follows them, and
/// what is tied to it or rests on it stays so.
void setOutline(Draft& draft, const Layout& layout, const Id& id, std::vector<Vec2> points);
/// After a body has been stretched in `draft`, moves the places at which links and forces hold it. Pins stay
/// where they were in the world.
void keepAttached(Draft& draft, const Layout& layout, const Id& id, Vec2 stretch, Vec2 ownShift);

} // namespace windfall::app
