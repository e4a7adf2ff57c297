#include "app/compare/Starters.h"

#include "app/compare/FitFindings.h"
#include "app/compare/Ties.h"
#include "app/data/CurveFit.h"
#include "app/editor/Layout.h"
#include "app/editor/Structure.h"
#include "app/files/InputError.h"
#include "app/files/TextDecoding.h"
#include "app/lessons/Language.h"
#include "app/stage/Figures.h"
#include "app/stage/StageReader.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include <algorithm>

namespace windfall::app {
namespace {

using physics::Range;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Starters)
};

/// The motion that a series tells of, roughly, in the series' own direction.
struct Sketch {
    DataKind kind = DataKind::Position;
    double end = 1; ///< s
    Range places{0, 1};
    double start = 0;
    double speed = 0;
    double acceleration = 0;
    double travel = 0;
    Series points{}; ///< at most a few thousand

    [[nodiscard]] double size() const { return std::clamp(places.max - places.min, 0.01, 1e5); }
};

std::optional<Measurement> leaderOf(const std::vector<Series>& series) {
    const Measurements all = withImported({}, {}, series, nullptr);
    const std::size_t leader = mostTelling(all);
    return leader < all.size() && all[leader].series->kind != DataKind::Other ? std::optional(all[leader])
                                                                              : std::nullopt;
}

Sketch sketchOf(const Measurement& leader) {
    Sketch sketch{leader.series->kind, std::clamp(leader.lastTime(), 0.01, 1e4)};
    const auto [first, last] = leader.indices();
    for (std::size_t i = first; i < last; i += 1 + (last - first) / 5000) {
        sketch.points.times.push_back(leader.time(i));
        sketch.points.values.push_back(leader.value(i));
    }
    const bool isPosition = sketch.kind == DataKind::Position;
    std::function<double(double)> curve = [&](double) { return sketch.points.values.front(); };
    try {
        const CurveFit fit = fitCurve(isPosition ? FitShape::Parabola : FitShape::Line, sketch.points.times,
                                      sketch.points.values);
        curve = [fit](double time) { return fit.at(time); };
    } catch (const InputError&) {
        sketch.acceleration = 0; // With so few points, it starts from rest at the first.
    }
    if (isPosition) {
        sketch.start = curve(0);
        sketch.speed = (curve(1) - curve(-1)) / 2;
        sketch.acceleration = curve(1) - 2 * curve(0) + curve(-1);
        const auto [least, greatest] = std::ranges::minmax(sketch.points.values);
        sketch.places = {least, greatest};
        sketch.travel = sketch.points.values.back() - sketch.points.values.front();
        return sketch;
    }
    const bool isVelocity = sketch.kind == DataKind::Velocity;
    sketch.speed = isVelocity ? curve(0) : 0;
    sketch.acceleration = isVelocity ? curve(1) - curve(0) : curve(sketch.end / 2);
    sketch.travel = (sketch.speed + sketch.acceleration * sketch.end / 2) * sketch.end;
    const double reach = std::max(std::abs(sketch.travel), std::abs(sketch.speed) * sketch.end / 4);
    sketch.places = {sketch.travel > 0 ? 0 : -1.2 * reach, sketch.travel > 0 ? 1.2 * reach : 0};
    return sketch;
}

/// Gives a slider round ends that hold `range`, and a round value.
void setSlider(Draft& draft, const Id& id, double value, Range range) {
    const double step = roundStep((range.max - range.min) / 100);
    const double least = tidy(step * std::ceil(range.min / step));
    const double greatest = tidy(step * std::ceil(range.max / step));
    draft.set(id, "min", least);
    draft.set(id, "max", greatest);
    draft.set(id, "value", std::clamp(tidy(std::round(10 * value / step) * step / 10), least, greatest));
}

/// A fit finds a frequency only from nearby, so the spring starts at that of the data.
void tuneSpring(Draft& draft, Sketch& sketch) {
    double middle = (sketch.places.min + sketch.places.max) / 2;
    try {
        const CurveFit fit = fitCurve(FitShape::DampedSine, sketch.points.times, sketch.points.values);
        const double omega = std::clamp(std::abs(fit.coefficients[3].value), 0.1, 1000.0);
        const double level = fit.coefficients[0].value;
        const double moment = 1e-4 / omega;
        const double now = fit.at(0) - level;
        const double rate = (fit.at(moment) - fit.at(-moment)) / (2 * moment);
        if (sketch.kind == DataKind::Position) {
            std::tie(middle, sketch.start, sketch.speed) = std::tuple(level, level + now, rate);
        } else {
            const bool isVelocity = sketch.kind == DataKind::Velocity;
            sketch.start = -(isVelocity ? rate : now) / (omega * omega);
            sketch.speed = isVelocity ? now : -rate / (omega * omega);
            const double amplitude = std::hypot(sketch.start, sketch.speed / omega);
            sketch.places = {-amplitude, amplitude};
            middle = 0;
        }
        const double stiffness = std::get<double>(*draft.value("mass", "value")) * omega * omega;
        draft.set("stiffness", "min", roundedTo(stiffness / 20, 1));
        draft.set("stiffness", "max", roundedTo(stiffness * 12, 1));
        draft.set("stiffness", "value", roundedTo(stiffness, 3));
    } catch (const InputError&) {
        sketch.speed = 0; // It does not swing, and the user will see that.
    }
    setSlider(draft, "middle", middle,
              {sketch.places.min - sketch.size(), sketch.places.max + sketch.size()});
}

/// Starts a throw sideways as the leader's recording does. Returns false if that has no such motion.
bool setSideways(Draft& draft, const Measurement& leader, const std::vector<Series>& series, double size) {
    for (const Measurement& other : withImported({}, {}, series, nullptr)) {
        if (other.series->kind != DataKind::Position || other.series->run != leader.series->run ||
            other.series->name == leader.series->name) {
            continue;
        }
        if (const Sketch sketch = sketchOf(other); sketch.size() >= size / 10) {
            const double speed = sketch.speed + sketch.acceleration * sketch.end / 2;
            const double fastest = roundStep(std::clamp(2 * std::abs(speed), 2.0, 1e6));
            setSlider(draft, "across", sketch.start,
                      {sketch.start - sketch.size(), sketch.start + sketch.size()});
            setSlider(draft, "sideways", speed, {-fastest, fastest});
            return true;
        }
    }
    return false;
}

/// Whether the data counts against the template's axis, which points up or down the slope.
bool isReversed(const QString& starter, const Sketch& sketch) {
    if (starter == u"fall") {
        return sketch.acceleration > 0;
    }
    return starter == u"cone" ? sketch.travel > 0 : starter == u"slide" && sketch.travel < 0;
}

} // namespace

std::vector<DataStarter> dataStarters() {
    return {{"fall",
             Words::tr("A fall"),
             Words::tr("Something dropped or thrown. Find g."),
             "measurements",
             Words::tr("Trim off any points from before the release and after the landing."),
             {"gravity", "start", "speed"}},
            {"slide",
             Words::tr("A slide"),
             Words::tr("A block on a ramp or across a table. Find the friction."),
             "ramp",
             Words::tr("First set the slope to that of your own ramp: 0° for a table. Your data must be "
                       "measured along it."),
             {"friction", "start", "speed"}},
            {"cone",
             Words::tr("A falling paper cone"),
             Words::tr("Or a cake case, slowed by the air. Find the drag."),
             "paper-cone",
             Words::tr("First set the mass and the diameter to those of your own cone."),
             {"drag", "start", "speed"}},
            {"spring",
             Words::tr("A spring"),
             Words::tr("A bouncing load. Find the stiffness and the damping."),
             "spring",
             Words::tr("First set the mass to that of your own load."),
             {"stiffness", "damping", "middle", "start", "speed"}}};
}

StarterScene starterScene(const DataStarter& starter, const std::vector<Series>& series) {
    const QString path = QStringLiteral(":/scenes/measured/%1.windfall").arg(starter.id);
    Draft draft(readSceneFile(path));
    const std::optional<Measurement> leader = leaderOf(series);
    Sketch sketch = leader ? sketchOf(*leader) : Sketch{};
    const bool swings = starter.id == u"spring";
    const bool falls = starter.id == u"fall" || starter.id == u"cone";
    const double sense = isReversed(starter.id, sketch) ? -1 : 1;
    if (swings) {
        tuneSpring(draft, sketch);
    } else if (starter.id == u"cone" && leader) {
        sketch.start = sketch.kind == DataKind::Position ? sketch.points.values.front() : 0;
        sketch.speed = 0;
    } else if (starter.id == u"slide" && sense * sketch.acceleration < 0) {
        draft.set("slope", "value", 0.0);
    }

    // Along the template's axis. What falls must not start in the floor, nor reach it before the data ends.
    const double size = sketch.size();
    const double lowest = std::min(sense * sketch.places.min, sense * sketch.places.max);
    const double below = sense * (lowest - (falls ? 0.08 : 1) * size);
    const double above = sense * (lowest + 2 * size);
    setSlider(draft, "start", sketch.start, {std::min(below, above), std::max(below, above)});
    const double fastest =
        roundStep(std::clamp(std::max(4 * size / sketch.end, 2 * std::abs(sketch.speed)), 2.0, 1e6));
    setSlider(draft, "speed", sketch.speed, {-fastest, fastest});
    draft.set("size", "value", roundedTo(size, 2));
    draft.set("lowest", "value", roundedTo(lowest, 6));
    draft.set("sense", "value", sense);
    const double tick = roundStep(sketch.end / 10);
    draft.stage()["seconds"] = tidy(std::max(0.1, tick * std::ceil(sketch.end / tick - 1e-9)));
    if (sense < 0 && falls) {
        draft.stage()["ruler"] = "none";
        draft.stage()["graphs"][0]["title"] = Words::tr("Distance fallen").toStdString();
        draft.stage()["graphs"][1]["title"] = Words::tr("Downward velocity").toStdString();
        draft.stage()["graphs"][2]["title"] = Words::tr("Downward acceleration").toStdString();
    }

    QStringList unknowns = starter.unknowns;
    if (sketch.kind != DataKind::Position) {
        unknowns.removeOne(swings ? "middle" : "start");
    }
    if (sketch.kind == DataKind::Acceleration && !swings) {
        unknowns.removeOne("speed");
    }
    Ids constants{"size", "lowest", "sense"};
    if (starter.id == u"fall") {
        if (leader && setSideways(draft, *leader, series, size)) {
            unknowns << "across" << "sideways";
        } else {
            constants.insert(constants.end(), {"across", "sideways"});
        }
    }
    try {
        SceneFile file = without(Layout(draft), constants).sceneFile();
        return {{file, readStage(file, translateLabel)}, unknowns};
    } catch (const physics::Error& error) {
        throw InputError({}, error);
    }
}

bool isTableFile(const QString& path) {
    // The reader of tables says what to do with a workbook or a logger's own file.
    static const QStringList suffixes{"csv",  "tsv", "tab",  "txt",   "dat", "xls",
                                      "xlsx", "ods", "cmbl", "gambl", "trk"};
    const QFileInfo info(path);
    QFile file(path);
    if (!info.isFile() || !suffixes.contains(info.suffix().toLower())) {
        return false;
    }
    return !file.open(QIODevice::ReadOnly) || !decodeText(file.read(4096)).trimmed().startsWith(u'{');
}

Series exampleFall() {
    constexpr int frames = 19;
    QRandomGenerator random(7);
    Series series{{}, Words::tr("Height"), DataKind::Position, QStringLiteral("m"), QStringLiteral("s"), {},
                  {}};
    for (int frame = 0; frame < frames; ++frame) {
        const double time = frame / 30.0;
        const double scatter = 0.012 * (random.generateDouble() - random.generateDouble());
        series.times.push_back(time);
        series.values.push_back(std::round(1000 * (2 - acceptedGravity * time * time / 2 + scatter)) / 1000);
    }
    return series;
}

} // namespace windfall::app
