#pragma once

#include "app/editor/Draft.h"
#include "app/stage/StageSpec.h"
#include "physics/run/Setup.h"

namespace windfall::app {

/// A draft with its formulas worked out, and everything where it is written to be. Nothing is simulated or
/// moved apart, so it is quick enough to follow the pointer. It never changes.
class Layout {
public:
    /// Throws physics::Error.
    explicit Layout(Draft draft);

    [[nodiscard]] const Draft& draft() const { return m_draft; }
    [[nodiscard]] const physics::Scene& scene() const { return m_setup.scene; }
    [[nodiscard]] const physics::Model& model() const { return m_setup.model; }
    [[nodiscard]] const physics::Frame& frame() const { return m_frame; }
    /// Only how the bodies look, and which would best have arrows. The rest of a stage needs a run.
    [[nodiscard]] const StageSpec& stage() const { return m_stage; }

    [[nodiscard]] physics::Section section(const Id& id) const { return m_draft.at(id).kind->section; }
    /// The number in force, whether it was written or not.
    [[nodiscard]] double number(const Id& id, std::string_view property) const;
    [[nodiscard]] Vec2 vector(const Id& id, std::string_view x, std::string_view y) const;
    /// Whether it is a formula of the time or the motion, which has no one number.
    [[nodiscard]] bool varies(const Id& id, std::string_view property) const;
    /// Of a property that is one; zero if it was left out.
    [[nodiscard]] Vec2 point(const Id& id, std::string_view property) const;
    [[nodiscard]] std::vector<Vec2> points(const Id& id, std::string_view property) const;
    /// The id that a property holds, or "" if it holds a point or nothing.
    [[nodiscard]] Id reference(const Id& id, std::string_view property) const;

    /// Among the model's bodies or links. The frame has no body for the world, so there it is one less.
    [[nodiscard]] int index(const Id& id) const { return compiled(id).index; }
    /// Null for anything else.
    [[nodiscard]] const physics::Body* body(const Id& id) const;
    /// Whether it has a position of its own, as bodies do.
    [[nodiscard]] bool isPlaced(const Id& id) const;

private:
    [[nodiscard]] const physics::Compiled& compiled(const Id& id) const;
    [[nodiscard]] Vec2 evaluate(const physics::WrittenPoint& point) const;

    Draft m_draft;
    physics::Setup m_setup;
    physics::Frame m_frame;
    StageSpec m_stage;
};

/// Between a body's own frame and the world, at the start.
Vec2 toWorld(const physics::Body& body, Vec2 own);
Vec2 toOwn(const physics::Body& body, Vec2 point);

} // namespace windfall::app
