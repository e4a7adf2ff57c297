#pragma once

#include "ui/theme/Theme.h"

#include <QFrame>
#include <QTextCursor>

namespace windfall::ui {

/// A card of text that may be long, and is never taken for HTML.
class PlainPage : public QFrame {
public:
    PlainPage(const char* name, const QString& accessibleName);

    void clear();
    void addHeading(const QString& words);
    /// The lead is bold.
    void addLine(const QString& lead, const QString& words, Ink ink = Ink::Text);

private:
    void startParagraph(int gapAbove);
    void write(const QString& words, int pixels, bool bold, Ink ink);

    QTextCursor m_cursor;
};

} // namespace windfall::ui
