#include "app/compare/Adjusting.h"

#include "app/files/InputError.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Adjusting)
};

Measurement unshiftedInTime(Measurement measurement) {
    measurement.timeShift = 0;
    return measurement;
}

Series oneForEachInstant(const Series& points) {
    Series means = points;
    means.times.clear();
    means.values.clear();
    double count = 0;
    for (std::size_t i = 0; i < points.times.size(); ++i) {
        if (i == 0 || points.times[i] > points.times[i - 1]) {
            means.times.push_back(points.times[i]);
            means.values.push_back(0);
            count = 0;
        }
        means.values.back() += (points.values[i] - means.values.back()) / ++count;
    }
    return means;
}

} // namespace

Measurements withChange(Measurements list, std::size_t index, const Measurement& changed) {
    const Measurement before = list.at(index);
    for (Measurement& other : list) {
        if (other.sharesClockWith(before)) {
            other.from = changed.from != before.from ? changed.from : other.from;
            other.to = changed.to != before.to ? changed.to : other.to;
            other.timeShift = changed.timeShift != before.timeShift ? changed.timeShift : other.timeShift;
        }
    }
    list[index] = changed;
    return list;
}

Measurement rateOf(const Measurement& measurement) {
    const Series points = oneForEachInstant(unshiftedInTime(measurement).points());
    const std::vector<double>& times = points.times;
    if (times.size() < 3) {
        throw InputError({}, {}, Words::tr("That needs points at three different times at least."));
    }
    const auto chord = [&](std::size_t i) {
        return (points.values[i + 1] - points.values[i]) / (times[i + 1] - times[i]);
    };
    Series rate = points;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const std::size_t left = std::clamp<std::size_t>(i, 1, times.size() - 2) - 1;
        const double bend = (chord(left + 1) - chord(left)) / (times[left + 2] - times[left]);
        rate.values[i] = chord(left) + bend * ((times[i] - times[left]) + (times[i] - times[left + 1]));
        if (!(std::abs(rate.values[i]) <= largestMeasured)) {
            throw InputError({}, {}, Words::tr("Two of the times are too close together for that."));
        }
    }
    const bool isPosition = points.kind == DataKind::Position;
    rate.kind = isPosition ? DataKind::Velocity : DataKind::Acceleration;
    rate.unit = isPosition ? QStringLiteral("m/s") : QStringLiteral("m/s²");
    rate.name =
        (isPosition ? Words::tr("Velocity from %1") : Words::tr("Acceleration from %1")).arg(points.name);

    Measurement derived = measurementOf(std::move(rate));
    derived.source = measurement.source;
    derived.timeShift = measurement.timeShift;
    return derived;
}

Measurement linedUp(Measurement measurement, const Measurement& simulated) {
    if (simulated.size() == 0) {
        return measurement;
    }
    const auto [first, last] = measurement.indices(simulated.firstTime(), simulated.lastTime());
    if (first == last) {
        return measurement;
    }
    const auto simulatedAt = [&](std::size_t i) {
        return simulated.valueAt(measurement.time(i)).value_or(0);
    };
    const bool isPosition = measurement.series->kind == DataKind::Position;
    const double ownZero = isPosition ? measurement.value(first) : measurement.zeroShift;
    const double simulatedZero = isPosition ? simulatedAt(first) : 0;
    double agreement = 0;
    for (std::size_t i = first; i < last; i += 1 + (last - first) / 1000) {
        agreement += (measurement.value(i) - ownZero) * (simulatedAt(i) - simulatedZero);
    }
    if (agreement < 0) {
        measurement.flipped = !measurement.flipped;
        measurement.zeroShift = -measurement.zeroShift;
    }
    if (isPosition) {
        measurement.zeroShift += simulatedZero - measurement.value(first);
    }
    return measurement;
}

Measurement withoutTrimmed(Measurement measurement) {
    if (measurement.size() > 0) {
        const Measurement raw{.series = measurement.series, .from = measurement.from, .to = measurement.to};
        measurement.series = std::make_shared<const Series>(raw.points());
    }
    return measurement;
}

} // namespace windfall::app
