#include "app/worker/SampleHistory.h"

#include <algorithm>
#include <cmath>

namespace windfall::app {

void appendSample(std::vector<Sample>& samples, Sample sample) {
    const std::size_t count = samples.size();
    if ((count >= 2 && samples[count - 2].time == sample.time) || (count == 1 && sample.time == 0)) {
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

void fillIn(std::vector<Sample>& samples, const std::vector<Sample>& retaken) {
    const std::size_t width = retaken.front().values.size();
    const auto firstWhole = std::ranges::find_if(
        samples, [width](const Sample& sample) { return sample.values.size() >= width; });
    if (firstWhole == samples.begin()) {
        return;
    }
    const double lastTime = (firstWhole - 1)->time;
    std::vector<Sample> filled;
    for (auto sample = samples.begin(); sample != firstWhole && sample->time < retaken.front().time;
         ++sample) {
        sample->values.resize(width, std::nan(""));
        filled.push_back(std::move(*sample));
    }
    // A change at the last instant may have begun another future than the one that was retaken.
    for (const Sample& sample : between(retaken, 0, lastTime)) {
        if (firstWhole == samples.end() || sample.time < firstWhole->time) {
            filled.push_back(sample);
        }
    }
    std::move(firstWhole, samples.end(), std::back_inserter(filled));
    samples = std::move(filled);
}

void SampleHistory::fillIn(const std::vector<Sample>& retaken) {
    app::fillIn(m_samples, retaken);
    ++m_edition;
    append({});
}

void SampleHistory::append(const std::vector<Sample>& samples) {
    for (const Sample& sample : samples) {
        appendSample(m_samples, sample);
    }
    const std::size_t width = m_samples.empty() ? 0 : m_samples.back().values.size();
    if (const std::size_t room = std::min(capacity, mostValues / (width + 1)); m_samples.size() > room) {
        thin(room);
    }
}

/// Keeps samples at an even spacing, and the sides of as many of the latest jumps as there is room for.
void SampleHistory::thin(std::size_t room) {
    const double spacing = 2 * (m_samples.back().time - m_samples.front().time) / static_cast<double>(room);
    std::size_t roomForJumps = room / 4;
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
