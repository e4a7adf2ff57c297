#pragma once

#include "physics/fast/Movers.h"
#include "physics/soft/SoftPairs.h"

namespace windfall::physics {

/// Keeps soft bodies out of each other and out of rigid ones, which they push back. Every impact is
/// inelastic at the skin: a soft body bounces by its own springiness.
class SoftContacts {
public:
    /// A rigid body that soft ones may touch.
    struct Partner {
        Vec2 position;
        Vec2 turn;
        Vec2 move; ///< in this substep
        double turned = 0;
        double inverseMass = 0;
        double inverseInertia = 0;
        double beltMove = 0; ///< m that its surface runs in a substep
        Vec2 pushed;         ///< kg·m, by soft bodies in this substep
        double twisted = 0;  ///< kg·m²
    };

    SoftPairs pairs;

    /// One pass, after the points and the rigid bodies have moved. Returns the work of belts and driven
    /// bodies. If there are `loads`, it adds the forces on the rigid bodies to them.
    double resolve(const Model& model, const Instant& start, Particles& particles, Movers& movers,
                   std::vector<SoftLoad>* loads);

private:
    std::vector<Partner> m_partners; ///< for each rigid body, but up to date only for those in the pairs
};

} // namespace windfall::physics
