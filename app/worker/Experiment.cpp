#include "app/worker/Experiment.h"

#include "app/stage/Catalogue.h"
#include "app/stage/Constants.h"

#include <algorithm>
#include <utility>

namespace windfall::app {
namespace {

/// A run that is longer than this, such as an orbit, is played faster than life.
constexpr double longestLifelikeSeconds = 120;
constexpr double fewestSamplesOnAxis = 400;
constexpr double hair = 1e-6; ///< relative

double firstSpanOf(const Apparatus& apparatus) {
    const double seconds = apparatus.stage.seconds;
    if (!apparatus.limit) {
        return seconds;
    }
    const RunLimit& limit = *apparatus.limit;
    return limit.until.isEmpty() && limit.duration <= 3 * seconds ? limit.duration
                                                                  : std::min(seconds, limit.duration);
}

RunPlan planOf(const Apparatus& apparatus) {
    const double span = firstSpanOf(apparatus);
    const StageSpec& stage = apparatus.stage;
    RunPlan plan;
    plan.file = apparatus.scene.path;
    plan.scene = apparatus.scene.scene;
    plan.limit = apparatus.limit;
    plan.judge = apparatus.judge;
    plan.watched = leadingBodies(stage);
    plan.lookAhead = span;
    plan.samplesPerSecond = std::pow(10, std::ceil(std::log10(fewestSamplesOnAxis / span)));
    if (span > longestLifelikeSeconds) {
        plan.pace = std::pow(10, std::round(std::log10(span / 20)));
    } else {
        plan.samplesPerSecond = std::max(plan.samplesPerSecond, 100.0);
    }

    for (const GraphSpec& graph : stage.graphs) {
        for (const CurveSpec& curve : graph.curves) {
            plan.curves << curve.value;
        }
        if (graph.against) {
            plan.curves << graph.against->value;
        }
    }
    for (const ReadoutSpec& entry : catalogueOf(stage)) {
        plan.curves << entry.value;
    }
    for (const QString& name : QStringList(plan.curves) + stage.formulas()) {
        plan.curves << dependenceOnHeight(name, stage);
    }
    plan.curves.removeAll(QString());
    plan.curves.removeDuplicates();

    plan.readings = plan.curves + stage.formulas() + apparatus.controls + massesOf(stage);
    for (const ReadoutSpec& constant : constantsOf(plan.scene, stage)) {
        plan.readings << constant.value;
    }
    plan.readings.removeDuplicates();
    return plan;
}

} // namespace

Experiment::Experiment(QObject* parent) : QObject(parent) {
    connect(&m_player, &Player::loaded, this,
            [this](const Overview& overview) { m_nextOverview = overview; });
    connect(&m_player, &Player::advanced, this, &Experiment::receive);
}

void Experiment::open(Apparatus apparatus) {
    m_next = std::move(apparatus);
    m_player.load(planOf(*m_next));
}

void Experiment::takeNext() {
    m_apparatus = *std::exchange(m_next, std::nullopt);
    m_plan = planOf(m_apparatus);
    m_overview = std::move(m_nextOverview);
    m_kept.clear();
    m_zeroHeight = 0;
    m_open = false;
}

void Experiment::close() {
    m_open = false;
    m_player.unload();
}

void Experiment::receive(const Snapshot& snapshot) {
    if (m_next) {
        takeNext();
    }
    if (!m_open || snapshot.run != m_snapshot.run) {
        m_history.clear();
    } else if (snapshot.cutAt) {
        m_history.forgetAfter(*snapshot.cutAt);
    }
    m_history.append(snapshot.samples);
    if (!std::exchange(m_snapshot, snapshot).playing && snapshot.playing) {
        emit started();
    }
    if (!m_open) {
        m_open = true;
        emit opened();
        emit keptRunsChanged();
    }
    emit changed();
}

Samples Experiment::future() const {
    return m_snapshot.future ? between(*m_snapshot.future, m_snapshot.reached, HUGE_VAL) : Samples();
}

double Experiment::reading(const QString& formula) const {
    const auto found = m_snapshot.readings.find(formula);
    return found == m_snapshot.readings.end() ? std::nan("") : found->second;
}

bool Experiment::holds(const QString& condition) const {
    return condition.isEmpty() || reading(condition) != 0;
}

std::optional<std::size_t> Experiment::column(const QString& formula) const {
    const qsizetype index = m_plan.curves.indexOf(formula);
    return index < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(index));
}

double Experiment::measured(const QString& formula) const {
    const QString factor = m_zeroHeight == 0 ? QString() : dependenceOnHeight(formula, stage());
    return reading(formula) - (factor.isEmpty() ? 0 : m_zeroHeight * reading(factor));
}

Channel Experiment::channel(const QString& formula) const {
    return {column(formula), column(dependenceOnHeight(formula, stage())), m_zeroHeight};
}

void Experiment::setZeroHeight(double height) {
    if (height != m_zeroHeight) {
        m_zeroHeight = height;
        emit changed();
    }
}

double Experiment::span() const {
    double latest = m_snapshot.reached;
    if (m_snapshot.limited && !future().empty()) {
        latest = future().back().time;
    }
    for (const KeptRun& run : m_kept) {
        latest = std::max(latest, run.samples.back().time);
    }
    double span = firstSpan();
    // A run that ends a hair past a round time does not need a longer axis.
    while (span * (1 + hair) < latest) {
        span *= 2;
    }
    return m_snapshot.limited ? std::min(span, std::max(latest, m_plan.limit->duration)) : span;
}

void Experiment::seek(double time) {
    m_player.seek(time == span() && m_snapshot.limited ? time * (1 + hair) : time);
}

void Experiment::apply(const Command& command) {
    m_player.setPreviewing(true);
    m_player.apply(command);
}

void Experiment::keepRun() {
    const int number = m_kept.empty() ? 1 : m_kept.back().number + 1;
    if (m_kept.size() == mostKeptRuns) {
        m_kept.erase(m_kept.begin());
    }
    m_kept.push_back({number, m_history.samples(), m_snapshot.readings});
    emit keptRunsChanged();
}

void Experiment::forgetRun(int number) {
    std::erase_if(m_kept, [number](const KeptRun& run) { return run.number == number; });
    emit keptRunsChanged();
}

} // namespace windfall::app
