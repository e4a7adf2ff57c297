#include "app/worker/Probe.h"

#include "physics/model/Error.h"

namespace windfall::app {

Probe::Probe(const physics::Simulation& simulation, const QString& formula) {
    try {
        m_source = simulation.quantity(formula.toStdString());
    } catch (const physics::Error&) {
        m_source = simulation.expression(formula.toStdString());
    }
}

double Probe::read(const physics::Simulation& simulation) const {
    return quantity() != nullptr ? simulation.read(*quantity())
                                 : simulation.evaluate(std::get<physics::Expression>(m_source));
}

std::shared_ptr<const std::vector<Probe>> probesFor(const physics::Simulation& simulation,
                                                    const QStringList& formulas) {
    std::vector<Probe> probes;
    for (const QString& formula : formulas) {
        probes.emplace_back(simulation, formula);
    }
    return std::make_shared<const std::vector<Probe>>(std::move(probes));
}

} // namespace windfall::app
