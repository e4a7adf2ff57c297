#include "app/worker/LiveRun.h"

#include "app/worker/SampleHistory.h"

#include <algorithm>
#include <utility>

namespace windfall::app {

LiveRun::LiveRun(const RunPlan& plan)
    : m_simulation(plan.scene), m_curves(probesFor(m_simulation, plan.curves)), m_readingNames(plan.readings),
      m_readings(probesFor(m_simulation, plan.readings)), m_samplesPerSecond(plan.samplesPerSecond) {
    if (plan.limit) {
        m_duration = plan.limit->duration;
        if (!plan.limit->until.isEmpty()) {
            m_until = std::make_shared<const physics::Expression>(
                m_simulation.expression(plan.limit->until.toStdString()));
        }
    }
    for (const QString& body : plan.watched) {
        m_watches.emplace_back(m_simulation, body);
    }
    observe(m_simulation);
}

double LiveRun::nextSampleTime() const {
    return static_cast<double>(m_nextSample) / m_samplesPerSecond;
}

void LiveRun::advanceTo(double target) {
    const auto onJump = [this](const physics::Simulation& simulation) { observe(simulation); };
    target = std::min(target, m_duration.value_or(target));
    while (!m_ended && time() < target) {
        const double stop = std::min(target, nextSampleTime());
        if (m_until) {
            m_ended = m_simulation.advanceUntil(*m_until, stop, onJump);
        } else {
            m_simulation.advanceTo(stop, onJump);
        }
        m_ended = m_ended || (m_duration && time() >= *m_duration);
        const bool onGrid = time() >= nextSampleTime();
        if (onGrid || m_ended) {
            observe(m_simulation);
        }
        m_nextSample += onGrid ? 1 : 0;
    }
}

void LiveRun::skipTo(double target) {
    m_simulation.advanceTo(target);
    m_nextSample = static_cast<qint64>(time() * m_samplesPerSecond);
    while (nextSampleTime() <= time()) {
        ++m_nextSample;
    }
    restartWatches();
}

void LiveRun::restartWatches() {
    for (EventWatch& watch : m_watches) {
        watch.restart(m_simulation);
    }
}

void LiveRun::apply(const Command& command) {
    Sample before = sampleOf(m_simulation);
    std::visit([this](const auto& action) { perform(action); }, command);
    appendSample(m_samples, std::move(before));
    appendSample(m_samples, sampleOf(m_simulation));
    restartWatches();
    if (!std::holds_alternative<SetValue>(command)) {
        m_duration.reset();
        m_until.reset();
        m_ended = false;
    }
}

void LiveRun::perform(const SetValue& command) {
    m_simulation.set(command.name, command.value);
}

void LiveRun::perform(const PullBody& command) {
    if (m_held != command.body) {
        letGo();
        m_simulation.grab(command.body);
        m_held = command.body;
    }
    m_simulation.moveHand(command.target);
}

void LiveRun::perform(const PlaceBody& command) {
    letGo();
    m_simulation.place(command.body, command.position, {});
}

void LiveRun::perform(const ThrowBody& command) {
    letGo();
    const physics::Vec2 position{m_simulation.read(command.body + ".x"),
                                 m_simulation.read(command.body + ".y")};
    m_simulation.place(command.body, position, command.velocity);
}

void LiveRun::perform(const physics::Gesture& gesture) {
    m_simulation.handle(gesture);
}

void LiveRun::letGo() {
    if (!m_held.empty()) {
        m_simulation.release();
        m_held.clear();
    }
}

void LiveRun::record(const RunPlan& plan) {
    auto curves = probesFor(m_simulation, plan.curves);
    m_readings = probesFor(m_simulation, plan.readings);
    m_readingNames = plan.readings;
    m_curves = std::move(curves);
}

void LiveRun::recordLike(const LiveRun& other) {
    m_curves = other.m_curves;
    m_readingNames = other.m_readingNames;
    m_readings = other.m_readings;
}

void LiveRun::sampleNow() {
    appendSample(m_samples, sampleOf(m_simulation));
}

Readings LiveRun::readings() const {
    Readings values;
    for (std::size_t i = 0; i < m_readings->size(); ++i) {
        values[m_readingNames[static_cast<qsizetype>(i)]] = (*m_readings)[i].read(m_simulation);
    }
    return values;
}

std::vector<Sample> LiveRun::takeSamples() {
    return std::exchange(m_samples, {});
}

Sample LiveRun::sampleOf(const physics::Simulation& simulation) const {
    Sample sample{simulation.time(), {}};
    sample.values.reserve(m_curves->size());
    for (const Probe& curve : *m_curves) {
        sample.values.push_back(curve.read(simulation));
    }
    return sample;
}

std::vector<RunEvent> LiveRun::takeEvents() {
    return std::exchange(m_events, {});
}

void LiveRun::observe(const physics::Simulation& simulation) {
    appendSample(m_samples, sampleOf(simulation));
    for (EventWatch& watch : m_watches) {
        if (const std::optional<RunEvent> event = watch.observe(simulation)) {
            m_events.push_back(*event);
        }
    }
}

} // namespace windfall::app
