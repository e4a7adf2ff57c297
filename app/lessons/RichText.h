#pragma once

#include "app/files/InputError.h"

#include <QString>
#include <QStringList>

#include <map>
#include <vector>

namespace windfall::app {

/// Plain text in one style, or a piece of a formula that holds further spans. It is never HTML.
struct Span {
    enum class Form {
        Prose,
        Upright,  ///< a formula's words, numbers and signs
        Variable, ///< one letter
        Value,    ///< a filled placeholder in a formula, which is never broken
        // These have no text, but `inner`.
        Brackets,
        Root,
        Raised,
        Lowered,
        Fraction,
    };

    QString text;
    bool bold = false;
    QString colour{}; ///< a colour role, or empty
    Form form = Form::Prose;
    std::vector<Span> inner{};
    std::vector<Span> below{}; ///< a fraction's denominator
    QString term{};            ///< the id of the glossary's entry for these words, or empty

    friend bool operator==(const Span&, const Span&) = default;
};

struct Paragraph {
    std::vector<Span> spans;
    bool formula = false; ///< set apart, on a line of its own
};

using RichText = std::vector<Paragraph>;

/// What each {placeholder} stands for.
using Fillings = std::map<QString, QString>;

/// The error for a name that is not among `fillings`, with the nearest that is.
InputError unknownValue(const QString& name, const Fillings& fillings);

/// Parses **bold**, [role|coloured words], {placeholders}, $formulas$ and "> formula" lines.
/// Throws InputError, with a cause only, on unbalanced markup or an unknown placeholder or role.
RichText parseMarkup(const QString& source, const Fillings& fillings);

/// The same spans with each fraction written along the line, in brackets where its meaning needs them.
std::vector<Span> withoutFractions(const std::vector<Span>& spans);

/// The words alone, a line for each paragraph. Formulas read as they would be typed: √(x²) ÷ (2 g).
QString plainText(const RichText& text);

} // namespace windfall::app
