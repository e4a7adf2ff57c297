#include "app/worker/Preview.h"

#include "physics/model/Error.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace windfall::app {

bool Preview::extend(const LiveRun& head, double horizon, int milliseconds) {
    if (!m_scout) {
        m_scout = head;
    }
    std::vector<Sample> samples = m_samples ? *m_samples : std::vector<Sample>{};
    const QDeadlineTimer deadline(milliseconds);
    bool done = false;
    try {
        do {
            m_scout->advanceTo(m_scout->nextSampleTime());
            done = m_scout->ended() || m_scout->time() >= horizon || samples.size() > mostSamples;
        } while (!done && !deadline.hasExpired());
    } catch (const physics::Error&) {
        done = true; // Playing reports it, at the instant at which it happens.
    }
    for (Sample& sample : m_scout->takeSamples()) {
        appendSample(samples, std::move(sample));
    }
    m_samples = std::make_shared<const std::vector<Sample>>(std::move(samples));
    return done;
}

void Preview::forget() {
    m_scout.reset();
    m_samples.reset();
}

std::optional<double> nextEvent(const Timeline& timeline, double horizon, int milliseconds) {
    std::vector<RunEvent> events = timeline.events();
    LiveRun scout = timeline.head();
    const QDeadlineTimer deadline(milliseconds);
    const auto isAhead = [&](const RunEvent& event) {
        return event.time > timeline.now().time() * (1 + 1e-9);
    };
    try {
        while (std::ranges::none_of(events, isAhead) && !scout.ended() && scout.time() < horizon &&
               !deadline.hasExpired()) {
            scout.advanceTo(scout.nextSampleTime());
            events = scout.takeEvents();
        }
    } catch (const physics::Error&) {
        return std::nullopt; // Going there reports it.
    }
    const auto found = std::ranges::find_if(events, isAhead);
    return found == events.end() ? std::nullopt : std::optional(found->time);
}

} // namespace windfall::app
