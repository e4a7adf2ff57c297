#include "app/worker/Measures.h"

#include <algorithm>

namespace windfall::app {
namespace {

/// In Newton's form, on the interval from t0 to t1.
struct Parabola {
    double t0 = 0;
    double t1 = 0;
    double start = 0;
    double rate = 0;
    double bend = 0;

    [[nodiscard]] double value(double t) const { return start + (t - t0) * (rate + bend * (t - t1)); }
    [[nodiscard]] double slope(double t) const { return rate + bend * (2 * t - t0 - t1); }
};

/// Through samples `i` and `i + 1`, which differ in time, and a neighbour if no jump lies between.
Parabola through(Samples samples, const Channel& channel, std::size_t i) {
    const Sample& first = samples[i];
    const Sample& second = samples[i + 1];
    const double width = second.time - first.time;
    Parabola curve{first.time, second.time, channel(first), (channel(second) - channel(first)) / width};
    const Sample* third = nullptr;
    if (i > 0 && first.time - samples[i - 1].time > width / 100) {
        third = &samples[i - 1];
    } else if (i + 2 < samples.size() && samples[i + 2].time - second.time > width / 100) {
        third = &samples[i + 2];
    }
    if (third != nullptr) {
        curve.bend = (channel(*third) - curve.value(third->time)) /
                     ((third->time - first.time) * (third->time - second.time));
    }
    return curve;
}

std::optional<Parabola> around(Samples samples, const Channel& channel, double time) {
    constexpr double sameInstant = 1e-9; ///< relative; a chord that short is all rounding error
    if (samples.size() < 2 || time < samples.front().time) {
        return std::nullopt;
    }
    const auto after = std::ranges::upper_bound(samples, time * (1 + sameInstant), {}, &Sample::time);
    auto i = std::min(static_cast<std::size_t>(after - samples.begin()) - 1, samples.size() - 2);
    if (samples[i + 1].time == samples[i].time) {
        return std::nullopt;
    }
    if (i > 0 && samples[i + 1].time - samples[i].time < sameInstant * time &&
        samples[i - 1].time < samples[i].time) {
        --i;
    }
    return through(samples, channel, i);
}

} // namespace

std::optional<double> valueAt(Samples samples, const Channel& channel, double time) {
    if (const Samples exact = between(samples, time, time); !exact.empty()) {
        return channel(exact.back());
    }
    const std::optional<Parabola> curve = around(samples, channel, time);
    return curve ? std::optional(curve->value(time)) : std::nullopt;
}

std::optional<double> slopeAt(Samples samples, const Channel& channel, double time) {
    const std::optional<Parabola> curve = around(samples, channel, time);
    return curve ? std::optional(curve->slope(time)) : std::nullopt;
}

double areaUnder(Samples samples, const Channel& channel, double from, double to) {
    double area = 0;
    for (std::size_t i = 0; i + 1 < samples.size() && samples[i].time < to; ++i) {
        const double left = std::max(from, samples[i].time);
        const double right = i + 2 == samples.size() ? to : std::min(to, samples[i + 1].time);
        if (left < right && samples[i].time < samples[i + 1].time) {
            const Parabola curve = through(samples, channel, i);
            area += (right - left) *
                    (curve.value(left) + 4 * curve.value((left + right) / 2) + curve.value(right)) / 6;
        }
    }
    return area;
}

std::optional<double> lastCrossing(Samples samples, const Channel& channel, double level, double until) {
    for (std::size_t end = spanning(samples, 0, until).size(); end >= 2; --end) {
        const Sample& before = samples[end - 2];
        const Sample& after = samples[end - 1];
        const bool wasBelow = channel(before) < level;
        if (wasBelow == (channel(after) < level) || before.time == after.time) {
            continue;
        }
        const Parabola curve = through(samples, channel, end - 2);
        double low = before.time;
        double high = after.time;
        for (int i = 0; i < 50; ++i) {
            const double middle = (low + high) / 2;
            ((curve.value(middle) < level) == wasBelow ? low : high) = middle;
        }
        if (low <= until) {
            return low;
        }
    }
    return std::nullopt;
}

QString unitOfSlope(const QString& unit) {
    static const std::map<QString, QString> named{{"", "/s"},          {"m/s", "m/s²"}, {"m/s²", "m/s³"},
                                                  {"rad/s", "rad/s²"}, {"J", "W"},      {"kg·m/s", "N"},
                                                  {"N·s", "N"}};
    return named.contains(unit) ? named.at(unit) : unit + QStringLiteral("/s");
}

QString unitOfArea(const QString& unit) {
    static const std::map<QString, QString> named{{"", "s"},        {"m/s", "m"}, {"m/s²", "m/s"},
                                                  {"rad/s", "rad"}, {"W", "J"},   {"kg·m/s", "kg·m"}};
    return named.contains(unit) ? named.at(unit) : unit + QStringLiteral("·s");
}

double Stopwatch::reading(double time) const {
    double total = 0;
    for (std::size_t i = 0; i < m_presses.size() && m_presses[i] <= time; i += 2) {
        total += (i + 1 < m_presses.size() ? std::min(time, m_presses[i + 1]) : time) - m_presses[i];
    }
    return total;
}

bool Stopwatch::isRunning(double time) const {
    return (std::ranges::upper_bound(m_presses, time) - m_presses.begin()) % 2 == 1;
}

void Stopwatch::press(double time) {
    std::erase_if(m_presses, [time](double press) { return press > time; });
    m_presses.push_back(time);
}

} // namespace windfall::app
