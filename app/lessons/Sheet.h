#pragma once

#include "app/files/SceneFile.h"
#include "app/lessons/Setup.h"
#include "app/lessons/judges/ForceJudge.h"
#include "app/lessons/judges/Ranking.h"
#include "app/lessons/judges/SketchJudge.h"
#include "app/lessons/judges/Trials.h"
#include "app/stage/StageSpec.h"
#include "physics/run/Frame.h"

#include <variant>

namespace windfall::app {

// What the kinds of step that have a board show on it, and judge against. All are plain values.

/// A graph with fixed axes, for a curve to be drawn on.
struct GraphPaper {
    GraphSpec graph;
    double seconds = 1;
    physics::Range range{0, 1};
    double tickStep = 1;

    [[nodiscard]] double span() const { return range.max - range.min; }
};

struct SketchSheet {
    GraphPaper paper;
    SketchTruth truth;
    QStringList marks; ///< a label for each of the truth's cuts
    bool showsStart = false;
};

struct MatchSheet {
    GraphPaper paper;
    Trace target;
    QString steer; ///< the parameter that dragging sets, or empty
    double steerStart = 0;
    physics::Range steerRange{};
};

/// An arrow that the pupil may add.
struct ForceName {
    QString id;
    QString label;
    std::optional<ColourRole> colour;
};

struct ForceSheet {
    QString body;
    double time = 0; ///< s
    physics::Vec2 velocity;
    std::vector<NamedForce> truth; ///< N
    std::vector<ForceName> names;
    physics::BodyLook look;
    double angle = 0; ///< rad

    /// An unknown id gives a nameless arrow.
    [[nodiscard]] ForceName named(const QString& id) const;
};

struct RankCase {
    QString id;
    RichText text;
    SceneFile scene;
    StageSpec stage;
    double seconds = 0; ///< when its run stops
    double measure = 0;
    QString shown; ///< the measure, with its unit
};

struct RankSheet {
    std::vector<RankCase> cases;
    Ranking truth;
    QString most;
    QString least;
};

/// The first alternative is that of a step with no board.
struct Sheet : std::variant<std::monostate, SketchSheet, MatchSheet, ForceSheet, RankSheet, TrialPlan> {
    using variant::variant;

    /// Null for a sheet of another kind.
    template <typename Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(this);
    }
};

} // namespace windfall::app
