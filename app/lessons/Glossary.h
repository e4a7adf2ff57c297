#pragma once

#include "app/lessons/RichText.h"

#include <QRegularExpression>

namespace windfall::app {

struct Lesson;
struct PreparedStep;

/// An entry of the glossary, translated.
struct Term {
    QString id;
    QString name;
    RichText definition;
    RichText symbol; ///< may be empty
    QString unit;    ///< may be empty
    /// Its name and other forms. Each of the two patterns below is empty if it sets no limit.
    QRegularExpression forms;
    QRegularExpression only;   ///< the phrases outside which the word has an everyday sense
    QRegularExpression unless; ///< the phrases within which it has one
    QStringList givesAway;     ///< the lessons whose predictions the definition would answer
};

class Glossary {
public:
    /// Throws InputError.
    explicit Glossary(const QString& file);
    /// In the language that is installed.
    static const Glossary& builtIn();

    /// In alphabetical order.
    [[nodiscard]] const std::vector<Term>& terms() const { return m_terms; }
    /// Null if there is none.
    [[nodiscard]] const Term* find(const QString& id) const;
    /// The terms that hold every word of the query, ignoring case and accents: first by name, then by
    /// definition.
    [[nodiscard]] std::vector<const Term*> search(const QString& query) const;

    /// The ids of the terms whose definitions would give away a prediction at this step or a later one, or
    /// the answer to a review question.
    [[nodiscard]] QStringList withheldAt(const Lesson& lesson, int index) const;
    /// Marks the first use of each term that is not among `skipped`, and adds it there.
    void mark(RichText& text, QStringList& skipped) const;
    /// Marks each term's first use in the step's text and question, except those that are withheld.
    void mark(PreparedStep& step, const Lesson& lesson, int index) const;

private:
    std::vector<Term> m_terms;
};

} // namespace windfall::app
