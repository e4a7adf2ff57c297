#include "app/lessons/TypedAnswer.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(TypedAnswer)
};

/// Evens out what keyboards differ in, and drops a leading "v =" and a closing full stop.
QString tidy(QString text) {
    static const QRegularExpression superscript("(⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)");
    static const QRegularExpression dash("[−–—‐‒]");
    static const QRegularExpression lead(R"(^[\p{L}\s_]*[=≈~]\s*)");
    static const QRegularExpression fullStop(R"(\.$)");
    text.replace(superscript, "^\\1").replace(u'º', u'°').replace(u'˚', u'°');
    text = text.normalized(QString::NormalizationForm_KC).simplified();
    return text.replace(dash, "-").replace(u'⁄', u'/').remove(lead).remove(fullStop);
}

TypedAnswer notANumber() {
    return {.problem = Words::tr("Type one number, such as %1, with its unit if you like.")
                           .arg(QLocale().toString(2.5))};
}

/// Reads digits with a decimal point or comma, and perhaps with marks between the thousands.
TypedAnswer readDigits(QString digits, const QLocale& locale) {
    static const QRegularExpression inDoubt(R"(^([1-9]\d{0,2})([.,])(\d{3})$)");
    static const QRegularExpression plain(R"(^(\d+[.,]?\d*|[.,]\d+)$)");
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([.,' ])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$)");

    if (const auto match = inDoubt.match(digits);
        match.hasMatch() && match.captured(2) != locale.decimalPoint()) {
        return {.problem = Words::tr("Do you mean %1 or %2? Type the one that you mean.")
                               .arg(match.captured(1) + match.captured(3),
                                    match.captured(1) + locale.decimalPoint() + match.captured(3))};
    }
    if (!plain.match(digits).hasMatch()) {
        const auto match = grouped.match(digits);
        if (!match.hasMatch()) {
            return notANumber();
        }
        digits.remove(match.captured(1));
    }
    return {.number = digits.replace(u',', u'.').toDouble()};
}

/// Where the locale has a decimal comma, `from` becomes `to` as the decimal mark, and the marks between
/// thousands change the other way. A `to` that can only be a decimal mark already stays.
QString withDecimalMark(QString text, QChar from, QChar to, const QLocale& locale) {
    static const QRegularExpression beforeDigit(R"([.,](?=\d))");
    const QRegularExpression beforeThousand(QStringLiteral(R"(\d\%1\d{3}(?!\d))").arg(to));
    if (locale.decimalPoint() != u"," || !(text.contains(from) || text.contains(beforeThousand))) {
        return text;
    }
    for (const QRegularExpressionMatch& mark : beforeDigit.globalMatch(QString(text))) {
        text[mark.capturedStart()] = mark.captured() == from ? to : from;
    }
    return text;
}

} // namespace

QString storedAnswer(const QString& typed, const QLocale& locale) {
    return withDecimalMark(typed, u',', u'.', locale);
}

QString shownAnswer(const QString& stored) {
    return withDecimalMark(stored, u'.', u',', QLocale());
}

TypedAnswer readTypedAnswer(const QString& typed, const QLocale& locale) {
    constexpr qsizetype longest = 100;
    static const QRegularExpression form(R"(^(?<sign>[-+]?) ?(?<digits>[\d.,](?:[\d.,' ]*\d)?))"
                                         R"((?: ?/ ?(?<divisor>[\d.,]*\d))?)"
                                         R"((?:(?:[eE]| ?[x×*·] ?10 ?\^ ?)(?<exponent>[-+]?\d{1,3}))?)"
                                         R"( ?(?<unit>[\p{L}°%].*)?$)");
    static const QRegularExpression mixedNumber(R"(\d[¼-¾⅐-⅞])");
    if (typed.size() > longest || typed.contains(mixedNumber)) {
        return notANumber();
    }
    const auto match = form.match(tidy(typed));
    if (!match.hasMatch()) {
        return notANumber();
    }
    TypedAnswer answer = readDigits(match.captured("digits"), locale);
    const TypedAnswer divisor = match.captured("divisor").isEmpty()
                                    ? TypedAnswer{.number = 1}
                                    : readDigits(match.captured("divisor"), locale);
    if (!answer.problem.isEmpty() || !divisor.problem.isEmpty()) {
        return answer.problem.isEmpty() ? divisor : answer;
    }
    const double sign = match.captured("sign") == "-" ? -1 : 1;
    answer.number *= sign * std::pow(10.0, match.captured("exponent").toInt()) / divisor.number;
    if (!std::isfinite(answer.number)) {
        return notANumber();
    }
    answer.unitText = match.captured("unit");
    if (!answer.unitText.isEmpty()) {
        answer.unit = parseUnit(answer.unitText);
        if (!answer.unit) {
            answer.problem =
                Words::tr("“%1” is not a unit that Windfall knows. The number alone will do; show a "
                          "direction by its sign.")
                    .arg(answer.unitText);
        }
    }
    return answer;
}

} // namespace windfall::app
