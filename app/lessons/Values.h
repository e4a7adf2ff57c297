#pragma once

#include "app/lessons/RichText.h"

#include <optional>

namespace windfall::app {

/// A number and its unit in the user's locale: to `decimals` places, or else to three significant figures
/// without trailing zeros.
QString showNumber(double value, const QString& unit, std::optional<int> decimals = {});

/// A step's named numbers, each with the text that stands for it.
class Values {
public:
    void add(const QString& name, double value, const QString& unit, std::optional<int> decimals = {});

    /// Evaluates a formula of the values; a condition gives 1 or 0. Throws InputError on an unknown name.
    [[nodiscard]] double evaluate(const QString& formula) const;
    [[nodiscard]] bool holds(const QString& condition) const { return evaluate(condition) != 0; }
    /// Parses lesson text, with the values in its placeholders. Throws InputError.
    [[nodiscard]] RichText fill(const QString& source) const { return parseMarkup(source, m_shown); }

    [[nodiscard]] QString unitOf(const QString& name) const { return m_entries.at(name).unit; }
    [[nodiscard]] QString shown(const QString& name) const { return m_shown.at(name); }
    /// The values as a pupil reads them, rounded.
    [[nodiscard]] Values asShown() const;
    /// Every name with its value, for an author who must find out why a check failed.
    [[nodiscard]] QString listing() const;

private:
    struct Entry {
        double exact = 0;
        double rounded = 0;
        QString unit;
    };

    std::map<QString, Entry> m_entries;
    Fillings m_shown;
};

} // namespace windfall::app
