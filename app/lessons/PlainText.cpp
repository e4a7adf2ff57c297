// Formulas written along one line: for running text, screen readers and the command line.

#include "app/lessons/RichText.h"

#include <QRegularExpression>

#include <algorithm>

namespace windfall::app {
namespace {

using Form = Span::Form;
using Spans = std::vector<Span>;

QString plain(const Spans& spans);

QString bracketedUnlessSimple(const QString& text) {
    static const QRegularExpression simple(R"(^([\d.,]+|\p{L}+)$)");
    return text.contains(simple) ? text : u'(' + text + u')';
}

QString raised(const QString& text) {
    static const QString level = QStringLiteral("0123456789−");
    static const QString small = QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹⁻");
    QString result;
    for (const QChar character : text) {
        if (!level.contains(character)) {
            return u'^' + bracketedUnlessSimple(text);
        }
        result += small[level.indexOf(character)];
    }
    return result;
}

QString plain(const Spans& spans) {
    QString text;
    for (const Span& span : withoutFractions(spans)) {
        if (span.form == Form::Brackets) {
            text += u'(' + plain(span.inner) + u')';
        } else if (span.form == Form::Root) {
            text += u'√' + bracketedUnlessSimple(plain(span.inner));
        } else if (span.form == Form::Raised) {
            text += raised(plain(span.inner));
        } else if (span.form == Form::Lowered) {
            text += u'_' + bracketedUnlessSimple(plain(span.inner));
        } else {
            text += span.text;
        }
    }
    return text;
}

/// Whether the spans, side by side, are read as one thing.
bool isOneTerm(const Spans& spans) {
    static const QRegularExpression sign(QStringLiteral("[-+−×÷/·]|[^\\d] | [^\\p{L}]|^ | $"));
    const auto isFactor = [](const Span& span) {
        return span.form != Form::Raised && span.form != Form::Lowered && span.text != u"Δ";
    };
    const auto isCompound = [](const Span& span) {
        return span.form == Form::Fraction || (span.form == Form::Upright && span.text.contains(sign));
    };
    return std::ranges::count_if(spans, isFactor) <= 1 && std::ranges::none_of(spans, isCompound);
}

Spans alongTheLine(const Span& fraction) {
    const auto enclosed = [&](const Spans& part) {
        return isOneTerm(part)
                   ? part
                   : Spans{{{}, fraction.bold, fraction.colour, Form::Brackets, withoutFractions(part)}};
    };
    // A slash beside a unit such as m/s would seem to be part of it.
    static const QRegularExpression space(R"(\s)", QRegularExpression::UseUnicodePropertiesOption);
    const bool spaced = (plain(fraction.inner) + plain(fraction.below)).contains(space);
    Spans spans = enclosed(fraction.inner);
    spans.push_back({spaced ? QStringLiteral(" ÷ ") : QStringLiteral("/"), fraction.bold, fraction.colour,
                     Form::Upright});
    const Spans bottom = enclosed(fraction.below);
    spans.insert(spans.end(), bottom.begin(), bottom.end());
    return spans;
}

/// Whether a neighbour would be read as part of the fraction's top or bottom.
bool isCrowded(const Spans& spans, std::size_t index) {
    static const QRegularExpression divides(R"([÷/]\s*$|[\p{L}\d]$)");
    static const QRegularExpression standsApart(R"(^\s*[-+−×÷=≈<>≤≥→,.:;])");
    const bool before =
        index > 0 && spans[index - 1].form != Form::Prose && spans[index - 1].text.contains(divides);
    const bool after = index + 1 < spans.size() && spans[index + 1].form != Form::Prose &&
                       !spans[index + 1].text.contains(standsApart);
    return before || after;
}

} // namespace

std::vector<Span> withoutFractions(const std::vector<Span>& spans) {
    Spans result;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        Span span = spans[i];
        if (span.form != Form::Fraction) {
            span.inner = withoutFractions(span.inner);
            result.push_back(span);
        } else if (const Spans line = withoutFractions(alongTheLine(span)); isCrowded(spans, i)) {
            result.push_back({{}, span.bold, span.colour, Form::Brackets, line});
        } else {
            result.insert(result.end(), line.begin(), line.end());
        }
    }
    return result;
}

QString plainText(const RichText& text) {
    QStringList lines;
    for (const Paragraph& paragraph : text) {
        lines << plain(paragraph.spans);
    }
    return lines.join(u'\n');
}

} // namespace windfall::app
