#include "app/worker/Measures.h"

#include <algorithm>

namespace windfall::app {
namespace {

/// By the units up and across.
using UnitTable = std::map<std::pair<QString, QString>, QString>;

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

double areaUnder(Samples samples, const Channel& channel, double from, double to, const Channel& across) {
    double area = 0;
    const auto first = static_cast<std::size_t>(spanning(samples, from, to).data() - samples.data());
    for (std::size_t i = first; i + 1 < samples.size() && samples[i].time <= to; ++i) {
        const Sample& before = samples[i];
        const Sample& after = samples[i + 1];
        const double left = std::max(from, before.time);
        const double right = i + 2 == samples.size() ? to : std::min(to, after.time);
        if (before.time == after.time) {
            // A jump is drawn as a straight line.
            area += before.time >= from
                        ? (across(after) - across(before)) * (channel(before) + channel(after)) / 2
                        : 0;
        } else if (left < right) {
            const Parabola up = through(samples, channel, i);
            const Parabola along = through(samples, across, i);
            const auto rate = [&](double time) { return up.value(time) * along.slope(time); };
            area += (right - left) * (rate(left) + 4 * rate((left + right) / 2) + rate(right)) / 6;
        }
    }
    return area;
}

std::optional<double> lastCrossing(Samples samples, const Channel& channel, double level, double until) {
    for (std::size_t end = spanning(samples, 0, until).size(); end >= 2; --end) {
        const Sample& before = samples[end - 2];
        const Sample& after = samples[end - 1];
        const bool wasBelow = channel(before) < level;
        if (wasBelow == (channel(after) < level) || before.time == after.time ||
            std::isnan(channel(before))) {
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

QString unitOfSlope(const QString& unit, const QString& across) {
    static const UnitTable named{{{"", "s"}, "/s"},          {{"m/s", "s"}, "m/s²"}, {{"m/s²", "s"}, "m/s³"},
                                 {{"rad/s", "s"}, "rad/s²"}, {{"J", "s"}, "W"},      {{"kg·m/s", "s"}, "N"},
                                 {{"N·s", "s"}, "N"},        {{"J", "m"}, "N"},      {{"N", "m/s²"}, "kg"},
                                 {{"kg·m/s", "m/s"}, "kg"},  {{"m/s", "m"}, "/s"},   {{"m/s²", "m"}, "/s²"}};
    if (const auto found = named.find({unit, across}); found != named.end()) {
        return found->second;
    }
    if (across.isEmpty() || unit == across) {
        return across.isEmpty() ? unit : QString();
    }
    const bool isCompound = across.contains(u'/') || across.contains(u'·');
    return unit + u'/' + (isCompound ? u'(' + across + u')' : across);
}

QString unitOfArea(const QString& unit, const QString& across) {
    static const UnitTable named{{{"m/s", "s"}, "m"}, {{"m/s²", "s"}, "m/s"},    {{"rad/s", "s"}, "rad"},
                                 {{"W", "s"}, "J"},   {{"kg·m/s", "s"}, "kg·m"}, {{"rad/s²", "s"}, "rad/s"},
                                 {{"N", "m"}, "J"},   {{"m", "N"}, "J"},         {{"m", "m"}, "m²"}};
    if (const auto found = named.find({unit, across}); found != named.end()) {
        return found->second;
    }
    return unit.isEmpty() || across.isEmpty() ? unit + across : unit + u'·' + across;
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
