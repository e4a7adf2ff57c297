#pragma once

#include "physics/model/Figure.h"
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

/// All the copies of a soft body.
struct SoftFrame {
    static constexpr float noThread = -1;

    Vec2 position; ///< of their centre of mass
    Vec2 velocity;
    std::vector<Vec2> points; ///< those of the figure, for copy after copy
    std::vector<int> pins;
    /// For each point of a cloth, the tension in its thread in newtons, or noThread.
    std::vector<float> across;
    std::vector<float> down;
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

struct SoftLook {
    std::string id;
    std::string label;
    std::shared_ptr<const Figure> figure;
    double firmness = 0;       ///< a stick's stiffness over the figure's mass, 1/s²
    double strengthAcross = 0; ///< of one thread, N
    double strengthDown = 0;
};

struct Looks {
    std::vector<BodyLook> bodies;
    std::vector<LinkLook> links;
    std::vector<SoftLook> softBodies{};
};

/// An immutable picture of one instant, safe to hand to another thread.
struct Frame {
    double time = 0;
    std::shared_ptr<const Looks> looks; ///< in the same order as the lists below
    std::vector<BodyFrame> bodies;
    std::vector<LinkFrame> links;
    Ledger ledger;
    bool approximate = false; ///< some of the run so far was not exact
    bool fast = false;        ///< the fast solver has the run now
    std::vector<SoftFrame> softBodies{};
};

} // namespace windfall::physics
