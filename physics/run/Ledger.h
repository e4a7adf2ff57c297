#pragma once

#include <algorithm>
#include <cmath>

namespace windfall::physics {

/// In joules. Each entry is worked out on its own, so that the balance is a true check.
struct Ledger {
    double kinetic = 0;
    double potential = 0;
    double thermal = 0;
    double work = 0;

    /// It stays the same throughout an exact run.
    [[nodiscard]] double balance() const { return kinetic + potential + thermal - work; }
};

/// Holds a run to its ledger, so that one which has gone astray is never called exact.
class Account {
public:
    explicit Account(const Ledger& opening = {}) : m_opening(opening.balance()) {}

    /// Whether the balance is still right to one part in a million of the largest entry so far, or of 1 J.
    bool balances(const Ledger& ledger) {
        m_largest = std::max(
            {m_largest, ledger.kinetic, std::abs(ledger.potential), ledger.thermal, std::abs(ledger.work)});
        return std::abs(ledger.balance() - m_opening) <= 1e-6 * m_largest;
    }

private:
    double m_opening;
    double m_largest = 1;
};

} // namespace windfall::physics
