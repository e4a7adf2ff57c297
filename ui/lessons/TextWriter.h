#pragma once

#include "app/lessons/RichText.h"
#include "ui/theme/Theme.h"

#include <QTextCursor>

namespace windfall::app {
struct Term;
}

namespace windfall::ui {

/// Writes lesson text at a cursor, in the current theme's colours and the document's font. A formula that is
/// set apart takes `share` of the document's width. A glossary term is an anchor, named by the term's id.
void writeText(QTextCursor& cursor, const app::RichText& text, double share = 1);

/// Writes spans into the cursor's paragraph.
void writeSpans(QTextCursor& cursor, const std::vector<app::Span>& spans);

/// Writes plain words in bold, as a paragraph of their own.
void writeHeading(QTextCursor& cursor, const QString& title, int pixels, Ink ink, int gapAbove);

/// Writes a heading and some markup without values, as a list if there are several items. None gives nothing.
void writeSection(QTextCursor& cursor, const QString& title, QStringList items);

/// Writes a glossary entry into the cursor's paragraph: its name, its definition, and its symbol and unit.
void writeTerm(QTextCursor& cursor, const app::Term& term, int pixels);

} // namespace windfall::ui
