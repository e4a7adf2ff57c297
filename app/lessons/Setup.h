#pragma once

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace windfall::app {

class JsonNode;

/// Values for a scene's properties and parameters, by name.
using Settings = std::map<QString, double>;

/// The same, with a formula of the step's values for each.
using Formulas = std::map<QString, QString>;

/// Where a run stops: when `until` turns true, and after `duration` at the latest.
struct RunLimit {
    double duration = 10; ///< s
    QString until{};      ///< a condition for Simulation::expression(), or empty

    /// The same, but it waits for its condition at least as long as `run` may last.
    [[nodiscard]] RunLimit within(const RunLimit& run) const {
        return {until.isEmpty() ? duration : std::max(duration, run.duration), until};
    }
};

/// A setting or value that differs from pupil to pupil.
struct Variation {
    QString name;
    std::vector<double> choices;
    QString salt; ///< the step that declared it, so that steps which share it get the same number

    /// The same on every machine and in every release, since seeds are stored.
    [[nodiscard]] double pick(quint32 seed) const;
};

/// A named number that text and answers use.
struct ValueSpec {
    QString name;
    QString read;    ///< an expression, read from the scene's run; or else
    QString formula; ///< a formula of earlier values; or else
    std::optional<Variation> pick;
    /// When it is read. Without one, where the step's run stops.
    std::optional<RunLimit> at;
    Settings settings;           ///< for a run that differs from the step's
    std::optional<QString> unit; ///< without one, that of the quantity read
    std::optional<int> decimals;
    QString place; ///< in lesson.json
};

/// What a step simulates.
struct Setup {
    QString scene; ///< a file in the lesson's folder
    Settings settings;
    std::vector<Variation> variations;
    RunLimit run;
    std::vector<ValueSpec> values;
};

/// When the pupil may play the scene and move its controls.
enum class Playback { Free, AfterAnswer, Locked };

/// What a step shows. Graphs and readouts are ids in the scene's stage, and controls are objectNames.
struct Display {
    QStringList graphs;
    QStringList arrows;
    QStringList readouts;
    QStringList controls;
    QStringList instruments; ///< those that start switched on, by instrumentNames()
    QString seenFrom;        ///< a body that the camera is fixed to, or empty
    Playback playback = Playback::Free;
    double speed = 1;  ///< the playback speed to start with
    bool grab = false; ///< bodies may be picked up and thrown
};

/// Those of the stage, in the order of ui::Overlay, and then those of the graphs.
const QStringList& instrumentNames();

/// Each reads a step's keys over what it inherits. Both throw InputError.
Setup readSetup(const JsonNode& step, const QString& stepId, Setup inherited);
Display readDisplay(const JsonNode& step, Display standard);

/// Reads the "set" member, if there is one, over `settings`. Throws InputError.
void readSettings(const JsonNode& owner, Settings& settings);
/// Reads named values onto the end of `specs`. Throws InputError.
void readValueSpecs(const JsonNode& node, const QString& stepId, std::vector<ValueSpec>& specs);
/// Reads a time, or a condition. Throws InputError.
RunLimit readInstant(const JsonNode& node);
/// Reads the "unit" and "decimals" members, if there are any. Throws InputError.
void readFormat(const JsonNode& owner, ValueSpec& spec);
/// Throws InputError unless a formula could use this name.
void requireValueName(const QString& name, const JsonNode& place);
/// A list of texts that may be left out.
QStringList textsOf(const JsonNode& node, const QString& key);

} // namespace windfall::app
