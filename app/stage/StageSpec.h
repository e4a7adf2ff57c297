#pragma once

#include "app/stage/ColourRole.h"
#include "physics/model/Vec2.h"

#include <map>
#include <vector>

namespace windfall::app {

// Every formula and condition here is the text of a physics::Expression that the reader has checked.
// An empty condition always holds. Lengths are in metres.

enum class ArrowKind { Velocity, Acceleration, Forces, Net };

/// The names used in files, in the order of the enumeration.
const QStringList& arrowKindNames();

enum class Ground { None, Grass, Road, Ice, Moon, Floor, Sand };

struct PlaceSpec {
    QString backdrop; ///< in :/art/places; empty for a plain one
    Ground ground = Ground::None;
    QString when;
};

/// The part of the world that is always in view at the start.
struct ViewSpec {
    double left = 0;
    double right = 0;
    double bottom = 0;
    double top = 0;
};

struct BodySpec {
    QString id;
    QString label;
    QString art; ///< in :/art/things; empty for a plain drawing
    std::optional<ColourRole> colour;
    double width = 0; ///< of the art, where the body's own size is not to be used
    physics::Vec2 offset;
    bool mirrored = false;
    bool hidden = false;
    bool free = false; ///< forces move it
    bool arrows = false;
    bool followed = false; ///< the camera keeps it in view
    bool named = false;    ///< its label is written beside it
};

/// What the pointer does to soft bodies, and what is revealed of them, by their names in files.
const QStringList& softToolNames();
const QStringList& softViewNames();

/// A button on the stage that changes some values while the run goes on.
struct ButtonSpec {
    QString label;
    std::map<QString, double> set;
    QString add; ///< a count that it raises
};

struct SoftSpec {
    QStringList ids; ///< of the scene's soft bodies
    QStringList views;
    int tool = 0; ///< among the names
    std::vector<ButtonSpec> buttons;
};

struct LinkSpec {
    QString when;
    std::optional<ColourRole> colour;
};

struct PropSpec {
    QString art;
    QString label;
    QString on; ///< the body that carries it, if any
    QString x;  ///< of the middle of its foot
    QString y;
    double width = 0; ///< one of the two may be 0, and then follows from the drawing
    double height = 0;
    bool mirrored = false;
    bool front = false;
    QString when;
};

/// A marked stretch of the ground, such as a place to stop in.
struct ZoneSpec {
    QString from;
    QString to;
    QString label;
    QString when;
};

/// How one force is drawn, where the standard way will not do.
struct ForceSpec {
    QString label;
    std::optional<ColourRole> colour;
    bool hidden = false;
    bool fromPoint = false; ///< its arrow starts where it acts, and not at the centre
};

/// The value that an arrow of standard length stands for; 0 leaves it to the run.
struct ArrowScales {
    double velocity = 0;
    double acceleration = 0;
    double force = 0;
};

struct CurveSpec {
    QString label;
    ColourRole colour = ColourRole::Position;
    QString value;
};

struct ReadoutSpec {
    QString id;
    QString label;
    QString unit;
    std::optional<ColourRole> colour;
    QString value;
};

struct GraphSpec {
    QString id;
    QString title;
    QString unit;
    double min = 0; ///< the axis covers at least min to max
    double max = 0;
    std::vector<CurveSpec> curves;
    std::optional<ReadoutSpec> against{}; ///< what runs across, in place of the time
};

/// How a scene is shown: its "stage" object, with all that was left out filled in. See docs/stage-format.md.
struct StageSpec {
    std::vector<PlaceSpec> places; ///< the first whose condition holds is shown; the last has none
    double groundLevel = 0;
    std::optional<ViewSpec> view;
    std::vector<BodySpec> bodies;      ///< one for each body of the scene
    std::map<QString, LinkSpec> links; ///< by id, for those that have an entry
    SoftSpec soft;
    std::vector<PropSpec> props;
    std::vector<ZoneSpec> zones;
    std::map<QString, ForceSpec> forces; ///< by BODY.KIND.SOURCE
    std::map<QString, QString> labels;   ///< of the scene's elements that have one, by id
    ArrowScales scales;
    bool rulerX = false;
    bool rulerY = false;
    double seconds = 5; ///< the time axis at the start
    std::vector<GraphSpec> graphs;
    std::vector<ReadoutSpec> readouts;

    /// Each gives null for an unknown id.
    [[nodiscard]] const BodySpec* body(const QString& id) const;
    [[nodiscard]] const GraphSpec* graph(const QString& id) const;
    [[nodiscard]] const ReadoutSpec* readout(const QString& id) const;

    /// The formulas and conditions that drawing the stage needs the values of.
    [[nodiscard]] QStringList formulas() const;
};

} // namespace windfall::app
