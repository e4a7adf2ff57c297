#pragma once

#include <QTranslator>

namespace windfall::app {

/// English with an accent on every vowel, and words about two fifths longer: "Next step" is "Nééxt stéép".
/// Placeholders, markup, formulas and units stay as they are.
QString pseudoText(const QString& english);

/// Gives pseudoText() for all that Windfall asks to have translated. Load it with English, for the plurals.
class PseudoTranslator final : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* comment, int count) const override;
};

} // namespace windfall::app
