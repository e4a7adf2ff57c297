#pragma once

#include "app/files/InputError.h"

#include <QString>
#include <QStringList>

#include <map>
#include <vector>

namespace windfall::app {

/// Plain text in one style. It is never HTML, so escape it before it joins any.
struct Span {
    QString text;
    bool bold = false;
    QString colour{}; ///< a colour role, or empty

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

/// Parses **bold**, [role|coloured words], {placeholders} and "> formula" lines.
/// Throws InputError, with a cause only, on unbalanced markup or an unknown placeholder or role.
RichText parseMarkup(const QString& source, const Fillings& fillings);

/// The words alone, a line for each paragraph.
QString plainText(const RichText& text);

} // namespace windfall::app
