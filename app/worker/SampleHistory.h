#pragma once

#include "app/worker/Snapshot.h"

#include <span>

namespace windfall::app {

using Samples = std::span<const Sample>;

/// Appends a sample. One instant keeps at most two: its first and its last, which are the sides of a jump.
/// The start has no side before it, and keeps only its last.
void appendSample(std::vector<Sample>& samples, Sample sample);

/// Those with from <= time <= to.
Samples between(Samples samples, double from, double to);
/// The same, and one more on each side, so that a curve through them reaches both times.
Samples spanning(Samples samples, double from, double to);

/// Puts `retaken` in the place of the leading samples that have fewer values. Where it does not reach, the
/// missing values are NaN.
void fillIn(std::vector<Sample>& samples, const std::vector<Sample>& retaken);

/// The samples that the graphs show, in order of time and in bounded memory.
class SampleHistory {
public:
    static constexpr std::size_t capacity = 40'000;
    /// With many quantities there is room for fewer samples.
    static constexpr std::size_t mostValues = 1'200'000;

    [[nodiscard]] const std::vector<Sample>& samples() const { return m_samples; }
    /// Changes whenever samples are removed or replaced.
    [[nodiscard]] int edition() const { return m_edition; }

    /// Beyond the capacity, the samples are thinned evenly.
    void append(const std::vector<Sample>& samples);
    void fillIn(const std::vector<Sample>& retaken);
    void forgetAfter(double time);
    void clear();

private:
    void thin(std::size_t room);

    std::vector<Sample> m_samples;
    int m_edition = 0;
};

} // namespace windfall::app
