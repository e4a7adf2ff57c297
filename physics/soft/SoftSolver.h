#pragma once

#include "physics/soft/Skeleton.h"
#include "physics/soft/SoftContacts.h"
#include "physics/soft/Weave.h"

namespace windfall::physics {

/// Moves the soft bodies within the fast solver's substeps. It holds only working memory.
class SoftSolver {
public:
    /// The model and the state must outlive the step. `fullSubstep` is that of a step that is not cut short.
    void begin(const Model& model, const State& state, double step, double substep, double fullSubstep);
    /// Call it after the rigid bodies have moved.
    void takeSubstep(Movers& movers, bool isLast);
    /// Ends the step in a state whose rigid bodies have ended it. Returns the work from outside, in joules.
    double end(State& state);

private:
    struct ClothPoint {
        int body = 0;
        int point = 0;
    };

    [[nodiscard]] bool hasWeave(int body) const;
    void findTouchedCloth();
    void pullWithHand();

    const Model* m_model = nullptr;
    const State* m_start = nullptr;
    Particles m_particles;
    SoftContacts m_contacts;
    std::vector<Skeleton> m_skeletons;
    std::vector<Weave> m_weaves; ///< for each soft body, but in use only for a cloth
    std::vector<ClothPoint> m_touchedCloth;
    std::vector<SoftLoad> m_loads;
    double m_work = 0;
};

} // namespace windfall::physics
