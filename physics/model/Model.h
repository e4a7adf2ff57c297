#pragma once

#include "physics/collision/Shape.h"
#include "physics/model/BoundFormula.h"
#include "physics/model/Link.h"
#include "physics/model/SoftBody.h"
#include "physics/model/Surface.h"

#include <map>
#include <memory>

namespace windfall::physics {

/// The formulas that move a driven body. What has none stays as it starts.
struct Drive {
    std::optional<BoundFormula> x;
    std::optional<BoundFormula> y;
    std::optional<BoundFormula> angle; ///< degrees
};

struct Body {
    std::string id;
    Shape shape;
    double mass = 0;
    double inertia = 0;
    double inverseMass = 0;    ///< 0 unless forces move it
    double inverseInertia = 0; ///< 0 unless torques turn it
    BodyState start;
    std::optional<Drive> drive;
    Material material;
    double surfaceSpeed = 0; ///< m/s, clockwise round the body, as on a conveyor
    double layer = 0;

    [[nodiscard]] bool isFree() const { return inverseMass > 0; }
};

/// In the order of their names in a scene.
enum class SolverChoice { Auto, Exact, Fast };
enum class Integrator { Exact, Euler, SemiImplicitEuler, Verlet, RungeKutta };

struct World {
    double gravity = 0; ///< m/s², downward
    double airDensity = 0;
    Vec2 wind;
    bool attraction = false;
    SolverChoice solver = SolverChoice::Auto;
    Integrator integrator = Integrator::Exact;
    double step = 0; ///< s, of a simple integrator
};

struct Impulse {
    double time = 0;
    Anchor anchor;
    Vec2 impulse; ///< N·s
};

struct Change {
    std::string name;
    double value = 0;
};

struct BodyPair {
    int a = 0;
    int b = 0;

    /// The same pair whichever body is named first.
    static BodyPair sorted(int a, int b) { return a < b ? BodyPair{a, b} : BodyPair{b, a}; }
    friend auto operator<=>(BodyPair, BodyPair) = default;
};

/// What one element of the scene became.
struct Compiled {
    int index = -1; ///< among the bodies, the soft bodies or the links
    BodyPair pair;  ///< of a contact
    /// For each property, the number in force, whether it was written or not.
    std::vector<double> values;
    /// By property, for those that vary as the run goes on.
    std::map<int, BoundFormula> formulas;
};

/// A scene compiled to arrays. It never changes: a change to the scene makes a new one.
struct Model {
    World world;
    std::vector<Body> bodies; ///< body 0 is the world, which holds the fixed points
    std::vector<int> freeBodies;
    std::vector<int> drivenBodies;
    std::vector<SoftBody> softBodies;
    std::map<BodyPair, Surface> surfaces; ///< of the pairs that do not just mix their materials
    std::vector<std::unique_ptr<ForceLaw>> laws;
    std::vector<std::unique_ptr<Link>> links;
    std::vector<BoundFormula> varyingFormulas;
    std::vector<Impulse> impulses;
    std::multimap<double, Change> changes; ///< by time, and then as written
    std::vector<double> timetable;         ///< sorted times at which something is due
    std::vector<Compiled> elements;        ///< in the scene's order

    [[nodiscard]] Surface surface(int a, int b) const;
    /// The first time in the timetable after `time`, or infinity.
    [[nodiscard]] double nextDue(double time) const;

    /// Fills in an instant whose time and body states are set: driven bodies' motion, and every turn.
    void complete(Instant& instant) const;
};

} // namespace windfall::physics
