#include "app/lessons/Rehearsal.h"

#include "app/lessons/StepRun.h"

#include <algorithm>
#include <cmath>

namespace windfall::app {
namespace {

bool reaches(const Control& control, double value) {
    // Values that come from a simulation are exact to about one part in a million.
    const double slack = 1e-6 * std::max(1.0, std::abs(value));
    if (std::ranges::any_of(control.values, [&](double mark) { return std::abs(mark - value) <= slack; })) {
        return true;
    }
    if (control.type != Control::Type::Slider || value < *control.minimum - slack ||
        value > *control.maximum + slack) {
        return false;
    }
    return !control.step || std::abs(std::remainder(value - *control.minimum, *control.step)) <= slack;
}

} // namespace

physics::Simulation Rehearsal::play(const Settings& settings) const {
    return runToLimit(withSettings(m_step.scene.scene, settings), m_step.run);
}

void Rehearsal::expectSettable(const Settings& settings) {
    for (const auto& setting : settings) {
        const auto setsIt = [&](const Control& control) {
            return control.quantity == setting.first && reaches(control, setting.second);
        };
        expect(
            std::ranges::any_of(m_controls, setsIt),
            tr("No control that the step shows can set “%1” to %2.").arg(setting.first).arg(setting.second));
    }
}

std::vector<Settings> Rehearsal::extremes() const {
    std::vector<Settings> all;
    for (const Control& control : m_controls) {
        std::vector<double> values = control.values;
        if (control.type == Control::Type::Slider) {
            values.insert(values.end(), {*control.minimum, *control.maximum});
        }
        for (const double value : values) {
            all.push_back({{control.quantity, value}});
        }
    }
    return all;
}

void Rehearsal::expect(bool holds, const QString& fault) {
    if (!holds) {
        m_faults << fault;
    }
}

void Rehearsal::expectClaim(const QString& condition, bool truth) {
    const QString fault = truth ? tr("The claim “%1” does not hold in the run.")
                                : tr("The claim “%1” of a wrong option holds in the run.");
    expect(m_step.values.holds(condition) == truth, fault.arg(condition));
}

} // namespace windfall::app
