#pragma once

#include "app/editor/Layout.h"
#include "app/editor/Snap.h"

#include <functional>

namespace windfall::app {

/// What was done with a tool, on a layout.
struct Gesture {
    const Layout& layout;
    std::vector<Vec2> points; ///< one for a click, and two for a drag
    Snap snap{};

    [[nodiscard]] bool isClick() const { return points.size() == 1; }
    [[nodiscard]] Vec2 from() const { return points.front(); }
    [[nodiscard]] Vec2 to() const { return points.back(); }
};

/// What came of an edit.
struct Made {
    Ids ids{};         ///< to be selected
    QString readout{}; ///< its size or angle, to show beside the pointer
};

/// Adds to a copy of the gesture's draft. Throws InputError or physics::Error if that cannot be done.
using Maker = std::function<Made(Draft&, const Gesture&)>;

} // namespace windfall::app
