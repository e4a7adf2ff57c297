#include "app/compare/BodyFormula.h"

#include "app/worker/Experiment.h"

namespace windfall::app {

using physics::BodyFrame;
using physics::Vec2;

BodyFormula::BodyFormula(const QString& formula, const Experiment& experiment)
    : m_experiment(&experiment), m_formula(physics::Formula::parse(formula.toStdString(), {})) {
    static const std::map<QString, Motion> motions{
        {"x", &BodyFrame::position},  {"y", &BodyFrame::position},      {"vx", &BodyFrame::velocity},
        {"vy", &BodyFrame::velocity}, {"ax", &BodyFrame::acceleration}, {"ay", &BodyFrame::acceleration}};
    for (const std::string& name : m_formula.names()) {
        Variable variable{QString::fromStdString(name)};
        const BodySpec* body = experiment.stage().body(variable.name.section(u'.', 0, 0));
        const auto motion = motions.find(variable.name.section(u'.', 1));
        if (body != nullptr && motion != motions.end() && (m_body.isEmpty() || m_body == body->id)) {
            m_body = body->id;
            m_bodyIndex = static_cast<std::size_t>(body - experiment.stage().bodies.data());
            variable.motion = motion->second;
            variable.isUp = variable.name.endsWith(u'y');
        }
        m_variables.push_back(variable);
    }
}

QStringList BodyFormula::otherNames() const {
    QStringList names;
    for (const Variable& variable : m_variables) {
        if (variable.motion == nullptr) {
            names << variable.name;
        }
    }
    return names;
}

double BodyFormula::valueFor(const BodyFrame& motion) const {
    std::vector<double> values;
    values.reserve(m_variables.size());
    for (const Variable& variable : m_variables) {
        if (variable.motion == nullptr) {
            values.push_back(m_experiment->reading(variable.name));
        } else {
            values.push_back(variable.isUp ? (motion.*variable.motion).y : (motion.*variable.motion).x);
        }
    }
    return m_formula.evaluate(values);
}

Vec2 BodyFormula::gradient(BodyFrame motion, Motion by) const {
    const Vec2 middle = motion.*by;
    const double step = 1e-5 * (1 + std::abs(middle.x) + std::abs(middle.y));
    const auto slope = [&](Vec2 way) {
        motion.*by = middle + step * way;
        const double above = valueFor(motion);
        motion.*by = middle - step * way;
        return (above - valueFor(motion)) / (2 * step);
    };
    return {slope({1, 0}), slope({0, 1})};
}

} // namespace windfall::app
