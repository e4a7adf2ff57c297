#pragma once

#include <algorithm>
#include <cstddef>

namespace windfall::physics {

/// Tells when the exact solver is getting nowhere. It counts work and never reads a clock, so that a run is
/// the same on every machine.
class Pace {
public:
    void noteProgress(double seconds) {
        m_eventCredit = std::min(m_eventCredit + eventsPerSecond * seconds, eventReserve);
        m_stepCredit = std::min(m_stepCredit + stepsPerSecond * seconds, stepReserve);
        m_progress += seconds;
        if (m_progress > leastProgress) {
            forgetStall();
        }
    }

    void noteTry(std::size_t constraints) {
        m_eventCredit -= constraints > 0 ? (1 + costOf(constraints)) / 2 : 0;
        m_stepCredit -= 1;
        ++m_tries;
    }

    void noteEvent(std::size_t constraints) {
        m_eventCredit -= 4 + costOf(constraints);
        ++m_events;
    }

    void noteEpisode() {
        m_eventCredit = std::max(m_eventCredit, eventReserve / 50);
        m_stepCredit = std::max(m_stepCredit, stepReserve / 100);
        forgetStall();
    }

    [[nodiscard]] bool tooMuchWork() const { return m_eventCredit < 0 || m_events > mostEventsInStall; }
    [[nodiscard]] bool stalled() const { return m_tries > mostTriesInStall; }
    [[nodiscard]] bool tooStiff() const { return m_stepCredit < 0; }
    /// Whether events, and not only short steps, made up the stall.
    [[nodiscard]] bool chatters() const { return m_events > 0; }

private:
    static double costOf(std::size_t constraints) {
        const double size = static_cast<double>(constraints) / 8;
        return size * size;
    }

    void forgetStall() {
        m_progress = 0;
        m_tries = 0;
        m_events = 0;
    }

    static constexpr double eventsPerSecond = 1e5;
    static constexpr double eventReserve = 1e5;
    static constexpr double stepsPerSecond = 2e6;
    static constexpr double stepReserve = 2e5;
    static constexpr double leastProgress = 1e-7; // s
    static constexpr int mostEventsInStall = 100;
    static constexpr int mostTriesInStall = 600;

    double m_eventCredit = eventReserve;
    double m_stepCredit = stepReserve;
    double m_progress = 0;
    int m_tries = 0;
    int m_events = 0;
};

} // namespace windfall::physics
