#include "app/lessons/Values.h"

#include "app/files/InputError.h"
#include "physics/model/Formula.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace windfall::app {
namespace {

constexpr int significantFigures = 3;
constexpr int mostDecimals = 6;

double roundTo(double value, int decimals) {
    // The nudge makes 2.4525 round up, as it does by hand, whichever side of it the simulation landed on.
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale * (1 + 1e-9)) / scale;
}

int decimalsFor(double value) {
    if (value == 0 || !std::isfinite(value)) {
        return 0;
    }
    const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(value))));
    int decimals = std::clamp(significantFigures - 1 - magnitude, 0, mostDecimals);
    while (decimals > 0 && roundTo(value, decimals - 1) == roundTo(value, decimals)) {
        --decimals;
    }
    return decimals;
}

} // namespace

QString showNumber(double value, const QString& unit, std::optional<int> decimals) {
    const int places = decimals.value_or(decimalsFor(value));
    const double rounded = roundTo(value, places);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QString text = locale.toString(std::abs(rounded), 'f', places);
    if (rounded < 0) {
        text.prepend(u'−');
    }
    if (unit.isEmpty() || unit == u"°") {
        return text + unit;
    }
    return text + QChar(QChar::Nbsp) + unit;
}

void Values::add(const QString& name, double value, const QString& unit, std::optional<int> decimals) {
    m_entries[name] = {value, roundTo(value, decimals.value_or(decimalsFor(value))), unit};
    m_shown[name] = showNumber(value, unit, decimals);
}

double Values::evaluate(const QString& formula) const {
    physics::Formula parsed;
    try {
        parsed = physics::Formula::parse(formula.toStdString(), {});
    } catch (const physics::Error& error) {
        throw InputError({}, error);
    }
    std::vector<double> arguments;
    for (const std::string& written : parsed.names()) {
        const QString name = QString::fromStdString(written);
        const auto found = m_entries.find(name);
        if (found == m_entries.end()) {
            throw unknownValue(name, m_shown);
        }
        arguments.push_back(found->second.exact);
    }
    return parsed.evaluate(arguments);
}

Values Values::asShown() const {
    Values copy = *this;
    for (auto& [name, entry] : copy.m_entries) {
        entry.exact = entry.rounded;
    }
    return copy;
}

QString Values::listing() const {
    QStringList parts;
    for (const auto& [name, entry] : m_entries) {
        parts << name + " = " + QString::number(entry.exact, 'g', 8);
    }
    return parts.join(", ");
}

} // namespace windfall::app
