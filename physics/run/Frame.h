#pragma once

#include "physics/model/ForceKind.h"
#include "physics/model/Vec2.h"
#include "physics/run/Ledger.h"

#include <memory>
#include <string>
#include <vector>

namespace windfall::physics {

/// One force on one body. A body's forces add up to its mass times its acceleration.
struct ForceReading {
    ForceKind kind = ForceKind::Weight;
    /// The id of what exerts it: the other body, the link, the entry in `forces`, or "world".
    std::string source;
    Vec2 force;        ///< N
    Vec2 point;        ///< where it acts, m
    double couple = 0; ///< torque beyond that of the force at its point, N·m
};

struct BodyFrame {
    Vec2 position;
    double angle = 0; ///< rad
    Vec2 velocity;
    double omega = 0;
    Vec2 acceleration;
    double alpha = 0;
    Vec2 netForce;
    std::vector<ForceReading> forces;
};

struct LinkFrame {
    std::vector<Vec2> path; ///< from end a to end b
    double tension = 0;
};

/// What a body looks like. It changes only when a property does.
struct BodyLook {
    enum class Form { Point, Circle, Polygon, Plane, Track };

    std::string id;
    std::string label; ///< from the scene; may be empty
    Form form = Form::Point;
    double radius = 0;
    std::vector<Vec2> outline; ///< of a polygon, box or track, in the body's own frame
    bool free = true;          ///< forces move it: it is neither fixed nor driven by a formula
};

struct LinkLook {
    std::string id;
    std::string type;
};

struct Looks {
    std::vector<BodyLook> bodies;
    std::vector<LinkLook> links;
};

/// An immutable picture of one instant, safe to hand to another thread.
struct Frame {
    double time = 0;
    std::shared_ptr<const Looks> looks; ///< in the same order as the two lists below
    std::vector<BodyFrame> bodies;
    std::vector<LinkFrame> links;
    Ledger ledger;
    bool approximate = false; ///< some of the run so far was not exact
};

} // namespace windfall::physics
