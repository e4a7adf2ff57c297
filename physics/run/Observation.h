#pragma once

#include "physics/exact/Dynamics.h"
#include "physics/fast/Between.h"
#include "physics/run/Frame.h"
#include "physics/run/Step.h"

namespace windfall::physics {

/// All that can be read at one instant of a step. Forces are worked out when they are first asked for.
struct Observation {
    /// Looks at the start of the state, or `elapsed` into a step that starts there. Both must outlive its
    /// use.
    void look(const Model& model, const State& state, const Step* step, double elapsed, double time);

    [[nodiscard]] const Model& model() const { return *m_model; }
    [[nodiscard]] const Instant& instant() const { return m_instant; }
    [[nodiscard]] const Ledger& ledger() const;
    /// Whether some of the run so far was not exact.
    [[nodiscard]] bool approximate() const {
        return m_state->approximate || !Account(m_state->account).balances(ledger());
    }
    [[nodiscard]] double distance(int body) const;
    [[nodiscard]] Acceleration acceleration(int body) const;
    [[nodiscard]] Vec2 netForce(int body) const;
    [[nodiscard]] double tension(int link) const;
    [[nodiscard]] SoftTotals softTotals(int softBody) const { return m_between->totalsOf(softBody); }
    /// Of all that can move, in kg·m/s.
    [[nodiscard]] Vec2 momentum() const;

    /// The forces on a body, one for each kind and source.
    [[nodiscard]] std::vector<ForceReading> forcesOn(int body) const;
    /// All zero if there is no such force now.
    [[nodiscard]] ForceReading forceOn(int body, ForceKind kind, std::string_view source) const;

    [[nodiscard]] Frame frame(std::shared_ptr<const Looks> looks) const;

private:
    /// Listing each force of a crowd takes far longer than adding them up, so it is done only `withEach`.
    [[nodiscard]] const Forces& forces(bool withEach = false) const;
    void sortLoads() const;
    [[nodiscard]] Ledger ledgerBetween() const;
    [[nodiscard]] std::span<const Load> loadsOn(int body) const;

    const Model* m_model = nullptr;
    const State* m_state = nullptr;
    const State* m_latest = nullptr; ///< whose contacts hold: within a fast step, that at its end
    const Step* m_step = nullptr;
    std::optional<Between> m_between; ///< while the fast solver has the run
    double m_elapsed = 0;
    Instant m_instant;
    mutable Dynamics m_dynamics;
    mutable bool m_hasForces = false;
    mutable std::vector<Load> m_loadsByBody;
    mutable std::vector<std::size_t> m_loadEnds; ///< for each body, among those
    mutable std::optional<Ledger> m_ledger;
};

} // namespace windfall::physics
