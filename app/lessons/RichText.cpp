#include "app/lessons/RichText.h"

#include "app/stage/ColourRole.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace windfall::app {
namespace {

using Form = Span::Form;
using Spans = std::vector<Span>;

class LineParser {
    Q_DECLARE_TR_FUNCTIONS(RichText)

public:
    LineParser(QStringView line, const Fillings& fillings) : m_rest(line), m_fillings(fillings) {}

    Spans parse(bool formula) {
        Spans spans = formula ? readFormula({}) : readProse();
        if (m_bold) {
            fail(tr("A ** has no closing **."));
        }
        if (!m_colour.isEmpty()) {
            fail(tr("A [ has no closing ]."));
        }
        return spans;
    }

private:
    Spans readProse() {
        Spans spans;
        while (!m_rest.isEmpty()) {
            if (readStyle()) {
                continue;
            }
            if (skip(u"$")) {
                const Spans formula = readFormula(u'$');
                spans.insert(spans.end(), formula.begin(), formula.end());
            } else {
                append(spans, skip(u"{") ? takeValue() : takeCharacter(), Form::Prose);
            }
        }
        return spans;
    }

    /// Reads up to and including `end`, or to the end of the line if it is null.
    Spans readFormula(QChar end) {
        constexpr int deepest = 12;
        if (++m_depth > deepest) {
            fail(tr("A formula is nested more than %1 deep.").arg(deepest));
        }
        Spans spans;
        while (!m_rest.isEmpty() && m_rest.front() != end) {
            if (!readStyle()) {
                readPiece(spans);
            }
        }
        if (!end.isNull() && !skip(QStringView(&end, 1))) {
            fail(end == u';' ? tr("A fraction is written frac(top; bottom).")
                             : tr("A formula has no closing %1.").arg(end));
        }
        --m_depth;
        return spans;
    }

    void readPiece(Spans& spans) {
        if (skip(u"frac(")) {
            Span fraction = holding(Form::Fraction, readPart(u';'));
            fraction.below = readPart(u')');
            spans.push_back(fraction);
        } else if (skip(u"sqrt(") || skip(u"√(")) {
            spans.push_back(holding(Form::Root, readPart(u')')));
        } else if (skip(u"(")) {
            spans.push_back(holding(Form::Brackets, readFormula(u')')));
        } else if (skip(u"^")) {
            bracketValue(spans);
            spans.push_back(holding(Form::Raised, readScript()));
        } else if (skip(u"_")) {
            spans.push_back(holding(Form::Lowered, readScript()));
        } else if (skip(u"{")) {
            spans.push_back({takeValue(), m_bold, m_colour, Form::Value});
        } else if (skip(u"$")) {
            // Harmless in a line that is a formula already.
        } else if (m_rest.front().isLetter()) {
            readWord(spans);
        } else {
            append(spans, takeCharacter(), Form::Upright);
        }
    }

    Spans readPart(QChar end) {
        m_rest = m_rest.trimmed();
        Spans spans = readFormula(end);
        if (!spans.empty() && spans.back().text.endsWith(u' ')) {
            spans.back().text.chop(1);
        }
        if (spans.empty()) {
            fail(tr("A part of a formula is empty."));
        }
        return spans;
    }

    Spans readScript() {
        static const QRegularExpression run(R"(^[-−]?(\d+([.,]\d+)?|\p{L}+))");
        if (skip(u"(")) {
            Spans spans = readPart(u')');
            spans.front().text.replace(u'-', u'−');
            return spans;
        }
        if (skip(u"{")) {
            return {{takeValue(), m_bold, m_colour, Form::Value}};
        }
        QString text = take(run).replace(u'-', u'−');
        if (text.isEmpty()) {
            fail(tr("A ^ or _ needs a number, a word or brackets after it."));
        }
        const bool letter = text.size() == 1 && text.front().isLetter();
        return {{text, m_bold, m_colour, letter ? Form::Variable : Form::Upright}};
    }

    void readWord(Spans& spans) {
        // In "3 m/s" the letters are a unit, but in "2 m g" they are variables.
        static const QRegularExpression unit(
            R"(^(?>(N[ ·][ms]|kg[ ·]m|[msNJW])(/(kg|[msh]))*)(?![\p{L}_]| (\p{L}(?!\p{L})|\[)))");
        static const QRegularExpression afterNumber(R"(\d\s$)",
                                                    QRegularExpression::UseUnicodePropertiesOption);
        // A Greek letter stands alone, so that Δv is a change in the variable v.
        static const QRegularExpression word(R"(^(\p{Greek}|(?:(?!\p{Greek})[\p{L}’'])+))");
        if (!spans.empty() && spans.back().text.contains(afterNumber)) {
            if (const QString symbol = take(unit); !symbol.isEmpty()) {
                append(spans, symbol, Form::Upright);
                return;
            }
        }
        const QString letters = take(word);
        const bool greekCapital =
            letters.front().script() == QChar::Script_Greek && letters.front().isUpper();
        const bool endsUnit = !spans.empty() && spans.back().text.size() > 2 &&
                              spans.back().text.endsWith(u'/') &&
                              spans.back().text.chopped(1).back().isLetter();
        append(spans, letters,
               letters.size() == 1 && !greekCapital && !endsUnit ? Form::Variable : Form::Upright);
    }

    /// 5 m/s squared is not 5 m/s², and −3 squared is not −3².
    static void bracketValue(Spans& spans) {
        static const QRegularExpression bareNumber(R"(^[\d.,]+$)");
        if (!spans.empty() && spans.back().form == Form::Value && !spans.back().text.contains(bareNumber)) {
            const Span value = spans.back();
            spans.back() = {{}, value.bold, value.colour, Form::Brackets, {value}};
        }
    }

    bool readStyle() {
        if (skip(u"**")) {
            m_bold = !m_bold;
        } else if (skip(u"[")) {
            const QString role = takeUpTo(u'|', tr("Coloured words are written [colour|words]."));
            if (!colourRoleNamed(role)) {
                fail(tr("There is no colour named “%1”.").arg(role), nearestName(role, colourRoleNames()));
            }
            m_colour = role.toLower();
        } else if (!m_colour.isEmpty() && skip(u"]")) {
            m_colour.clear();
        } else {
            return false;
        }
        return true;
    }

    [[nodiscard]] Span holding(Form form, Spans inner) const {
        return {{}, m_bold, m_colour, form, std::move(inner)};
    }

    void append(Spans& spans, const QString& text, Form form) const {
        if (spans.empty() || spans.back().form != form || spans.back().bold != m_bold ||
            spans.back().colour != m_colour) {
            spans.push_back({{}, m_bold, m_colour, form});
        }
        spans.back().text += text;
    }

    QString takeValue() {
        const QString name = takeUpTo(u'}', tr("A { has no closing }."));
        const auto found = m_fillings.find(name);
        if (found == m_fillings.end()) {
            throw unknownValue(name, m_fillings);
        }
        return found->second;
    }

    QString takeUpTo(QChar end, const QString& complaint) {
        const qsizetype index = m_rest.indexOf(end);
        if (index < 0) {
            fail(complaint);
        }
        QString taken = m_rest.left(index).trimmed().toString();
        m_rest = m_rest.mid(index + 1);
        return taken;
    }

    QString takeCharacter() {
        if (m_rest.size() > 1) {
            skip(u"\\");
        }
        const QChar character = m_rest.front();
        m_rest = m_rest.mid(1);
        return character;
    }

    QString take(const QRegularExpression& pattern) {
        QString taken = pattern.match(m_rest.toString()).captured();
        m_rest = m_rest.mid(taken.size());
        return taken;
    }

    bool skip(QStringView mark) {
        const bool found = m_rest.startsWith(mark);
        if (found) {
            m_rest = m_rest.mid(mark.size());
        }
        return found;
    }

    [[noreturn]] static void fail(const QString& cause, const QString& suggestion = {}) {
        throw InputError({}, {}, cause, suggestion);
    }

    QStringView m_rest;
    const Fillings& m_fillings;
    bool m_bold = false;
    QString m_colour;
    int m_depth = 0;
};

} // namespace

InputError unknownValue(const QString& name, const Fillings& fillings) {
    QStringList names;
    for (const auto& filling : fillings) {
        names << filling.first;
    }
    return {{},
            {},
            QCoreApplication::translate("RichText", "The step has no value named “%1”.").arg(name),
            nearestName(name, names)};
}

RichText parseMarkup(const QString& source, const Fillings& fillings) {
    RichText text;
    for (QStringView line : QStringView(source).split(u'\n')) {
        line = line.trimmed();
        const bool formula = line.startsWith(u"> ");
        if (!line.isEmpty()) {
            text.push_back({LineParser(formula ? line.mid(2) : line, fillings).parse(formula), formula});
        }
    }
    return text;
}

} // namespace windfall::app
