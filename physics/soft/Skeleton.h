#pragma once

#include "physics/soft/Particles.h"

namespace windfall::physics {

/// The sticks, hinges and triangles of a figure, ready for substeps of one length. Each works along its own
/// gradient, equally on all its points, so none changes the figure's momentum.
class Skeleton {
public:
    Skeleton(const SoftBody& soft, double substep);

    // Each takes the copies whose points run from `first` up to `end`.

    /// Slows the stretching of the sticks.
    void damp(int first, int end, Particles& particles) const;
    /// Slows the bending of the hinges, by as much as their friction does in this time.
    void rubJoints(int first, int end, double seconds, Particles& particles) const;
    /// Moves the points once towards where the rules want them.
    void enforce(int first, int end, Particles& particles) const;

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

    /// One rule of every copy, and then the next. Copies share no point, so the processor can overlap them.
    template <typename Rule, typename Visitor>
    void forEach(const std::vector<Rule>& rules, int first, int end, Visitor visit) const {
        for (const Rule& rule : rules) {
            for (int copy = first; copy < end; copy += m_size) {
                visit(rule, copy);
            }
        }
    }

    void limit(const Hinge& hinge, int first, Particles& particles) const;

    std::vector<Stick> m_sticks;
    std::vector<Hinge> m_hinges;
    std::vector<Triangle> m_triangles;
    double m_give;        ///< XPBD's compliance over the substep squared, 1/kg
    double m_dampingGive; ///< the same for the sticks' dashpots
    double m_substep;
    int m_size; ///< of a copy
};

} // namespace windfall::physics
