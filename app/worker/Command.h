#pragma once

#include "physics/run/Gesture.h"

#include <string>
#include <variant>

namespace windfall::app {

/// What a slider does.
struct SetValue {
    std::string name;
    double value = 0;
};

/// Takes hold of a body if need be, and pulls its centre towards a point.
struct PullBody {
    std::string body;
    physics::Vec2 target;
};

/// Puts a body at rest at a point, at once.
struct PlaceBody {
    std::string body;
    physics::Vec2 position;
};

/// Lets go of a body where it is, with a velocity.
struct ThrowBody {
    std::string body;
    physics::Vec2 velocity;
};

/// Everything by which a user can alter the motion.
using Command = std::variant<SetValue, PullBody, PlaceBody, ThrowBody, physics::Gesture>;

struct LoggedCommand {
    double time = 0; ///< simulated, s
    Command command;
};

} // namespace windfall::app
