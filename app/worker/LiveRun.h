#pragma once

#include "app/worker/Command.h"
#include "app/worker/EventWatch.h"
#include "app/worker/Probe.h"
#include "app/worker/RunPlan.h"
#include "app/worker/Snapshot.h"

namespace windfall::app {

/// One run of a plan from t = 0: a simulation, its graph samples and its events.
/// It knows no clock and no thread, and a copy continues bit for bit. Functions throw physics::Error.
class LiveRun {
public:
    explicit LiveRun(const RunPlan& plan);

    [[nodiscard]] const physics::Simulation& simulation() const { return m_simulation; }
    [[nodiscard]] double time() const { return m_simulation.time(); }
    [[nodiscard]] bool ended() const { return m_ended; }
    /// Moving a body by hand lifts the plan's limit.
    [[nodiscard]] bool limited() const { return m_duration.has_value(); }
    /// The id of the body in the hand, or empty.
    [[nodiscard]] const std::string& held() const { return m_held; }
    [[nodiscard]] double nextSampleTime() const;

    /// Stops early at the plan's limit. Samples are taken on a fixed grid, and on both sides of each jump.
    void advanceTo(double target);
    /// Moves on through time that is already known, with no samples and no events.
    void skipTo(double target);
    void apply(const Command& command);

    /// From now on, samples and readings are those that this plan, or this other run, asks for.
    void record(const RunPlan& plan);
    void recordLike(const LiveRun& other);
    void sampleNow();

    [[nodiscard]] Readings readings() const;
    std::vector<Sample> takeSamples();
    std::vector<RunEvent> takeEvents();

private:
    void perform(const SetValue& command);
    void perform(const PullBody& command);
    void perform(const PlaceBody& command);
    void perform(const ThrowBody& command);
    void perform(const physics::Gesture& gesture);
    void letGo();
    [[nodiscard]] Sample sampleOf(const physics::Simulation& simulation) const;
    void observe(const physics::Simulation& simulation);
    void restartWatches();

    physics::Simulation m_simulation;
    // Copies share what never changes, so that a checkpoint is small.
    std::shared_ptr<const std::vector<Probe>> m_curves;
    QStringList m_readingNames;
    std::shared_ptr<const std::vector<Probe>> m_readings;
    std::optional<double> m_duration;
    std::shared_ptr<const physics::Expression> m_until;
    double m_samplesPerSecond;
    qint64 m_nextSample = 1;
    std::vector<Sample> m_samples;
    std::vector<EventWatch> m_watches;
    std::vector<RunEvent> m_events;
    std::string m_held;
    bool m_ended = false;
};

} // namespace windfall::app
