#include "app/lessons/Glossary.h"

#include "app/files/JsonNode.h"
#include "app/lessons/Language.h"
#include "app/lessons/PreparedStep.h"

#include <QCollator>

#include <algorithm>

namespace windfall::app {
namespace {

constexpr int glossaryFormat = 1;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Glossary)
};

QString translated(const JsonNode& entry, const QString& key) {
    return translateLessonText({}, entry.textOr(key));
}

RichText readMarkup(const JsonNode& node, const QString& translation, const QString& around = {}) {
    RichText original;
    try {
        original = parseMarkup(around + node.text() + around, {});
    } catch (const InputError& error) {
        node.fail(error.message());
    }
    try {
        return parseMarkup(around + translation + around, {});
    } catch (const InputError&) {
        return original;
    }
}

/// Matches any of the phrases between the commas, as whole words. A * stands for any one word.
QRegularExpression patternOf(const QString& list) {
    QStringList phrases;
    for (const QString& phrase : list.split(u',')) {
        if (!phrase.trimmed().isEmpty()) {
            phrases << QRegularExpression::escape(phrase.simplified());
        }
    }
    if (phrases.isEmpty()) {
        return {};
    }
    std::ranges::sort(phrases, std::greater(), &QString::size);
    const QString any = phrases.join(u'|').replace("\\*", "[\\p{L}\\d’]+").replace("\\ ", "[ \\x{A0}]");
    return QRegularExpression("(?<![\\p{L}\\d-])(?:" + any + ")(?![\\p{L}\\d-])",
                              QRegularExpression::CaseInsensitiveOption);
}

Term readTerm(const JsonNode& entry) {
    entry.allowOnly({"id", "name", "forms", "only", "unless", "symbol", "unit", "definition", "gives_away"});
    Term term;
    term.id = readId(entry.at("id"));
    term.name = translateLessonText({}, entry.at("name").text());
    if (term.name.trimmed().isEmpty()) {
        entry.at("name").fail(Words::tr("A term needs a name."));
    }
    term.definition = readMarkup(entry.at("definition"), translated(entry, "definition"));
    if (const auto symbol = entry.find("symbol")) {
        term.symbol = readMarkup(*symbol, translateTermText(term.id, symbol->text()), "$");
    }
    term.unit = translated(entry, "unit");
    // A name that has one form in English may have several in another language.
    const QString forms = entry.find("forms") ? translated(entry, "forms")
                                              : translateTermText(term.id, entry.at("name").text());
    term.forms = patternOf(term.name + u',' + forms);
    term.only = patternOf(translated(entry, "only"));
    term.unless = patternOf(translated(entry, "unless"));
    term.givesAway = textsOf(entry, "gives_away");
    return term;
}

/// Where a term stands in a paragraph's prose.
struct Use {
    qsizetype start;
    qsizetype end;
    const Term* term;
};

bool isWithin(const Use& use, const QRegularExpression& phrases, const QString& prose) {
    for (auto match = phrases.match(prose); match.hasMatch() && match.capturedStart() <= use.start;
         match = phrases.match(prose, match.capturedStart() + 1)) {
        if (match.capturedEnd() >= use.end) {
            return true;
        }
    }
    return false;
}

/// In order. Where two overlap the longer counts, so "net force" is not also a use of "force".
std::vector<Use> usesIn(const QString& prose, const std::vector<Term>& terms) {
    std::vector<Use> found;
    for (const Term& term : terms) {
        for (auto matches = term.forms.globalMatch(prose); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            const Use use{match.capturedStart(), match.capturedEnd(), &term};
            if ((term.only.pattern().isEmpty() || isWithin(use, term.only, prose)) &&
                (term.unless.pattern().isEmpty() || !isWithin(use, term.unless, prose))) {
                found.push_back(use);
            }
        }
    }
    std::ranges::sort(found, {},
                      [](const Use& use) { return std::tuple(use.start - use.end, use.term, use.start); });
    std::vector<Use> uses;
    for (const Use& use : found) {
        if (std::ranges::none_of(
                uses, [&](const Use& other) { return other.start < use.end && use.start < other.end; })) {
            uses.push_back(use);
        }
    }
    std::ranges::sort(uses, {}, &Use::start);
    return uses;
}

/// Cuts the spans at the ends of a use, which may run through several styles, and marks what lies between.
std::vector<Span> withUseMarked(const std::vector<Span>& spans, const Use& use) {
    std::vector<Span> result;
    qsizetype offset = 0;
    for (const Span& span : spans) {
        const qsizetype length = span.form == Span::Form::Prose ? span.text.size() : 1;
        const qsizetype from = std::clamp<qsizetype>(use.start - offset, 0, length);
        const qsizetype to = std::clamp<qsizetype>(use.end - offset, 0, length);
        offset += length;
        if (from == to) {
            result.push_back(span);
            continue;
        }
        for (const auto& [text, term] : {std::pair(span.text.left(from), QString()),
                                         std::pair(span.text.mid(from, to - from), use.term->id),
                                         std::pair(span.text.mid(to), QString())}) {
            if (!text.isEmpty()) {
                result.push_back({.text = text, .bold = span.bold, .colour = span.colour, .term = term});
            }
        }
    }
    return result;
}

QString searchable(const QString& text) {
    static const QRegularExpression accent(R"(\p{Mn})");
    return text.normalized(QString::NormalizationForm_KD).remove(accent).toCaseFolded().replace(u'’', u'\'');
}

} // namespace

Glossary::Glossary(const QString& file) {
    const Json document = readJsonFile(file);
    const JsonNode root(document, file);
    root.formatVersion(glossaryFormat);
    root.allowOnly({"format", "terms"});
    for (const JsonNode& entry : root.at("terms").items()) {
        Term term = readTerm(entry);
        if (find(term.id) != nullptr) {
            entry.fail(Words::tr("Another term has the id “%1”.").arg(term.id));
        }
        m_terms.push_back(std::move(term));
    }
    std::ranges::sort(m_terms, QCollator(), [](const Term& term) { return term.name.toCaseFolded(); });
}

const Glossary& Glossary::builtIn() {
    return perLanguage([] { return Glossary(QStringLiteral(":/lessons/glossary.json")); });
}

const Term* Glossary::find(const QString& id) const {
    const auto found = std::ranges::find(m_terms, id, &Term::id);
    return found == m_terms.end() ? nullptr : &*found;
}

std::vector<const Term*> Glossary::search(const QString& query) const {
    const QStringList words = searchable(query).simplified().split(u' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(
            words, [plain = searchable(text)](const QString& word) { return plain.contains(word); });
    };
    std::vector<const Term*> byName;
    std::vector<const Term*> byDefinition;
    for (const Term& term : m_terms) {
        if (term.forms.match(query).captured() == query.trimmed() && !words.isEmpty()) {
            byName.insert(byName.begin(), &term);
        } else if (holdsAll(term.name)) {
            byName.push_back(&term);
        } else if (holdsAll(term.name + u' ' + plainText(term.definition) + u' ' + term.unit)) {
            byDefinition.push_back(&term);
        }
    }
    byName.insert(byName.end(), byDefinition.begin(), byDefinition.end());
    return byName;
}

QStringList Glossary::withheldAt(const Lesson& lesson, int index) const {
    const bool predictionToCome = std::any_of(lesson.steps.begin() + index, lesson.steps.end(),
                                              [](const Step& step) { return step.phase == u"predict"; });
    QStringList ids;
    for (const Term& term : m_terms) {
        if ((predictionToCome || !lesson.sources.empty()) &&
            term.givesAway.contains(lesson.sourceOf(index).writtenId())) {
            ids << term.id;
        }
    }
    return ids;
}

void Glossary::mark(RichText& text, QStringList& skipped) const {
    for (Paragraph& paragraph : text) {
        QString prose;
        for (const Span& span : paragraph.spans) {
            prose += span.form == Span::Form::Prose ? span.text : QString(QChar::ObjectReplacementCharacter);
        }
        for (const Use& use : usesIn(prose, m_terms)) {
            if (!skipped.contains(use.term->id)) {
                skipped << use.term->id;
                paragraph.spans = withUseMarked(paragraph.spans, use);
            }
        }
    }
}

void Glossary::mark(PreparedStep& step, const Lesson& lesson, int index) const {
    step.termsToSkip = withheldAt(lesson, index);
    mark(step.text, step.termsToSkip);
    mark(step.question, step.termsToSkip);
}

} // namespace windfall::app
