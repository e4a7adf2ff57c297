#include "app/worker/Experiment.h"

#include "app/compare/Comparison.h"
#include "app/worker/Retake.h"

#include <algorithm>
#include <utility>

namespace windfall::app {
namespace {

constexpr double hair = 1e-6; ///< relative
constexpr int workMillisecondsPerRetake = 12;

} // namespace

Experiment::Experiment(QObject* parent) : QObject(parent), m_comparison(new Comparison(*this)) {
    connect(&m_player, &Player::loaded, this,
            [this](const Overview& overview) { m_nextOverview = overview; });
    connect(&m_player, &Player::advanced, this, &Experiment::receive);
}

void Experiment::open(Apparatus apparatus) {
    m_retake.reset();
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
    m_retake.reset();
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
    retakeWhatIsMissing();
    emit changed();
}

void Experiment::read(const QStringList& formulas) {
    if (!m_open || m_next) {
        return;
    }
    const qsizetype before = m_plan.readings.size();
    m_plan.readings << formulas;
    m_plan.readings.removeDuplicates();
    if (m_plan.readings.size() > before) {
        m_player.record(m_plan);
    }
}

void Experiment::record(const QStringList& formulas) {
    if (!m_open || m_next) {
        return;
    }
    const qsizetype before = m_plan.curves.size();
    for (const QString& formula : formulas) {
        addCurve(m_plan, stage(), formula);
    }
    if (m_plan.curves.size() > before) {
        m_overview.curves.resize(static_cast<std::size_t>(m_plan.curves.size()));
        m_player.record(m_plan);
    }
}

bool Experiment::isComplete(Samples samples) const {
    return samples.empty() || std::cmp_equal(samples.front().values.size(), m_plan.curves.size());
}

void Experiment::retakeWhatIsMissing() {
    if (m_retake || !m_open || m_next || std::cmp_not_equal(m_snapshot.columns, m_plan.curves.size())) {
        return;
    }
    const auto kept =
        std::ranges::find_if(m_kept, [this](const KeptRun& run) { return !isComplete(run.samples); });
    if (!isComplete(m_history.samples())) {
        m_retake = std::make_shared<Retake>(m_snapshot.script, m_plan, m_snapshot.reached);
        continueRetake([this](const Retake& retake) {
            m_history.fillIn(retake.samples());
            emit changed();
        });
    } else if (kept != m_kept.end()) {
        m_retake = std::make_shared<Retake>(kept->script, m_plan, kept->reached);
        continueRetake([this, script = kept->script, reached = kept->reached](const Retake& retake) {
            for (KeptRun& run : m_kept) {
                if (run.script == script && run.reached == reached) {
                    fillIn(run.samples, retake.samples());
                }
            }
            emit keptRunsChanged();
        });
    }
}

/// In slices, so that the worker goes on playing. This thread looks at the retake only when it has finished.
void Experiment::continueRetake(const std::function<void(const Retake&)>& use) {
    m_player.compute([retake = m_retake] { return retake->advance(workMillisecondsPerRetake); },
                     [this, use, retake = m_retake](bool finished) {
                         if (retake != m_retake) {
                             return;
                         }
                         if (!finished) {
                             continueRetake(use);
                             return;
                         }
                         use(*std::exchange(m_retake, nullptr));
                         retakeWhatIsMissing();
                     });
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
    const auto factor = m_zeroHeight == 0 ? m_plan.perMetre.end() : m_plan.perMetre.find(formula);
    return reading(formula) - (factor == m_plan.perMetre.end() ? 0 : m_zeroHeight * reading(factor->second));
}

Channel Experiment::channel(const QString& formula) const {
    const auto factor = m_zeroHeight == 0 ? m_plan.perMetre.end() : m_plan.perMetre.find(formula);
    return {column(formula), factor == m_plan.perMetre.end() ? std::nullopt : column(factor->second),
            m_zeroHeight};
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
    latest = std::max(latest, m_snapshot.limited ? 0 : m_comparison->end());
    double span = firstSpan();
    // A run that ends a hair past a round time does not need a longer axis.
    while (span > 0 && span * (1 + hair) < latest) {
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
    if (!m_open || m_history.samples().empty()) {
        return;
    }
    const int number = m_kept.empty() ? 1 : m_kept.back().number + 1;
    if (m_kept.size() == mostKeptRuns) {
        m_kept.erase(m_kept.begin());
    }
    m_kept.push_back(
        {number, m_history.samples(), m_snapshot.readings, m_snapshot.script, m_snapshot.reached});
    emit keptRunsChanged();
}

void Experiment::forgetRun(int number) {
    std::erase_if(m_kept, [number](const KeptRun& run) { return run.number == number; });
    emit keptRunsChanged();
}

} // namespace windfall::app
