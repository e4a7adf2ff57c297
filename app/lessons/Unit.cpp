#include "app/lessons/Unit.h"

#include "physics/model/Vec2.h"

#include <QRegularExpression>
#include <QStringList>

#include <cmath>
#include <vector>

namespace windfall::app {
namespace {

struct NamedUnit {
    QStringList names; ///< in lower case, since pupils seldom mind the case; in every language at once
    Unit unit;
};

const std::vector<NamedUnit>& namedUnits() {
    static const std::vector<NamedUnit> units{
        {{"m", "metre", "meter", "metro"}, {1, {1, 0, 0, 0}}},
        {{"km", "kilometre", "kilometer", "kilometro"}, {1e3, {1, 0, 0, 0}}},
        {{"cm", "centimetre", "centimeter", "zentimeter", "centimetro"}, {1e-2, {1, 0, 0, 0}}},
        {{"mm", "millimetre", "millimeter", "milimetro"}, {1e-3, {1, 0, 0, 0}}},
        {{"kg", "kilo", "kilogram", "kilogramme", "kilogramm", "kilogramo"}, {1, {0, 1, 0, 0}}},
        {{"g", "gram", "gramme", "gramm", "gramo"}, {1e-3, {0, 1, 0, 0}}},
        {{"t", "tonne", "tonnen", "tonelada"}, {1e3, {0, 1, 0, 0}}},
        {{"s", "sec", "second", "sek", "sekunde", "sekunden", "seg", "segundo"}, {1, {0, 0, 1, 0}}},
        {{"ms", "millisecond"}, {1e-3, {0, 0, 1, 0}}},
        {{"min", "minute", "minuten", "minuto"}, {60, {0, 0, 1, 0}}},
        {{"h", "hr", "hour", "stunde", "stunden", "hora"}, {3600, {0, 0, 1, 0}}},
        {{"d", "day", "tag", "tage", "dia"}, {86400, {0, 0, 1, 0}}},
        {{"mps"}, {1, {1, 0, -1, 0}}},
        {{"kph", "kmh", "kmph"}, {1 / 3.6, {1, 0, -1, 0}}},
        {{"mph"}, {0.44704, {1, 0, -1, 0}}},
        {{"n", "newton"}, {1, {1, 1, -2, 0}}},
        {{"kn", "kilonewton"}, {1e3, {1, 1, -2, 0}}},
        {{"millinewton"}, {1e-3, {1, 1, -2, 0}}},
        {{"meganewton"}, {1e6, {1, 1, -2, 0}}},
        {{"j", "joule", "julio"}, {1, {2, 1, -2, 0}}},
        {{"kj", "kilojoule"}, {1e3, {2, 1, -2, 0}}},
        {{"millijoule"}, {1e-3, {2, 1, -2, 0}}},
        {{"megajoule"}, {1e6, {2, 1, -2, 0}}},
        {{"w", "watt", "vatio"}, {1, {2, 1, -3, 0}}},
        {{"kw", "kilowatt"}, {1e3, {2, 1, -3, 0}}},
        {{"milliwatt"}, {1e-3, {2, 1, -3, 0}}},
        {{"megawatt"}, {1e6, {2, 1, -3, 0}}},
        {{"hz", "hertz", "hercio"}, {1, {0, 0, -1, 0}}},
        {{"rad", "radian", "radiane"}, {1, {0, 0, 0, 1}}},
        {{"°", "deg", "degree", "grad", "grado"}, {physics::radiansPerDegree, {0, 0, 0, 1}}},
        {{"rev", "revolution", "turn"}, {360 * physics::radiansPerDegree, {0, 0, 0, 1}}},
        {{"rpm"}, {6 * physics::radiansPerDegree, {0, 0, -1, 1}}},
        {{"%", "percent", "prozent"}, {0.01, {0, 0, 0, 0}}},
    };
    return units;
}

std::optional<Unit> named(const QString& word) {
    // Words take a plural s. Symbols of one letter do not: Ns is a newton second.
    const QString singular = word.size() > 2 && word.endsWith(u's') ? word.chopped(1) : word;
    for (const NamedUnit& known : namedUnits()) {
        if (known.names.contains(word) || known.names.contains(singular)) {
            return known.unit;
        }
    }
    return std::nullopt;
}

void multiply(Unit& product, const Unit& factor, int power) {
    product.factor *= std::pow(factor.factor, power);
    for (std::size_t i = 0; i < product.dimension.size(); ++i) {
        product.dimension[i] += power * factor.dimension[i];
    }
}

/// A word may be symbols run together, as in kgm or ms-2, and its power then belongs to the last.
std::optional<Unit> readWord(const QString& word, int power) {
    const bool metresPerSecond = word == "ms" && power < 0;
    if (const std::optional<Unit> whole = named(word); whole && !metresPerSecond) {
        Unit unit;
        multiply(unit, *whole, power);
        return unit;
    }
    for (const QString& first : QStringList{"kg", "km", "cm", "n", "m"}) {
        if (word.startsWith(first) && word.size() > first.size()) {
            if (std::optional<Unit> rest = readWord(word.mid(first.size()), power)) {
                multiply(*rest, *named(first), 1);
                return rest;
            }
        }
    }
    return std::nullopt;
}

/// Spells out what depends on case or is written in two words: MJ is not mJ.
QString spelledOut(QString text) {
    static const std::vector<std::pair<QRegularExpression, QString>> spellings{
        {QRegularExpression(R"(\bMJ\b)"), "megajoule"},
        {QRegularExpression(R"(\bmJ\b)"), "millijoule"},
        {QRegularExpression(R"(\bMN\b)"), "meganewton"},
        {QRegularExpression(R"(\bmN\b)"), "millinewton"},
        {QRegularExpression(R"(\bMW\b)"), "megawatt"},
        {QRegularExpression(R"(\bmW\b)"), "milliwatt"},
        {QRegularExpression("(?i)per cent\\b"), "%"},
        {QRegularExpression("(?i)(?<=[a-z])-(?=[a-z])"), " "},
    };
    for (const auto& [pattern, spelling] : spellings) {
        text.replace(pattern, spelling);
    }
    return text;
}

} // namespace

std::optional<Unit> parseUnit(const QString& text) {
    constexpr qsizetype longest = 60;
    static const QRegularExpression per(R"(\b(per|pro)\b|\bpor\b(?= +(segundo|minuto|hora)))");
    static const QRegularExpression squared(R"(\s*\b(squared|(zum )?quadrat|(al )?cuadrado)\b)");
    static const QRegularExpression term(
        R"(\s*([/*·⋅.]?)\s*([a-z°%]{1,12})(?:(?:\s*(?:\^|\*\*)\s*)?\(?(-?[1-4])\)?)?\s*)");
    if (text.size() > longest) {
        return std::nullopt;
    }
    // Compatibility form turns superscripts into plain digits and signs.
    QString plain = spelledOut(text).normalized(QString::NormalizationForm_KD).toLower().trimmed();
    plain.remove(QChar(0x301)); // the acute accent of kilómetro
    plain.replace(u'−', u'-').replace(per, "/").replace(squared, "2");

    Unit product;
    for (qsizetype position = 0; position < plain.size();) {
        const auto match = term.match(plain, position, QRegularExpression::NormalMatch,
                                      QRegularExpression::AnchorAtOffsetMatchOption);
        const int power = match.captured(3).isEmpty() ? 1 : match.captured(3).toInt();
        const std::optional<Unit> unit = match.hasMatch() ? readWord(match.captured(2), power) : std::nullopt;
        if (!unit) {
            return std::nullopt;
        }
        multiply(product, *unit, match.captured(1) == "/" ? -1 : 1);
        position = match.capturedEnd();
    }
    return product;
}

} // namespace windfall::app
