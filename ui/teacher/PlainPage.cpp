#include "ui/teacher/PlainPage.h"

#include "app/lessons/Profiles.h"
#include "ui/controls/Widgets.h"

#include <QBoxLayout>
#include <QTextBrowser>

namespace windfall::ui {

PlainPage::PlainPage(const char* name, const QString& accessibleName) {
    setLook(this, "card");
    auto* view = new QTextBrowser;
    view->setObjectName(QLatin1String(name));
    view->setAccessibleName(accessibleName);
    view->setOpenLinks(false);
    view->document()->setDocumentMargin(8);
    (new QVBoxLayout(this))->addWidget(view);
    m_cursor = QTextCursor(view->document());
}

void PlainPage::clear() {
    m_cursor.select(QTextCursor::Document);
    m_cursor.removeSelectedText();
}

void PlainPage::addHeading(const QString& words) {
    startParagraph(18);
    write(words, 16, true, Ink::Accent);
}

void PlainPage::addLine(const QString& lead, const QString& words, Ink ink) {
    startParagraph(7);
    if (!lead.isEmpty()) {
        write(lead, 15, true, ink);
        m_cursor.insertText(QStringLiteral("  "));
    }
    write(words, 15, false, Ink::Text);
}

void PlainPage::startParagraph(int gapAbove) {
    QTextBlockFormat block;
    block.setTopMargin(gapAbove);
    if (!m_cursor.atStart()) {
        m_cursor.insertBlock(block);
    }
}

void PlainPage::write(const QString& words, int pixels, bool bold, Ink ink) {
    QTextCharFormat format;
    format.setFont(fontOf(pixels, bold));
    format.setForeground(Theme::current().colour(ink));
    const bool isFirst = m_cursor.atStart();
    m_cursor.insertText(app::tidyName(words), format);
    // Or else the view's own cursor would be pushed along to the end, and scroll there.
    if (isFirst) {
        findChild<QTextBrowser*>()->moveCursor(QTextCursor::Start);
    }
}

} // namespace windfall::ui
