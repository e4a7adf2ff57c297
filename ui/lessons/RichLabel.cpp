#include "ui/lessons/RichLabel.h"

#include "ui/theme/Theme.h"

#include <QEvent>

namespace windfall::ui {

QString toHtml(const app::RichText& text) {
    const Theme theme = Theme::current();
    QString html;
    for (const app::Paragraph& paragraph : text) {
        QString words;
        for (const app::Span& span : paragraph.spans) {
            const std::optional<app::ColourRole> role = app::colourRoleNamed(span.colour);
            const QString style = (span.bold || role ? QStringLiteral("font-weight:bold;") : QString()) +
                                  (role ? QStringLiteral("color:") + theme.colour(role).name() : QString());
            // A word joiner keeps a unit such as m/s on one line.
            const QString escaped = span.text.toHtmlEscaped().replace(u'/', QStringLiteral("/\u2060"));
            words += QStringLiteral("<span style='%1'>%2</span>").arg(style, escaped);
        }
        const QString above = html.isEmpty() ? QStringLiteral("0") : QStringLiteral("8px");
        if (paragraph.formula) {
            html +=
                QStringLiteral(
                    "<table width='100%' cellpadding='6' cellspacing='0' bgcolor='%1' style='margin-top:%2'>"
                    "<tr><td align='center'>%3</td></tr></table>")
                    .arg(theme.colour(Ink::Window).name(), above, words);
        } else {
            html += QStringLiteral("<p style='margin:%1 0 0 0'>%2</p>").arg(above, words);
        }
    }
    return html;
}

RichLabel::RichLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::NoTextInteraction);
}

void RichLabel::setRichText(const app::RichText& text) {
    m_text = text;
    setText(toHtml(text));
    setAccessibleName(app::plainText(text));
    setHidden(text.empty());
}

void RichLabel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        setText(toHtml(m_text));
    }
    QLabel::changeEvent(event);
}

} // namespace windfall::ui
