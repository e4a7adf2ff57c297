#pragma once

#include "app/worker/Snapshot.h"

#include <span>

namespace windfall::app {

using Samples = std::span<const Sample>;

/// Appends a sample. One instant keeps at most two: its first and its last, which are the sides of a jump.
void appendSample(std::vector<Sample>& samples, Sample sample);

/// Those with from <= time <= to.
Samples between(Samples samples, double from, double to);
/// The same, and one more on each side, so that a curve through them reaches both times.
Samples spanning(Samples samples, double from, double to);

/// The samples that the graphs show, in order of time and in bounded memory.
class SampleHistory {
public:
    static constexpr std::size_t capacity = 40'000;

    [[nodiscard]] const std::vector<Sample>& samples() const { return m_samples; }
    /// Changes whenever samples are removed.
    [[nodiscard]] int edition() const { return m_edition; }

    /// Beyond the capacity, the samples are thinned evenly.
    void append(const std::vector<Sample>& samples);
    void forgetAfter(double time);
    void clear();

private:
    void thin();

    std::vector<Sample> m_samples;
    int m_edition = 0;
};

} // namespace windfall::app
