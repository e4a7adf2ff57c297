#pragma once

#include "physics/fast/ContactBatch.h"

namespace windfall::physics {

/// Solves a step's contact points, eight at a time. It holds only working memory.
class ContactSolver {
public:
    /// Colours the points, which must stay where they are until store().
    void load(std::vector<ContactPoint>& points, const Movers& movers);

    void applyFirstGuess(Movers& movers) const { applyBatches(m_batches, movers); }
    void push(const Softness& softness, Movers& movers) { pushBatches(m_batches, softness, m_rolls, movers); }
    void relax(Movers& movers) { relaxBatches(m_batches, m_rolls, movers); }

    /// The work that belts and driven bodies have done in this substep, in joules.
    [[nodiscard]] double drivenWork(const Movers& movers) const;
    /// Writes the latest substep's forces to the points.
    void store(std::vector<ContactPoint>& points, const Movers& movers) const;

private:
    void colour(std::vector<ContactPoint>& points, const Movers& movers);

    std::vector<std::uint64_t> m_coloursOfBody;
    std::vector<ContactBatch> m_batches;
    std::vector<int> m_drivenPlaces; ///< batch × laneCount + lane
    bool m_rolls = false;
};

} // namespace windfall::physics
