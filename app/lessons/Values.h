#pragma once

#include "app/lessons/RichText.h"

namespace windfall::app {

/// A step's named numbers, each with the text that stands for it.
class Values {
public:
    void add(const QString& name, double value, const QString& shown);

    /// Evaluates a formula of the values; a condition gives 1 or 0. Throws InputError on an unknown name.
    [[nodiscard]] double evaluate(const QString& formula) const;
    /// Parses lesson text, with the values in its placeholders. Throws InputError.
    [[nodiscard]] RichText fill(const QString& source) const { return parseMarkup(source, m_shown); }

private:
    std::map<QString, double> m_numbers;
    Fillings m_shown;
};

} // namespace windfall::app
