#include "app/data/Series.h"

#include "app/files/InputError.h"
#include "app/lessons/Unit.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Series)
};

constexpr double standardGravity = 9.80665; ///< m/s², the unit "g" of an accelerometer

/// Rewrites what sensors and other languages use, but pupils' answers do not, for parseUnit().
QString inKnownWords(const QString& text) {
    const auto word = [](const char* pattern) {
        return QRegularExpression(QStringLiteral(R"((?<![\p{L}])(?:%1)(?![\p{L}]))").arg(pattern),
                                  QRegularExpression::CaseInsensitiveOption);
    };
    static const std::vector<std::pair<QRegularExpression, QString>> spellings{
        {word("sek|sekunden?|seg|segundos?|secondes?|secondi|с|秒"), "s"},
        {word("msec|msek|millis|millisekunden?|milisegundos?|мс"), "ms"},
        {word("minuten|minutos?"), "min"},
        {word("metros?|mètres?|metri|м"), "m"},
        {word("zentimeter|cent[ií]metros?|centimètres?|см"), "cm"},
        {word("mil[ií]metros?|мм"), "mm"},
        {QRegularExpression(R"(\^\{(-?\d)\})"), "^\\1"},
        {QRegularExpression(R"(/\((\w+\^?[2²]?)\))"), "/\\1"},
    };
    QString known = text.normalized(QString::NormalizationForm_KC).trimmed();
    for (const auto& [pattern, spelling] : spellings) {
        known.replace(pattern, spelling);
    }
    return known;
}

/// Units that parseUnit() lacks stand first in a text, as in ft/s: gives their size in the unit put instead.
double replaceRareUnit(QString& text) {
    struct Rare {
        QRegularExpression pattern;
        const char* instead;
        double size;
    };
    const auto first = [](const char* pattern) {
        return QRegularExpression(QStringLiteral("(?i)^(?:%1)(?![a-z])").arg(pattern));
    };
    static const std::vector<Rare> rare{
        {first("ft|feet|foot"), "m", 0.3048},
        {first("in|inch|inches"), "m", 0.0254},
        {first("yd|yards?"), "m", 0.9144},
        {first("mi|miles?"), "m", 1609.344},
        {first("dm"), "m", 0.1},
        {first("[uμ]m"), "m", 1e-6},
        {first("[uμ]s|micros"), "s", 1e-6},
        {first("ns"), "s", 1e-9},
    };
    for (const Rare& unit : rare) {
        // Ns is a newton second.
        if (text.contains(unit.pattern) && !text.startsWith(u'N')) {
            text.replace(unit.pattern, QLatin1String(unit.instead));
            return unit.size;
        }
    }
    return 1;
}

double factorOf(const QString& unit, DataKind kind, const QString& name) {
    if (kind == DataKind::Acceleration && unit == u'g') {
        return standardGravity;
    }
    if (unit.isEmpty()) {
        throw InputError({}, {}, Words::tr("Choose the unit of “%1”.").arg(name));
    }
    const std::optional<DataUnit> known = findDataUnit(unit);
    if (!known || known->kind != kind) {
        throw InputError({}, {},
                         Words::tr("“%1” cannot be in %2. Choose a unit such as %3.")
                             .arg(name, unit, commonUnits(kind).first()));
    }
    return known->inSi;
}

void scale(std::vector<double>& numbers, double factor) {
    for (double& number : numbers) {
        number *= factor;
    }
}

} // namespace

QString kindName(DataKind kind) {
    return QStringList{"time", "position", "velocity", "acceleration", "other"}.at(static_cast<int>(kind));
}

QString kindLabel(DataKind kind) {
    const QStringList labels{Words::tr("Time"), Words::tr("Position"), Words::tr("Velocity"),
                             Words::tr("Acceleration"), Words::tr("Something else")};
    return labels.at(static_cast<int>(kind));
}

std::optional<DataUnit> findDataUnit(const QString& text) {
    constexpr qsizetype longest = 60;
    if (text.size() > longest || text.trimmed().isEmpty()) {
        return std::nullopt;
    }
    QString known = inKnownWords(text);
    const double size = replaceRareUnit(known);
    const std::optional<Unit> unit = parseUnit(known);
    if (!unit) {
        return std::nullopt;
    }
    constexpr std::array<std::array<int, 4>, 4> dimensions{
        {{0, 0, 1, 0}, {1, 0, 0, 0}, {1, 0, -1, 0}, {1, 0, -2, 0}}};
    const auto index = std::ranges::find(dimensions, unit->dimension) - dimensions.begin();
    const auto kind = static_cast<DataKind>(index);
    return kind == DataKind::Other ? std::nullopt : std::optional(DataUnit{kind, size * unit->factor});
}

QStringList commonUnits(DataKind kind) {
    const QList<QStringList> units{{"s", "ms", "µs", "min"},
                                   {"m", "cm", "mm", "km", "ft", "in"},
                                   {"m/s", "cm/s", "mm/s", "km/h", "ft/s", "mph"},
                                   {"m/s²", "cm/s²", "mm/s²", "ft/s²", "g"},
                                   {}};
    return units.at(static_cast<int>(kind));
}

Series inSiUnits(Series series) {
    scale(series.times, factorOf(series.timeUnit, DataKind::Time, kindLabel(DataKind::Time)));
    series.timeUnit = commonUnits(DataKind::Time).first();
    if (series.kind != DataKind::Other) {
        scale(series.values, factorOf(series.unit, series.kind, series.name));
        series.unit = commonUnits(series.kind).first();
    }
    return series;
}

} // namespace windfall::app
