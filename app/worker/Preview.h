#pragma once

#include "app/worker/Timeline.h"

namespace windfall::app {

/// The future of a paused run, worked out a little at a time on a copy of it.
class Preview {
public:
    static constexpr std::size_t mostSamples = 20'000;

    /// Null until it has begun.
    [[nodiscard]] const std::shared_ptr<const std::vector<Sample>>& samples() const { return m_samples; }
    /// Works for about this long on what follows `head`, and returns whether it has finished.
    bool extend(const LiveRun& head, double horizon, int milliseconds);
    void forget();

private:
    std::optional<LiveRun> m_scout;
    std::shared_ptr<const std::vector<Sample>> m_samples;
};

/// The time of the first event after the instant that is shown, if one is found in about this long.
std::optional<double> nextEvent(const Timeline& timeline, double horizon, int milliseconds);

} // namespace windfall::app
