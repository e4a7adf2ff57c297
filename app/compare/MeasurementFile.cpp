#include "app/compare/MeasurementFile.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(MeasurementFile)
};

constexpr std::array kinds{DataKind::Position, DataKind::Velocity, DataKind::Acceleration, DataKind::Other};

/// There may be a million, so only one that is not plainly right gets a node of its own.
std::vector<double> readNumbers(const JsonNode& list, double largest) {
    if (!list.json().is_array() || list.json().empty()) {
        list.fail(Words::tr("This must be a list of numbers, between [ and ]."));
    }
    std::vector<double> numbers;
    numbers.reserve(list.json().size());
    for (const Json& item : list.json()) {
        if (item.is_number() && std::abs(item.get<double>()) <= largest) {
            numbers.push_back(item.get<double>());
        } else {
            const QString place =
                QStringLiteral("%1[%2]").arg(list.place(), QString::number(numbers.size() + 1));
            numbers.push_back(JsonNode(item, list.file(), place).number(-largest, largest));
        }
    }
    return numbers;
}

Series readSeries(const JsonNode& node) {
    QStringList names;
    for (const DataKind kind : kinds) {
        names << kindName(kind);
    }
    const std::optional<JsonNode> kind = node.find("kind");
    Series series{node.textOr("run"),
                  node.at("name").text(),
                  kind ? kinds.at(static_cast<std::size_t>(kind->choice(names))) : DataKind::Other,
                  node.textOr("unit"),
                  QStringLiteral("s"),
                  readNumbers(node.at("times"), latestMeasured),
                  readNumbers(node.at("values"), largestMeasured)};
    if (series.times.size() != series.values.size()) {
        node.fail(Words::tr("There must be as many values as times."));
    }
    if (const auto falls = std::ranges::is_sorted_until(series.times); falls != series.times.end()) {
        node.at("times").fail(Words::tr("Time number %1 is earlier than the one before it.")
                                  .arg(falls - series.times.begin() + 1));
    }
    if (series.kind != DataKind::Other) {
        const QString unit = commonUnits(series.kind).value(0);
        if (!series.unit.isEmpty() && series.unit != unit) {
            node.at("unit").fail(Words::tr("The values must be in %1.").arg(unit));
        }
        series.unit = unit;
    }
    return series;
}

Measurement readMeasurement(const JsonNode& node) {
    node.allowOnly({"name", "run", "source", "kind", "unit", "quantity", "from", "to", "time_shift",
                    "zero_shift", "flipped", "times", "values"});
    const auto numberOr = [&](const char* key, double standard, double largest) {
        const std::optional<JsonNode> number = node.find(key);
        return number ? number->number(-largest, largest) : standard;
    };
    Measurement measurement = measurementOf(readSeries(node));
    measurement.source = node.textOr("source");
    measurement.quantity = node.textOr("quantity");
    measurement.from = numberOr("from", -HUGE_VAL, latestMeasured);
    measurement.to = numberOr("to", HUGE_VAL, latestMeasured);
    measurement.timeShift = numberOr("time_shift", 0, latestMeasured);
    measurement.zeroShift = numberOr("zero_shift", 0, largestMeasured);
    measurement.flipped = node.flagOr("flipped", false);
    return measurement;
}

/// With the fewest digits that read back as the same number.
void appendNumber(std::string& text, double number) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

void appendNumbers(std::string& text, const char* key, const std::vector<double>& numbers) {
    text += std::string(",\n      \"") + key + "\": [";
    for (const double number : numbers) {
        appendNumber(text, number);
        text += ',';
    }
    text.back() = ']';
}

/// All but the numbers, without what has its standard value.
Json headOf(const Measurement& measurement) {
    const Series& series = *measurement.series;
    Json head{{"name", series.name.toStdString()}, {"kind", kindName(series.kind).toStdString()}};
    for (const auto& [key, words] : {std::pair{"unit", series.unit},
                                     {"run", series.run},
                                     {"source", measurement.source},
                                     {"quantity", measurement.quantity}}) {
        if (!words.isEmpty()) {
            head[key] = words.toStdString();
        }
    }
    for (const auto& [key, time] : {std::pair{"from", measurement.from}, {"to", measurement.to}}) {
        if (std::isfinite(time)) {
            head[key] = time;
        }
    }
    for (const auto& [key, shift] :
         {std::pair{"time_shift", measurement.timeShift}, {"zero_shift", measurement.zeroShift}}) {
        if (shift != 0) {
            head[key] = shift;
        }
    }
    if (measurement.flipped) {
        head["flipped"] = true;
    }
    return head;
}

} // namespace

SharedMeasurements readMeasurements(const JsonNode& list) {
    const std::vector<JsonNode> nodes = list.items();
    if (nodes.size() > mostMeasurements) {
        list.fail(Words::tr("A scene may have at most %1 measured series.").arg(mostMeasurements));
    }
    Measurements all;
    all.reserve(nodes.size());
    for (const JsonNode& node : nodes) {
        all.push_back(readMeasurement(node));
    }
    return all.empty() ? nullptr : std::make_shared<const Measurements>(std::move(all));
}

std::string textOf(const Measurements& list) {
    std::string text = "[";
    for (const Measurement& measurement : list) {
        text += text.size() > 1 ? ",\n    " : "\n    ";
        text += headOf(measurement).dump(-1, ' ', false, Json::error_handler_t::replace);
        text.pop_back();
        appendNumbers(text, "times", measurement.series->times);
        appendNumbers(text, "values", measurement.series->values);
        text += '}';
    }
    return text + "\n  ]";
}

qint64 bytesToSave(const Measurements& list) {
    constexpr std::size_t samples = 997;
    double bytes = 0;
    for (const Measurement& measurement : list) {
        const Series& series = *measurement.series;
        std::string text;
        for (std::size_t i = 0; i < samples; ++i) {
            appendNumber(text, series.times[i * series.times.size() / samples]);
            appendNumber(text, series.values[i * series.times.size() / samples]);
        }
        bytes += (static_cast<double>(text.size()) / samples + 2) * static_cast<double>(series.times.size());
    }
    return std::llround(bytes);
}

} // namespace windfall::app
