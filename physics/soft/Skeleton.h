#pragma once

#include "physics/soft/Particles.h"

namespace windfall::physics {

/// The sticks, hinges and triangles of a figure, ready for substeps of one length. Each works along its own
/// gradient, equally on all its points, so none changes the figure's momentum.
class Skeleton {
public:
    Skeleton(const SoftBody& soft, double substep);

    /// Slows the stretching and the bending of the copy whose points begin at `first`.
    void damp(int first, Particles& particles) const;
    /// Moves its points once towards where the rules want them.
    void enforce(int first, Particles& particles) const;

private:
    struct Stick : Figure::Edge {
        double length = 0;
    };
    struct Hinge : Figure::Hinge {
        Vec2 middle;       ///< the heading of the middle of its range
        double cosine = 0; ///< of half its range
    };
    struct Triangle : Figure::Triangle {
        double leastTwiceArea = 0;
    };

    void limit(const Hinge& hinge, int first, Particles& particles) const;

    std::vector<Stick> m_sticks;
    std::vector<Hinge> m_hinges;
    std::vector<Triangle> m_triangles;
    double m_give;        ///< XPBD's compliance over the substep squared, 1/kg
    double m_dampingGive; ///< the same for the sticks' dashpots
    double m_substep;
};

} // namespace windfall::physics
