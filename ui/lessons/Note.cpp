#include "ui/lessons/Note.h"

#include "ui/controls/Widgets.h"

#include <QVBoxLayout>

namespace windfall::ui {

Note::Note(QWidget* parent) : QFrame(parent), m_heading(makeLabel("")), m_text(new RichLabel) {
    m_heading->setObjectName(QStringLiteral("heading"));
    m_heading->setWordWrap(true);
    m_text->setObjectName(QStringLiteral("words"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(11, 8, 11, 9);
    column->setSpacing(2);
    column->addWidget(m_heading);
    column->addWidget(m_text);
    hide();
}

void Note::showNote(const char* look, const QString& heading, const app::RichText& text) {
    setLook(this, look);
    m_heading->setText(heading);
    m_heading->setHidden(heading.isEmpty());
    m_text->setRichText(text);
    show();
}

} // namespace windfall::ui
