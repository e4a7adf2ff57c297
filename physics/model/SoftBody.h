#pragma once

#include "physics/model/Figure.h"
#include "physics/model/Instant.h"
#include "physics/model/Surface.h"

#include <memory>
#include <string>

namespace windfall::physics {

/// One entry of `soft_bodies`: some copies of a figure.
struct SoftBody {
    /// Those of a cloth that run one way.
    struct Threads {
        double length = 0;    ///< m
        double stiffness = 0; ///< N/m
        double strength = 0;  ///< N
    };

    std::string id;
    std::shared_ptr<const Figure> figure;
    BodyState start;
    int count = 1;
    bool seeksRoom = false; ///< each copy appears in the first free place of a grid
    int perRow = 1;         ///< of that grid
    std::vector<int> pins;  ///< the points that are pinned at the start

    double mass = 0;      ///< kg, of one copy
    double stiffness = 0; ///< N/m, of each stick
    Threads across;
    Threads down;
    Material material;
    double quadraticDrag = 0; ///< ½·ρ·Cd·A, kg/m
    double linearDrag = 0;    ///< N·s/m

    [[nodiscard]] bool isCloth() const { return figure->form == Figure::Form::Cloth; }
    /// Of a point of any copy.
    [[nodiscard]] double massOf(int point) const {
        return mass * figure->points[point % figure->size()].massShare;
    }
};

} // namespace windfall::physics
