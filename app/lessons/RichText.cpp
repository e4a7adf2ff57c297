#include "app/lessons/RichText.h"

#include "app/stage/ColourRole.h"

#include <QCoreApplication>

namespace windfall::app {
namespace {

class LineParser {
    Q_DECLARE_TR_FUNCTIONS(RichText)

public:
    LineParser(QStringView line, const Fillings& fillings) : m_rest(line), m_fillings(fillings) {}

    std::vector<Span> parse() {
        while (!m_rest.isEmpty()) {
            readNext();
        }
        if (m_span.bold) {
            fail(tr("A ** has no closing **."));
        }
        if (!m_span.colour.isEmpty()) {
            fail(tr("A [ has no closing ]."));
        }
        endSpan();
        return m_spans;
    }

private:
    void readNext() {
        if (skip(u"**")) {
            endSpan();
            m_span.bold = !m_span.bold;
        } else if (skip(u"{")) {
            fillPlaceholder();
        } else if (skip(u"[")) {
            beginColour();
        } else if (!m_span.colour.isEmpty() && skip(u"]")) {
            endSpan();
            m_span.colour.clear();
        } else {
            if (m_rest.size() > 1) {
                skip(u"\\");
            }
            copyCharacter();
        }
    }

    void fillPlaceholder() {
        const QString name = takeUpTo(u'}', tr("A { has no closing }."));
        const auto found = m_fillings.find(name);
        if (found == m_fillings.end()) {
            throw unknownValue(name, m_fillings);
        }
        m_span.text += found->second;
    }

    void beginColour() {
        const QString role = takeUpTo(u'|', tr("Coloured words are written [colour|words]."));
        if (!colourRoleNamed(role)) {
            fail(tr("There is no colour named “%1”.").arg(role), nearestName(role, colourRoleNames()));
        }
        endSpan();
        m_span.colour = role.toLower();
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

    bool skip(QStringView mark) {
        const bool found = m_rest.startsWith(mark);
        if (found) {
            m_rest = m_rest.mid(mark.size());
        }
        return found;
    }

    void copyCharacter() {
        m_span.text += m_rest.front();
        m_rest = m_rest.mid(1);
    }

    void endSpan() {
        if (!m_span.text.isEmpty()) {
            m_spans.push_back(m_span);
            m_span.text.clear();
        }
    }

    [[noreturn]] static void fail(const QString& cause, const QString& suggestion = {}) {
        throw InputError({}, {}, cause, suggestion);
    }

    QStringView m_rest;
    const Fillings& m_fillings;
    Span m_span;
    std::vector<Span> m_spans;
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
            text.push_back({LineParser(formula ? line.mid(2) : line, fillings).parse(), formula});
        }
    }
    return text;
}

QString plainText(const RichText& text) {
    QStringList lines;
    for (const Paragraph& paragraph : text) {
        QString line;
        for (const Span& span : paragraph.spans) {
            line += span.text;
        }
        lines << line;
    }
    return lines.join(u'\n');
}

} // namespace windfall::app
