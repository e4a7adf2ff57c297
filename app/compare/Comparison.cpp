#include "app/compare/Comparison.h"

#include "app/compare/Ties.h"
#include "app/worker/Experiment.h"

#include <algorithm>
#include <utility>

namespace windfall::app {
namespace {

Measurement travelOf(const Measurement& velocity) {
    Series travel = velocity.points();
    double sum = 0;
    double before = travel.values.front();
    for (std::size_t i = 0; i < travel.times.size(); ++i) {
        sum += i == 0 ? 0 : (travel.times[i] - travel.times[i - 1]) * (travel.values[i] + before) / 2;
        before = std::exchange(travel.values[i], sum);
    }
    return measurementOf(std::move(travel));
}

} // namespace

Comparison::Comparison(Experiment& experiment) : QObject(&experiment), m_experiment(experiment) {
    connect(&experiment, &Experiment::opened, this, &Comparison::onOpened);
}

const Measurements& Comparison::all() const {
    static const Measurements none;
    return m_list ? *m_list : none;
}

const Comparison::Tied* Comparison::shownAt(std::size_t index) const {
    const auto found = std::ranges::find(m_shown, index, &Tied::index);
    return found == m_shown.end() ? nullptr : &*found;
}

void Comparison::set(SharedMeasurements list) {
    if (list != m_list) {
        m_list = std::move(list);
        resolve();
        emit changed();
    }
}

void Comparison::setHidden(bool hidden) {
    if (std::exchange(m_hidden, hidden) != hidden && m_list) {
        resolve();
        emit changed();
    }
}

void Comparison::takeOver(Comparison& old) {
    m_adopted = old.m_adopted;
    m_saved = old.m_saved;
    set(old.m_list);
    old.markSaved();
}

/// A scene's own measurements never take the place of the user's.
void Comparison::onOpened() {
    if (m_list == m_adopted) {
        m_list = m_adopted = m_saved = m_experiment.apparatus().scene.measurements;
    }
    m_ties.clear();
    resolve();
}

void Comparison::resolve() {
    m_shown.clear();
    m_end = 0;
    for (std::size_t i = 0; i < all().size() && !m_hidden && m_experiment.isOpen(); ++i) {
        const Measurement& measurement = all()[i];
        const QString& unit = measurement.series->unit;
        if (!m_ties.contains(unit)) {
            m_ties[unit] = tiesIn(m_experiment, unit);
        }
        const auto tie = std::ranges::find(m_ties[unit], measurement.quantity, &ReadoutSpec::value);
        if (tie == m_ties[unit].end() || measurement.size() == 0) {
            continue;
        }
        Tied tied{i, measurement, *tie, BodyFormula(tie->value, m_experiment)};
        m_experiment.record({tie->value});
        if (const QString body = tied.formula.body(); !body.isEmpty()) {
            m_experiment.record({body + ".x", body + ".y"});
            m_experiment.read(tied.formula.otherNames());
            tied.travel =
                measurement.series->kind == DataKind::Velocity ? travelOf(measurement) : Measurement();
        }
        m_end = std::max(m_end, measurement.lastTime());
        m_shown.push_back(std::move(tied));
    }
}

} // namespace windfall::app
