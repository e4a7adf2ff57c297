#pragma once

#include "physics/model/Scene.h"
#include "physics/run/Expression.h"
#include "physics/run/Frame.h"
#include "physics/run/Gesture.h"

#include <functional>
#include <memory>

namespace windfall::physics {

class Run;

/// A scene in motion. A copy continues bit for bit, and how time is advanced never alters the motion.
/// Functions throw Error on bad input, and when a run cannot go on; time() then tells where it stopped.
/// One object belongs to one thread at a time, even for reading.
class Simulation {
public:
    explicit Simulation(const Scene& scene);
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    [[nodiscard]] double time() const;
    /// The scene with every change so far.
    [[nodiscard]] const Scene& scene() const;
    /// Whether some of the run so far was not exact.
    [[nodiscard]] bool approximate() const;
    /// Whether the fast solver has the run now.
    [[nodiscard]] bool fast() const;
    /// About how much memory a copy keeps to itself, in bytes.
    [[nodiscard]] std::size_t bytes() const;

    /// Called twice at each instant at which a reading may jump: with the state before, then after.
    using JumpObserver = std::function<void(const Simulation&)>;

    /// Moves on to `time` in seconds; an earlier time changes nothing.
    void advanceTo(double time, const JumpObserver& onJump = {});
    /// The same, but stops and returns true at the first instant at which `condition` turns from false to
    /// true.
    bool advanceUntil(const Expression& condition, double time, const JumpObserver& onJump = {});

    /// What a slider does: the value changes now, and positions and velocities carry on.
    /// If it throws, nothing has changed.
    void set(std::string_view name, double value);

    /// Takes hold of a free body, which then follows moveHand() as on a stiff spring. That is outside work.
    void grab(std::string_view body);
    /// Pulls the held body's centre towards a point.
    void moveHand(Vec2 target);
    /// Lets go. The body keeps its velocity, so it can be thrown.
    void release();
    /// Puts a free body at a point at once, or as near as other bodies allow, with the given velocity.
    void place(std::string_view body, Vec2 position, Vec2 velocity);
    /// Handles the soft bodies. That too is outside work.
    void handle(const Gesture& gesture);
    [[nodiscard]] bool holdsSoftBody() const;

    /// Throws Error with the nearest valid name.
    [[nodiscard]] Quantity quantity(std::string_view name) const;
    [[nodiscard]] Expression expression(const std::string& text) const;

    [[nodiscard]] double read(const Quantity& quantity) const;
    [[nodiscard]] double read(std::string_view name) const { return read(quantity(name)); }
    /// A condition gives 1 or 0.
    [[nodiscard]] double evaluate(const Expression& expression) const;
    [[nodiscard]] Frame frame() const;

private:
    std::unique_ptr<Run> m_run;
};

} // namespace windfall::physics
