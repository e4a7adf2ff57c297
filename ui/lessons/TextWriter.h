#pragma once

#include "app/lessons/RichText.h"

#include <QTextCursor>

namespace windfall::ui {

/// Writes lesson text at a cursor, in the current theme's colours and the document's font. A formula that is
/// set apart takes `share` of the document's width. A glossary term is an anchor, named by the term's id.
void writeText(QTextCursor& cursor, const app::RichText& text, double share = 1);

/// Writes spans into the cursor's paragraph.
void writeSpans(QTextCursor& cursor, const std::vector<app::Span>& spans);

} // namespace windfall::ui
