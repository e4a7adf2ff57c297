#include "app/data/table/Heading.h"

#include "app/lessons/Unit.h"

#include <QRegularExpression>

namespace windfall::app {
namespace {

constexpr qsizetype longestHeading = 200;

QRegularExpression pattern(const char* text) {
    return QRegularExpression(QString::fromUtf8(text), QRegularExpression::UseUnicodePropertiesOption);
}

/// In lower case, without accents, and with spaces between its words: v_{x} gives "v x".
QString folded(const QString& name) {
    static const QRegularExpression accents = pattern(R"(\p{Mn})");
    static const QRegularExpression camel = pattern(R"((?<=\p{Ll})(?=\p{Lu}\p{Ll}))");
    static const QRegularExpression gaps = pattern(R"([^\p{L}\d²^]+)");
    QString words =
        QString(name).replace(u'²', u'^').normalized(QString::NormalizationForm_KD).remove(accents);
    return words.replace(camel, " ").toLower().replace(gaps, " ").trimmed();
}

DataKind kindByName(const QString& name) {
    static const QRegularExpression notLinear =
        pattern(R"(angul|angl|angol|winkel|rotat|gyro|omega|theta|[θωα^]|error|fehler|uncert|\bsd\b)");
    static const QRegularExpression acceleration =
        pattern(R"(acc?eler|\bacc(el)?\b|beschleun|versnell|akseler|przyspiesz|ускор|加速度)");
    static const QRegularExpression velocity = pattern(
        R"(veloci|\bvel\b|speed|geschwind|rapidez|vitesse|snelheid|hastighe|\bfart\b|predkos|скорост|速度)");
    static const QRegularExpression position = pattern(
        R"(posi[tcsz]|\bpos\b|dist[aá]n|\bdist\b|displace|desplaz|height|altitud|altura|hauteur|hohe\b|hoehe|)"
        R"(\bort\b|weg\b|strecke|abstand|entfernung|auslenkung|afstand|hoogte|\bdrop\b|координат|位置|距离)");
    static const QRegularExpression symbol = pattern(R"(^(?:([xyzrsdh])|(v) ?[xyz]?|(a) ?[xyz]?) ?\d*$)");
    const QString words = folded(name);
    if (words.contains(notLinear)) {
        return DataKind::Other;
    }
    const QRegularExpressionMatch letter = symbol.match(words);
    if (words.contains(acceleration) || letter.capturedLength(3) > 0) {
        return DataKind::Acceleration;
    }
    if (words.contains(velocity) || letter.capturedLength(2) > 0) {
        return DataKind::Velocity;
    }
    return words.contains(position) || letter.capturedLength(1) > 0 ? DataKind::Position : DataKind::Other;
}

/// The last pair of brackets holds the unit, and what follows it names the run.
std::optional<Heading> readBrackets(const QString& text) {
    static const QRegularExpression brackets = pattern(R"([(\[]((?:[^()\[\]]|\([^()]*\))*)[)\]])");
    static const QRegularExpression word = pattern(R"(^\p{L}[\p{L}\d #]{3,}$)");
    static const QRegularExpression joint = pattern(R"(^[\s/:,\-]+|[\s/:,]+$)");
    std::optional<Heading> found;
    bool isKnown = false;
    for (const QRegularExpressionMatch& match : brackets.globalMatch(text)) {
        Heading heading{text.mid(match.capturedEnd()).remove(joint),
                        text.left(match.capturedStart()).remove(joint), match.captured(1).trimmed()};
        const bool known = isUnit(heading.unit);
        // "Position (cart)" and "x(t)" have no unit.
        const bool namesMotion = namesTime(heading.name) || kindByName(heading.name) != DataKind::Other;
        if (heading.unit == u't' ? namesMotion : !known && namesMotion && heading.unit.contains(word)) {
            continue;
        }
        if (known || !isKnown) {
            found = heading;
            isKnown = known;
        }
    }
    return found;
}

/// The unit follows a slash, a comma, "in" or, if it is a length or a time, a space or an underscore.
std::optional<Heading> readTail(const QString& text) {
    static const QRegularExpression joint = pattern(R"(\s*[/,]\s*|\s+(?:in|en)\s+|([\s_]+))");
    for (const QRegularExpressionMatch& match : joint.globalMatch(text)) {
        const QString name = text.left(match.capturedStart());
        const QString unit = text.mid(match.capturedEnd());
        const std::optional<DataUnit> known = findDataUnit(QString(unit).replace(u'_', u'/'));
        // In "Height h" and "Weg s" the letter is a symbol, so a loose unit must agree with the name.
        const DataKind named = namesTime(name) ? DataKind::Time : kindByName(name);
        const bool agrees = known && (known->kind == named || (named == DataKind::Other && unit.size() > 1));
        if (!name.isEmpty() && unit != u't' && (match.capturedLength(1) > 0 ? agrees : isUnit(unit))) {
            return Heading{{}, name, QString(unit).replace(u'_', u'/')};
        }
    }
    return std::nullopt;
}

} // namespace

Heading readHeading(const QString& text) {
    static const QRegularExpression comment = pattern(R"(^(?:#|//|%|')\s*(?=.))");
    QString whole = text.left(longestHeading).simplified().remove(comment);
    whole.replace(QStringLiteral("\"\""), QStringLiteral("\"")).replace(u'（', u'(').replace(u'）', u')');

    std::optional<Heading> heading = readBrackets(whole);
    if (!heading && whole.size() > 1 && findDataUnit(whole)) {
        heading = Heading{{}, whole, whole};
    }
    heading = heading ? heading : readTail(whole);
    Heading result = heading.value_or(Heading{{}, whole, {}});
    if (const qsizetype colon = result.name.lastIndexOf(u':'); colon > 0 && colon + 1 < result.name.size()) {
        result.run = (result.name.left(colon) + u' ' + result.run).trimmed();
        result.name = result.name.mid(colon + 1).trimmed();
    }
    return result;
}

bool isUnit(const QString& text) {
    static const QRegularExpression others =
        pattern(R"(^(?:°\s?[CF]|[hk]?Pa|m?[VA]|[μµmn]T|K|lx|dB|px|pixels?)$)");
    // A column repeats its unit in every cell.
    thread_local QString lastKnown;
    if (text.isEmpty() ||
        (text != lastKnown && !findDataUnit(text) && !parseUnit(text) && !text.contains(others))) {
        return false;
    }
    lastKnown = text;
    return true;
}

bool namesTime(const QString& name) {
    static const QRegularExpression time = pattern(
        R"(^t ?\d*$|\b(?:times?|timestamp|elapsed|tiempo|temps|tempo|tid|tijd|czas|cas|aika|ido|zaman|waktu|время)\d*\b|)"
        R"(zeit\b|时间|時間|時刻)");
    static const QRegularExpression square = pattern(R"(\^|squared|quadrat|cuadrado)");
    const QString words = folded(name);
    return words.contains(time) && !words.contains(square);
}

DataKind kindOf(const QString& name, const QString& unit) {
    if (const std::optional<DataUnit> known = findDataUnit(unit)) {
        return known->kind;
    }
    const DataKind named = kindByName(name);
    if (unit.isEmpty()) {
        return namesTime(name) ? DataKind::Time : named;
    }
    const bool inPixels = unit.startsWith(QLatin1String("px")) || unit.startsWith(QLatin1String("pixel"));
    return inPixels || (unit == u'g' && named == DataKind::Acceleration) ? named : DataKind::Other;
}

} // namespace windfall::app
