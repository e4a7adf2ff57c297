#include "app/lessons/judges/Trials.h"

#include <QLocale>
#include <QRandomGenerator>

#include <boost/random/normal_distribution.hpp>

#include <cmath>
#include <set>

namespace windfall::app {
namespace {

constexpr int fullPrecision = 17;
constexpr QLatin1String ownMark("own ");

/// Fills in the formulas between the readings. `measure` turns each exact value into what is written down.
template <typename Measure>
std::vector<double> cellsOf(const std::vector<TrialColumn>& columns, const std::vector<double>& readings,
                            Values values, const Measure& measure) {
    std::vector<double> cells;
    std::size_t next = 0;
    for (const TrialColumn& column : columns) {
        const double exact = column.read.isEmpty() ? values.evaluate(column.formula) : readings.at(next++);
        cells.push_back(measure(column, exact));
        values.add(column.name, cells.back(), {});
    }
    return cells;
}

} // namespace

QString Notebook::toText() const {
    if (trials.empty()) {
        return {};
    }
    QStringList rows;
    for (const Trial& trial : trials) {
        QStringList numbers{QString::number(trial.setting, 'g', fullPrecision)};
        for (const double cell : trial.cells) {
            numbers << QString::number(cell, 'g', QLocale::FloatingPointShortest);
        }
        rows << numbers.join(u' ');
    }
    return (isOwn ? QString(ownMark) : QString()) + rows.join(u';') + (fitted ? u'|' + answer : QString());
}

Notebook Notebook::fromText(const QString& text, std::size_t columns) {
    Notebook notebook{{}, text.contains(u'|'), text.section(u'|', 1), text.startsWith(ownMark)};
    for (const QString& row : text.section(u'|', 0, 0).split(u';')) {
        std::vector<double> numbers;
        for (const QString& word : row.split(u' ')) {
            bool isNumber = false;
            if (const double number = word.toDouble(&isNumber); isNumber && std::isfinite(number)) {
                numbers.push_back(number);
            }
        }
        if (numbers.size() == columns + 1 && notebook.trials.size() < TrialPlan::mostTrials) {
            notebook.trials.push_back({numbers.front(), {numbers.begin() + 1, numbers.end()}});
        }
    }
    return notebook;
}

Trial TrialPlan::record(const std::vector<double>& readings, const Values& values,
                        QRandomGenerator* errors) const {
    const auto exactly = [](const TrialColumn& /*column*/, double exact) { return exact; };
    const auto asMeasured = [errors](const TrialColumn& column, double exact) {
        const double error = errors != nullptr ? boost::random::normal_distribution<>()(*errors) : 0;
        const double measured = exact + column.noise * error;
        const double scale = std::pow(10.0, column.decimals.value_or(0));
        return column.decimals ? std::round(measured * scale) / scale : measured;
    };
    return {cellsOf(columns, readings, values, exactly)[across],
            cellsOf(columns, readings, values, asMeasured)};
}

Trial TrialPlan::recordFall(double distance, double time, const Values& values) const {
    std::vector<double> readings;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (!columns[i].read.isEmpty()) {
            readings.push_back(i == fallDistance ? distance : time);
        }
    }
    const auto rounded = [](const TrialColumn& /*column*/, double value) {
        return QString::number(value, 'g', 4).toDouble();
    };
    const std::vector<double> cells = cellsOf(columns, readings, values, rounded);
    return {cells[across], cells};
}

std::optional<FittedLine> TrialPlan::fit(const std::vector<Trial>& trials) const {
    std::set<float> settings; // A float forgives the last digits of a simulation.
    double meanX = 0;
    double meanY = 0;
    const auto count = static_cast<double>(trials.size());
    for (const Trial& trial : trials) {
        settings.insert(static_cast<float>(trial.setting));
        meanX += trial.cells[across] / count;
        meanY += trial.cells[up] / count;
    }
    double spreadX = 0;
    double together = 0;
    for (const Trial& trial : trials) {
        spreadX += std::pow(trial.cells[across] - meanX, 2);
        together += (trial.cells[across] - meanX) * (trial.cells[up] - meanY);
    }
    if (trials.size() < fewestTrials || settings.size() < fewestSettings ||
        spreadX <= 1e-20 * meanX * meanX) {
        return std::nullopt;
    }
    return FittedLine{together / spreadX, meanY - together / spreadX * meanX};
}

} // namespace windfall::app
