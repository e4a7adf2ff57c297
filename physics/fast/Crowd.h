#pragma once

#include <memory>
#include <vector>

namespace windfall::physics {

struct Colliders;
struct ContactPoints;
struct Neighbours;

/// What the fast solver carries from step to step. Copies share the large parts, which never change.
struct Crowd {
    std::shared_ptr<const Colliders> colliders;
    std::shared_ptr<const Neighbours> neighbours;
    std::shared_ptr<const ContactPoints> contacts; ///< with their forces in the latest step

    double massUnit = 1; ///< kg; it keeps masses and impulses within the range of a float
    int refinement = 1;  ///< how many parts a step is cut into, to follow stiff forces
    double calmFor = 0;  ///< s for which that has been finer than need be
    /// J that contacts have given back. It is set against later heat, so that heat never falls.
    double heatOwed = 0;
};

} // namespace windfall::physics
