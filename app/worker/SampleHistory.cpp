#include "app/worker/SampleHistory.h"

#include <algorithm>

namespace windfall::app {

void appendSample(std::vector<Sample>& samples, Sample sample) {
    const std::size_t count = samples.size();
    if (count >= 2 && samples[count - 2].time == sample.time) {
        samples.pop_back();
    }
    if (samples.empty() || samples.back() != sample) {
        samples.push_back(std::move(sample));
    }
}

Samples between(Samples samples, double from, double to) {
    const auto first = std::ranges::lower_bound(samples, from, {}, &Sample::time);
    return {first, std::max(first, std::ranges::upper_bound(samples, to, {}, &Sample::time))};
}

Samples spanning(Samples samples, double from, double to) {
    auto first = std::ranges::lower_bound(samples, from, {}, &Sample::time);
    auto last = std::max(first, std::ranges::upper_bound(samples, to, {}, &Sample::time));
    first -= first == samples.begin() ? 0 : 1;
    last += last == samples.end() ? 0 : 1;
    return {first, last};
}

void SampleHistory::append(const std::vector<Sample>& samples) {
    for (const Sample& sample : samples) {
        appendSample(m_samples, sample);
    }
    if (m_samples.size() > capacity) {
        thin();
    }
}

/// Keeps samples at an even spacing, and the sides of as many of the latest jumps as there is room for.
void SampleHistory::thin() {
    const double spacing = 2 * (m_samples.back().time - m_samples.front().time) / capacity;
    std::size_t roomForJumps = capacity / 4;
    std::vector<Sample> kept{m_samples.back()};
    for (std::size_t i = m_samples.size() - 1; i-- > 0;) {
        const double time = m_samples[i].time;
        const bool atJump = time == m_samples[i + 1].time || (i > 0 && time == m_samples[i - 1].time);
        const bool onGrid =
            i == 0 || std::floor(time / spacing) != std::floor(m_samples[i - 1].time / spacing);
        if (onGrid || (atJump && roomForJumps > 0)) {
            roomForJumps -= onGrid ? 0 : 1;
            kept.push_back(std::move(m_samples[i]));
        }
    }
    std::ranges::reverse(kept);
    m_samples = std::move(kept);
    ++m_edition;
}

void SampleHistory::forgetAfter(double time) {
    m_samples.erase(std::ranges::upper_bound(m_samples, time, {}, &Sample::time), m_samples.end());
    ++m_edition;
}

void SampleHistory::clear() {
    m_samples.clear();
    ++m_edition;
}

} // namespace windfall::app
