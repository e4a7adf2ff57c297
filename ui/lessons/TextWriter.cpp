#include "ui/lessons/TextWriter.h"

#include "app/lessons/Glossary.h"
#include "app/lessons/Language.h"
#include "ui/lessons/FormulaLayout.h"
#include "ui/theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QCoreApplication>
#include <QPainter>
#include <QRegularExpression>
#include <QTextDocument>

namespace windfall::ui {
namespace {

using Form = app::Span::Form;

constexpr int formulaObject = QTextFormat::UserObject;
constexpr int formulaProperty = QTextFormat::UserProperty;
constexpr int paragraphGap = 8; ///< px
constexpr int formulaPadding = 8;
constexpr QChar leftToRightIsolate{0x2066};
constexpr QChar endOfIsolate{0x2069};

struct Formula {
    std::vector<app::Span> spans;
    double share = 0; ///< of the document's width; 0 for a piece of running text
};

/// Lays out and paints a document's formulas, each of which stands in the text as one character.
class FormulaPainter : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    using QObject::QObject;

    QSizeF intrinsicSize(QTextDocument* document, int /*position*/, const QTextFormat& format) override {
        const auto formula = format.property(formulaProperty).value<Formula>();
        const FormulaBox box = layOut(formula, *document);
        if (formula.share == 0) {
            // It stands on the baseline, and hangs below it as letters do.
            return {box.width, box.ascent};
        }
        return {document->textWidth() < 0 ? box.width + 2 * formulaPadding : widthOf(formula, *document),
                std::ceil(box.ascent + box.descent) + 2 * formulaPadding};
    }

    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int /*position*/,
                    const QTextFormat& format) override {
        const auto formula = format.property(formulaProperty).value<Formula>();
        const FormulaBox box = layOut(formula, *document);
        if (formula.share == 0) {
            box.paint(*painter, {rect.left(), rect.bottom()});
            return;
        }
        const Theme theme = Theme::current();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(theme.colour(Ink::Border));
        painter->setBrush(theme.colour(Ink::Window));
        painter->drawRoundedRect(QRectF(rect.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        // Only a word or a value that is wider than the panel by itself needs this.
        const double scale = std::min(1.0, (rect.width() - formulaPadding) / box.width);
        painter->translate(rect.center().toPoint());
        painter->scale(scale, scale);
        box.paint(*painter, {-box.width / 2, (box.ascent - box.descent) / 2});
        painter->restore();
    }

private:
    static double widthOf(const Formula& formula, const QTextDocument& document) {
        return std::floor(formula.share * (document.textWidth() - 2 * document.documentMargin()));
    }

    static FormulaBox layOut(const Formula& formula, const QTextDocument& document) {
        constexpr double unlimited = 1e6;
        const bool limited = formula.share > 0 && document.textWidth() >= 0;
        QFont font = document.defaultFont();
        if (formula.share > 0) {
            font.setBold(false);
            font.setPixelSize(std::max(16, QFontInfo(font).pixelSize()));
        }
        return layOutFormula(formula.spans, font,
                             limited ? widthOf(formula, document) - 2 * formulaPadding : unlimited);
    }
};

void insertFormula(QTextCursor& cursor, const Formula& formula) {
    QAbstractTextDocumentLayout* layout = cursor.document()->documentLayout();
    if (layout->handlerForObject(formulaObject) == nullptr) {
        layout->registerHandler(formulaObject, new FormulaPainter(layout));
    }
    QTextCharFormat format;
    format.setObjectType(formulaObject);
    format.setProperty(formulaProperty, QVariant::fromValue(formula));
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

QTextCharFormat formatOf(const app::Span& span, QTextCharFormat format) {
    const Theme theme = Theme::current();
    const std::optional<app::ColourRole> role = app::colourRoleNamed(span.colour);
    if (span.bold || role) {
        format.setFontWeight(QFont::Bold);
    }
    format.setForeground(theme.colour(role));
    format.setFontItalic(span.form == Form::Variable);
    if (!span.term.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(span.term);
    }
    return format;
}

/// A line may break inside a formula only before a sign, and never inside a unit such as m/s.
QString withBreaksLimited(const app::Span& span, bool keptWhole) {
    static const QRegularExpression anySpace(QStringLiteral(" "));
    static const QRegularExpression innerSpace(QStringLiteral(" (?![=≈<>≤≥+−×·÷])"));
    QString text = span.text;
    if (span.form != Form::Prose) {
        text.replace(keptWhole ? anySpace : innerSpace, QString(QChar::Nbsp));
    }
    return text.replace(u'/', QStringLiteral("/\u2060"));
}

void writeInline(QTextCursor& cursor, const std::vector<app::Span>& spans, const QTextCharFormat& around,
                 bool keptWhole) {
    for (const app::Span& span : spans) {
        QTextCharFormat format = formatOf(span, around);
        if (span.form == Form::Root) {
            insertFormula(cursor, {{span}});
        } else if (span.form == Form::Brackets) {
            cursor.insertText(QStringLiteral("("), format);
            writeInline(cursor, span.inner, around, keptWhole);
            cursor.insertText(QStringLiteral(")"), format);
        } else if (span.form == Form::Raised || span.form == Form::Lowered) {
            format = around;
            format.setVerticalAlignment(span.form == Form::Raised ? QTextCharFormat::AlignSuperScript
                                                                  : QTextCharFormat::AlignSubScript);
            writeInline(cursor, span.inner, format, true);
        } else {
            cursor.insertText(withBreaksLimited(span, keptWhole), format);
        }
    }
}

void writeRuns(QTextCursor& cursor, const std::vector<app::Span>& spans, const QTextCharFormat& format) {
    constexpr int longestKeptWhole = 22; // characters, which fit on a line of the narrowest panel
    const auto isProse = [](const app::Span& span) { return span.form == Form::Prose; };
    for (auto start = spans.begin(); start != spans.end();) {
        const auto end = isProse(*start) ? start + 1 : std::find_if(start, spans.end(), isProse);
        const std::vector<app::Span> run = app::withoutFractions({start, end});
        // Amid text that runs from the right, a formula still runs from the left.
        const bool isIsolated = !isProse(*start) && app::isRightToLeft();
        cursor.insertText(isIsolated ? QString(leftToRightIsolate) : QString(), format);
        writeInline(cursor, run, format, app::plainText({{run}}).size() <= longestKeptWhole);
        cursor.insertText(isIsolated ? QString(endOfIsolate) : QString(), format);
        start = end;
    }
}

} // namespace

void writeSpans(QTextCursor& cursor, const std::vector<app::Span>& spans) {
    writeRuns(cursor, spans, {});
}

void writeHeading(QTextCursor& cursor, const QString& title, int pixels, Ink ink, int gapAbove) {
    QTextBlockFormat block;
    block.setTopMargin(gapAbove);
    block.setBottomMargin(2);
    if (cursor.atBlockStart()) {
        cursor.setBlockFormat(block);
    } else {
        cursor.insertBlock(block);
    }
    QTextCharFormat format;
    format.setFont(fontOf(pixels, true));
    format.setForeground(Theme::current().colour(ink));
    cursor.insertText(title, format);
}

void writeSection(QTextCursor& cursor, const QString& title, QStringList items) {
    items.removeAll(QString());
    if (items.isEmpty()) {
        return;
    }
    writeHeading(cursor, title, 16, Ink::Accent, 16);
    cursor.insertBlock({}, {});
    if (items.size() > 1) {
        cursor.createList(QTextListFormat::ListDisc);
    }
    for (const QString& item : std::as_const(items)) {
        for (const app::Paragraph& paragraph : app::parseMarkup(item, {})) {
            if (!cursor.atBlockStart()) {
                cursor.insertBlock(cursor.blockFormat(), {});
            }
            writeSpans(cursor, paragraph.spans);
        }
    }
}

void writeTerm(QTextCursor& cursor, const app::Term& term, int pixels) {
    const QString newLine(QChar::LineSeparator);
    QTextCharFormat heading;
    heading.setFont(fontOf(pixels + 1, true));
    heading.setForeground(Theme::current().colour(Ink::Accent));
    cursor.insertText(term.name, heading);

    QTextCharFormat body;
    body.setFont(fontOf(pixels));
    for (const app::Paragraph& paragraph : term.definition) {
        cursor.insertText(newLine, body);
        writeRuns(cursor, paragraph.spans, body);
    }
    QTextCharFormat caption = body;
    caption.setForeground(Theme::current().colour(Ink::Muted));
    QString before = newLine;
    for (const app::Paragraph& symbol : term.symbol) {
        cursor.insertText(before + QCoreApplication::translate("TextWriter", "Symbol:") + QChar::Nbsp,
                          caption);
        writeRuns(cursor, symbol.spans, body);
        before = QStringLiteral("    ");
    }
    if (!term.unit.isEmpty()) {
        cursor.insertText(before + QCoreApplication::translate("TextWriter", "Unit:") + QChar::Nbsp, caption);
        writeRuns(cursor, {{.text = term.unit, .form = Form::Upright}}, body);
    }
}

void writeText(QTextCursor& cursor, const app::RichText& text, double share) {
    bool afterFormula = false;
    for (const app::Paragraph& paragraph : text) {
        if (!cursor.atBlockStart()) {
            QTextBlockFormat block;
            block.setTopMargin(afterFormula && paragraph.formula ? paragraphGap / 2 : paragraphGap);
            cursor.insertBlock(block, {});
        }
        if (paragraph.formula) {
            insertFormula(cursor, {paragraph.spans, share});
        } else {
            writeSpans(cursor, paragraph.spans);
        }
        afterFormula = paragraph.formula;
    }
}

} // namespace windfall::ui

#include "TextWriter.moc"
