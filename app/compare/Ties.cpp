#include "app/compare/Ties.h"

#include "app/compare/BodyFormula.h"
#include "app/files/InputError.h"
#include "app/stage/Catalogue.h"
#include "app/worker/Experiment.h"

#include <QRegularExpression>

#include <algorithm>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Ties)
};

constexpr int mostSubjects = 60;

enum class Way { Unknown, Across, Up };

Way wayOfName(const QString& name) {
    static const QRegularExpression across(QStringLiteral(R"((?<!\p{L})[va]?x(?!\p{L})|horizontal|across)"));
    static const QRegularExpression up(QStringLiteral(
        R"((?<!\p{L})([va]?y|h|up)(?!\p{L})|verti[ck]al|height|höhe|altura|altitud|hauteur|fall)"));
    const QString words = name.toLower();
    return words.contains(across) ? Way::Across : (words.contains(up) ? Way::Up : Way::Unknown);
}

Way wayOfFormula(const QString& formula) {
    static const QRegularExpression across(QStringLiteral(R"(\.[vaf]?x\b)"));
    static const QRegularExpression up(QStringLiteral(R"(\.[vaf]?y\b)"));
    if (formula.contains(across) == formula.contains(up)) {
        return Way::Unknown;
    }
    return formula.contains(up) ? Way::Up : Way::Across;
}

/// The way in which a position first moves, or the first sign of anything else; 0 if nothing happens.
double firstMoveOf(const BodyFormula& formula, DataKind kind, const std::vector<physics::Frame>& frames) {
    const auto valueIn = [&](const physics::Frame& frame) {
        return formula.valueFor(frame.bodies[formula.bodyIndex()]);
    };
    for (const physics::Frame& frame : frames) {
        const double move = valueIn(frame) - (kind == DataKind::Position ? valueIn(frames.front()) : 0);
        if (std::abs(move) > 1e-6) {
            return move;
        }
    }
    return 0;
}

double firstMoveOf(const Measurement& measurement) {
    const auto [first, last] = measurement.indices();
    if (first == last) {
        return 0;
    }
    const bool isPosition = measurement.series->kind == DataKind::Position;
    return measurement.value(first + (last - first + 1) / 4) - (isPosition ? measurement.value(first) : 0);
}

int scoreOf(const ReadoutSpec& tie, const Measurement& measurement, const Experiment& experiment) {
    int score = experiment.stage().graph(tie.id) != nullptr ? 2 : 0;
    const Way named = wayOfName(measurement.series->name);
    if (const Way own = wayOfFormula(tie.value); named != Way::Unknown && own != Way::Unknown) {
        score += named == own ? 2 : -2;
    }
    const BodyFormula formula(tie.value, experiment);
    if (const BodySpec* body = experiment.stage().body(formula.body())) {
        const double move = firstMoveOf(formula, measurement.series->kind, experiment.overview().frames);
        score += move != 0 ? 5 : 0;
        score += move * firstMoveOf(measurement) > 0 ? 1 : 0;
        score +=
            body->label.size() > 1 && measurement.name().contains(body->label, Qt::CaseInsensitive) ? 5 : 0;
    }
    return score;
}

/// How far a series moves, so that the y of a fall chooses before its x.
double reachOf(const Measurement& measurement) {
    const auto [least, greatest] = std::ranges::minmax(measurement.series->values);
    return greatest - least;
}

/// How far it strays from the straight line between its ends.
double bendOf(const Measurement& measurement) {
    const Series& series = *measurement.series;
    const double length = series.times.back() - series.times.front();
    double bend = 0;
    for (std::size_t i = 0; i < series.times.size() && length > 0; i += 1 + series.times.size() / 1000) {
        const double straight = std::lerp(series.values.front(), series.values.back(),
                                          (series.times[i] - series.times.front()) / length);
        bend = std::max(bend, std::abs(series.values[i] - straight));
    }
    return bend;
}

/// Series of one source and run are trimmed and shifted together, so each import has a source of its own.
QString unusedSource(const QString& source, const Measurements& list) {
    QString name = source;
    for (int number = 2; std::ranges::count(list, name, &Measurement::source) > 0; ++number) {
        name = QStringLiteral("%1 (%2)").arg(source, QString::number(number));
    }
    return name;
}

/// A pupil's table that starts a little after 0 keeps its times.
double startingShift(const Series& one, const std::vector<Series>& all) {
    double first = HUGE_VAL;
    double last = -HUGE_VAL;
    for (const Series& series : all) {
        if (series.run == one.run && !series.times.empty()) {
            first = std::min(first, series.times.front());
            last = std::max(last, series.times.back());
        }
    }
    return first > last - first || last <= 0 ? -first : 0;
}

} // namespace

std::vector<ReadoutSpec> tiesIn(const Experiment& experiment, const QString& unit) {
    const StageSpec& stage = experiment.stage();
    std::vector<ReadoutSpec> ties;
    const auto add = [&](const ReadoutSpec& tie) {
        // No formula can name an element that was given no id.
        if (tie.unit == unit && !tie.value.contains(u'[') &&
            std::ranges::count(ties, tie.value, &ReadoutSpec::value) == 0) {
            ties.push_back(tie);
        }
    };
    const auto joined = [](const QString& whole, const QString& part) {
        return QStringLiteral("%1: %2").arg(whole, part);
    };
    for (const GraphSpec& graph : stage.graphs) {
        for (const CurveSpec& curve : graph.against ? std::vector<CurveSpec>() : graph.curves) {
            add({graph.id, graph.curves.size() > 1 ? joined(graph.title, curve.label) : graph.title,
                 graph.unit, curve.colour, curve.value});
        }
    }
    int subjects = 0;
    for (const Subject& subject : subjectsOf(experiment.plan().scene, stage)) {
        const BodySpec* body = stage.body(subject.id);
        const bool isScenery = body != nullptr && !body->free && !body->arrows && !body->followed;
        if (isScenery || ++subjects > mostSubjects) {
            continue;
        }
        for (ReadoutSpec tie :
             quantitiesOf(subject.id, experiment.plan().scene, stage, experiment.overview().frames)) {
            tie.label = joined(subject.label, tie.label);
            add(tie);
            if (tie.unit == u"°") {
                add({tie.id + ".rad", tie.label, "rad", tie.colour, tie.value + " * pi / 180"});
            }
        }
    }
    return ties;
}

QString guessTie(const Measurement& measurement, const Measurements& others, const Experiment& experiment) {
    QString best;
    int highest = std::numeric_limits<int>::min();
    for (const ReadoutSpec& tie : tiesIn(experiment, measurement.series->unit)) {
        const bool isTaken = std::ranges::any_of(others, [&](const Measurement& other) {
            const bool isAlike = other.quantity == tie.value ||
                                 (wayOfFormula(other.quantity) == wayOfFormula(tie.value) &&
                                  other.series->kind == measurement.series->kind &&
                                  wayOfName(other.series->name) != wayOfName(measurement.series->name));
            return !other.quantity.isEmpty() && isAlike && other.sharesClockWith(measurement);
        });
        if (const int score = scoreOf(tie, measurement, experiment) - (isTaken ? 10 : 0); score > highest) {
            highest = score;
            best = tie.value;
        }
    }
    return best;
}

QString tieOfRate(const Measurement& rate, const QString& before, const Experiment& experiment) {
    // That quantity has the same gradient in the body's velocity as `before` has in its position.
    using physics::BodyFrame;
    const bool isVelocity = rate.series->kind == DataKind::Velocity;
    const auto isKnown =
        std::ranges::count(tiesIn(experiment, isVelocity ? "m" : "m/s"), before, &ReadoutSpec::value) > 0;
    const BodyFormula source(isKnown ? before : QStringLiteral("0"), experiment);
    for (const ReadoutSpec& tie : tiesIn(experiment, rate.series->unit)) {
        const BodyFormula formula(tie.value, experiment);
        if (!source.body().isEmpty() && formula.body() == source.body()) {
            const BodyFrame& motion = experiment.snapshot().frame.bodies[source.bodyIndex()];
            const physics::Vec2 gap =
                source.gradient(motion, isVelocity ? &BodyFrame::position : &BodyFrame::velocity) -
                formula.gradient(motion, isVelocity ? &BodyFrame::velocity : &BodyFrame::acceleration);
            if (dot(gap, gap) < 1e-6) {
                return tie.value;
            }
        }
    }
    return guessTie(rate, {}, experiment);
}

bool isUpright(const QString& formula) {
    return wayOfFormula(formula) == Way::Up;
}

std::size_t mostTelling(const Measurements& list, std::size_t first) {
    const auto rank = [](const Measurement& one) {
        return std::pair(one.series->kind, -reachOf(one) - 20 * bendOf(one));
    };
    const auto best =
        std::ranges::min_element(list.begin() + static_cast<std::ptrdiff_t>(first), list.end(), {}, rank);
    return static_cast<std::size_t>(best - list.begin());
}

Measurements withImported(Measurements list, const QString& source, const std::vector<Series>& series,
                          const Experiment* experiment) {
    if (list.size() + series.size() > mostMeasurements) {
        throw InputError({}, {},
                         Words::tr("A scene may have at most %1 measured series.").arg(mostMeasurements));
    }
    const QString name = unusedSource(source, list);
    std::multimap<double, std::size_t, std::greater<>> byReach;
    for (const Series& one : series) {
        const auto isBeyond = [](const std::vector<double>& numbers, double largest) {
            return std::ranges::any_of(numbers,
                                       [largest](double number) { return std::abs(number) > largest; });
        };
        if (one.times.empty() || isBeyond(one.times, latestMeasured) ||
            isBeyond(one.values, largestMeasured)) {
            throw InputError(source, one.name,
                             Words::tr("It is empty, or has a number too large for any scene."));
        }
        list.push_back(measurementOf(one));
        list.back().source = name;
        list.back().timeShift = startingShift(one, series);
        byReach.emplace(reachOf(list.back()), list.size() - 1);
    }
    for (const auto& entry : byReach) {
        Measurement& measurement = list[entry.second];
        // An axis along which next to nothing happens, as x in a drop, would only mislead a fit.
        const bool isStill = std::ranges::any_of(byReach, [&](const auto& other) {
            return measurement.series->kind == DataKind::Position && other.first > 10 * entry.first &&
                   list[other.second].series->kind == DataKind::Position &&
                   list[other.second].sharesClockWith(measurement);
        });
        if (experiment != nullptr && experiment->isOpen() && !isStill) {
            measurement.quantity = guessTie(measurement, list, *experiment);
        }
    }
    return list;
}

} // namespace windfall::app
