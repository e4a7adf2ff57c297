#pragma once

#include "physics/model/Formula.h"
#include "physics/run/Frame.h"

#include <QStringList>

namespace windfall::app {

class Experiment;

/// A formula in the motion of one body, such as "top - ball.y", which can be tried on any motion of it.
class BodyFormula {
public:
    using Motion = physics::Vec2 physics::BodyFrame::*;

    /// The formula must be one that the experiment's scene can read.
    BodyFormula(const QString& formula, const Experiment& experiment);

    /// The first body whose position, velocity or acceleration it uses; empty if there is none.
    [[nodiscard]] const QString& body() const { return m_body; }
    [[nodiscard]] std::size_t bodyIndex() const { return m_bodyIndex; }
    /// Its other names, which the experiment must read.
    [[nodiscard]] QStringList otherNames() const;

    [[nodiscard]] double valueFor(const physics::BodyFrame& motion) const;
    /// How it changes with the body's position or velocity.
    [[nodiscard]] physics::Vec2 gradient(physics::BodyFrame motion, Motion by) const;

private:
    struct Variable {
        QString name;
        Motion motion = nullptr; ///< null for one that is read from the experiment
        bool isUp = false;
    };

    const Experiment* m_experiment;
    physics::Formula m_formula;
    std::vector<Variable> m_variables;
    QString m_body;
    std::size_t m_bodyIndex = 0;
};

} // namespace windfall::app
