#include "ui/lessons/GlossaryView.h"

#include "app/lessons/Glossary.h"
#include "ui/controls/Widgets.h"
#include "ui/controls/WrappingRow.h"
#include "ui/lessons/TextWriter.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>

namespace windfall::ui {
namespace {

constexpr int columns = 3;

} // namespace

GlossaryView::GlossaryView(QStringList withheld)
    : m_search(new QLineEdit), m_list(new QTextBrowser), m_withheld(std::move(withheld)) {
    setLook(this, "card");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_search->setObjectName(QStringLiteral("search"));
    m_search->setPlaceholderText(tr("Search for a word"));
    m_search->setAccessibleName(tr("Search the glossary"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaxLength(100);
    m_search->setFixedSize(360, 36);
    m_list->setObjectName(QStringLiteral("terms"));
    m_list->setAccessibleName(tr("Terms and their meanings"));
    m_list->setOpenLinks(false);
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, &GlossaryView::write);

    auto* top = new WrappingRow;
    top->setContentsMargins(16, 4, 16, 0);
    top->setSpacing(20);
    top->addWidget(makeLabel("title", tr("Glossary")));
    top->addWidget(m_search);
    top->addStretch();
    QPushButton* close = makeButton("close", tr("Close"));
    connect(close, &QPushButton::clicked, this, &GlossaryView::closed);
    top->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_list, 1);
    write();
}

void GlossaryView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        write();
    }
    QFrame::changeEvent(event);
}

void GlossaryView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QAbstractSlider::SliderAction> moves{
        {Qt::Key_Up, QAbstractSlider::SliderSingleStepSub},
        {Qt::Key_Down, QAbstractSlider::SliderSingleStepAdd},
        {Qt::Key_PageUp, QAbstractSlider::SliderPageStepSub},
        {Qt::Key_PageDown, QAbstractSlider::SliderPageStepAdd}};
    if (const auto move = moves.find(event->key()); move != moves.end()) {
        m_list->verticalScrollBar()->triggerAction(move->second);
    } else if (event->key() == Qt::Key_Escape) {
        emit closed();
    }
}

void GlossaryView::write() {
    std::vector<const app::Term*> terms = app::Glossary::builtIn().search(m_search->text());
    // Finding a withheld term by the words of its definition would give those away.
    std::erase_if(terms, [this](const app::Term* term) {
        return m_withheld.contains(term->id) &&
               !term->name.contains(m_search->text().trimmed(), Qt::CaseInsensitive);
    });
    if (terms.empty()) {
        m_list->setPlainText(QStringLiteral("\n    ") +
                             tr("No term matches that. Try the first few letters."));
        return;
    }
    m_list->clear();
    QTextCursor cursor(m_list->document());
    cursor.beginEditBlock();
    QTextTableFormat grid;
    grid.setBorder(0);
    grid.setCellPadding(10);
    grid.setColumnWidthConstraints(
        QList<QTextLength>(columns, QTextLength(QTextLength::PercentageLength, 100.0 / columns)));
    const QTextTable* table =
        cursor.insertTable((static_cast<int>(terms.size()) + columns - 1) / columns, columns, grid);
    int place = 0;
    for (const app::Term* term : terms) {
        app::Term shown = *term;
        if (m_withheld.contains(term->id)) {
            shown.definition = {
                {{{tr("Not yet: it would give away an answer that you are about to find.")}}}};
        }
        QTextCursor cell = table->cellAt(place / columns, place % columns).firstCursorPosition();
        writeTerm(cell, shown, 15);
        ++place;
    }
    cursor.endEditBlock();
    m_list->moveCursor(QTextCursor::Start);
}

} // namespace windfall::ui
