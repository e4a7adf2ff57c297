#pragma once

#include "physics/model/Vec2.h"

#include <QStringList>

#include <vector>

namespace windfall::app {

/// A force under a name that a pupil can choose, such as "weight". Only ratios of lengths matter.
struct NamedForce {
    QString name;
    physics::Vec2 vector;
};

/// In the order in which they are named. See docs/lesson-steps.md.
enum class ArrowFault { Motion, Extra, Missing, Direction, TooLong, TooShort };

/// The names used in files, in the order of the enumeration.
const QStringList& arrowFaultNames();

struct ForceFault {
    ArrowFault fault = ArrowFault::Missing;
    QString force{};
    QString beside{}; ///< the force to which it is out of proportion

    friend bool operator==(const ForceFault&, const ForceFault&) = default;
};

/// Every way in which the arrows differ from the true forces on a body that has this velocity.
std::vector<ForceFault> forceFaults(const std::vector<NamedForce>& truth, physics::Vec2 velocity,
                                    const std::vector<NamedForce>& drawn);

/// Adds up the forces that share a name and about the same direction.
std::vector<NamedForce> combined(const std::vector<NamedForce>& forces);

/// As they are kept in a pupil's progress: "weight 0 -0.8;normal 0 0.8".
QString toText(const std::vector<NamedForce>& forces);
/// Leaves out whatever is not in that form.
std::vector<NamedForce> forcesFromText(const QString& text);

} // namespace windfall::app
