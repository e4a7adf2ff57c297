#pragma once

#include "physics/run/Simulation.h"

#include <QStringList>

namespace windfall::app {

/// A formula that is looked up once and read many times.
class Probe {
public:
    /// `formula` is a quantity's name or an expression. Throws physics::Error.
    Probe(const physics::Simulation& simulation, const QString& formula);

    [[nodiscard]] double read(const physics::Simulation& simulation) const;
    /// Null for an expression.
    [[nodiscard]] const physics::Quantity* quantity() const {
        return std::get_if<physics::Quantity>(&m_source);
    }

private:
    std::variant<physics::Quantity, physics::Expression> m_source;
};

std::shared_ptr<const std::vector<Probe>> probesFor(const physics::Simulation& simulation,
                                                    const QStringList& formulas);

} // namespace windfall::app
