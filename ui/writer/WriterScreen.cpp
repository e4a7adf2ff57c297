#include "ui/writer/WriterScreen.h"

#include "app/files/InputError.h"
#include "app/lessons/LessonFile.h"
#include "app/lessons/SharedFile.h"
#include "app/writer/Parts.h"
#include "ui/controls/WrappingRow.h"
#include "ui/teacher/Pieces.h"
#include "ui/writer/ChecksPanel.h"
#include "ui/writer/FormView.h"
#include "ui/writer/StepList.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QShortcut>

#include <algorithm>

namespace windfall::ui {

WriterScreen::WriterScreen(std::shared_ptr<app::LessonDraft> draft, const QStringList& part)
    : Screen(tr("Write a lesson"), {}), m_draft(std::move(draft)), m_checks(new ChecksPanel(*m_draft)),
      m_steps(new StepList(*m_draft, *m_checks)), m_form(new FormView(*m_draft)), m_kind(makeLabel("title")),
      m_about(makeProse("muted", {})), m_state(makeLabel("muted")), m_tabs(new WrappingRow) {
    fillHeader();
    auto* row = new QHBoxLayout;
    body()->addLayout(row, 1);
    row->addWidget(m_steps);
    row->addWidget(makeMiddle(), 1);
    row->addWidget(m_checks);
    setFocusProxy(m_steps);

    connect(m_steps, &StepList::chosen, this, [this](const QStringList& chosen, bool isNew) {
        const bool keepsPage = !isNew && chosen.size() == m_part.size();
        showPart(chosen, keepsPage ? m_page : 0, isNew ? app::below(chosen, "title") : QStringList());
        if (auto* title = qobject_cast<QLineEdit*>(focusWidget()); isNew && title != nullptr) {
            title->selectAll();
        }
    });
    connect(m_checks, &ChecksPanel::chosen, this, &WriterScreen::showPlace);
    connect(m_steps, &StepList::failed, this, &Screen::showNotice);
    connect(m_form, &FormView::failed, this, &Screen::showNotice);
    connect(m_draft.get(), &app::LessonDraft::changed, this, &WriterScreen::showState);
    connect(m_draft.get(), &app::LessonDraft::noticeChanged, this, [this] { showNotice(m_draft->notice()); });
    showState();
    showPart(part, 0);
}

/// They refer to the draft, which may go with this screen.
WriterScreen::~WriterScreen() {
    delete m_form;
    delete m_steps;
    delete m_checks;
}

void WriterScreen::takeOver(Screen& old) {
    const auto& before = static_cast<WriterScreen&>(old);
    showPart(before.m_part, before.m_page);
}

void WriterScreen::fillHeader() {
    m_state->setObjectName(QStringLiteral("state"));
    m_undo = makeAction("undo", tr("Undo"), [this] { showChange(m_draft->undo()); });
    m_redo = makeAction("redo", tr("Redo"), [this] { showChange(m_draft->redo()); });
    QPushButton* preview =
        makeAction("preview", tr("▶ Preview as a pupil"), [this] { emit previewWanted(m_part); });
    QPushButton* saving = makeAction("save", tr("Save"), [this] { save(false); }, "primary");
    for (QWidget* widget : QWidgetList{m_state, m_undo, m_redo, preview, saving}) {
        addToHeader(widget);
    }
    new QShortcut(QKeySequence::Undo, this, m_undo, &QPushButton::click);
    new QShortcut(QKeySequence::Redo, this, m_redo, &QPushButton::click);
    new QShortcut(QKeySequence::Save, this, saving, &QPushButton::click);
    new QShortcut(Qt::Key_F5, this, preview, &QPushButton::click);
    preview->setToolTip(tr("Starts at this step. Nothing that you answer is kept. (F5)"));
    addAction(moreMenu()->addAction(tr("Save under another name…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                                    [this] { save(true); }));
}

QWidget* WriterScreen::makeMiddle() {
    QFrame* card = makeFrame("card");
    card->setMinimumWidth(540);
    auto* top = new QHBoxLayout;
    top->setSpacing(12);
    top->addWidget(m_kind);
    top->addWidget(m_about, 1);
    m_tabs->setSpacing(6);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 10, 8, 8);
    column->setSpacing(10);
    column->addLayout(top);
    column->addLayout(m_tabs);
    column->addWidget(m_form, 1);
    return card;
}

void WriterScreen::showPart(const QStringList& part, int page, const QStringList& focus) {
    const app::Json& document = m_draft->document();
    const bool isAnother = part != m_part || page != m_page || m_tabs->isEmpty();
    m_part = app::valueAt(document, part).is_object() ? part : app::lessonPart();
    const std::vector<app::Page>& pages = app::pagesAt(document, m_part);
    m_page = page < std::ssize(pages) ? page : 0;
    const app::KindForm& kind = app::formOfKind(app::textAt(document, app::below(m_part, "kind")));
    const bool isLesson = m_part == app::lessonPart();
    m_kind->setText(isLesson ? tr("The lesson") : kind.name);
    m_about->setText(
        isLesson ? tr("A good order: a question, a prediction, the run, a goal, the idea, a calculation.")
                 : kind.about);
    if (isAnother || m_part != part) {
        QStringList titles;
        for (const app::Page& each : pages) {
            titles << each.title;
        }
        clearLayout(m_tabs);
        addTabs(m_tabs, titles, m_page, [this](int chosen) {
            m_page = chosen;
            m_form->showPage(m_part, chosen);
        });
        m_tabs->addStretch();
        QWidget* last = m_steps->findChild<QWidget*>("delete");
        for (int index = 0; index < titles.size(); ++index) {
            setTabOrder(last, m_tabs->itemAt(index)->widget());
            last = m_tabs->itemAt(index)->widget();
        }
    }
    m_steps->setCurrent(m_part);
    m_checks->favour(m_part);
    m_form->showPage(m_part, m_page, focus);
}

void WriterScreen::showPlace(const QStringList& path) {
    const app::JsonPath part = app::partOf(path);
    const QString key = path.value(part.size());
    const std::vector<app::Page>& pages = app::pagesAt(m_draft->document(), part);
    const auto page = std::ranges::find_if(pages, [&](const app::Page& each) {
        return each.key == key || std::ranges::count(each.fields, key, &app::Field::key) > 0;
    });
    showPart(part, page == pages.end() ? 0 : static_cast<int>(page - pages.begin()), path);
}

void WriterScreen::showChange(const QStringList& part) {
    const bool isElsewhere = !part.isEmpty() && part != m_part;
    const QString focused = focusWidget() != nullptr ? focusWidget()->objectName() : QString();
    const bool keepsFocus = !isElsewhere && focused.startsWith("field ");
    showPart(isElsewhere ? part : app::JsonPath(m_part), isElsewhere ? 0 : m_page,
             keepsFocus ? m_part + focused.section(u' ', 1).split(u'/') : QStringList());
}

void WriterScreen::showState() {
    m_undo->setEnabled(m_draft->canUndo());
    m_redo->setEnabled(m_draft->canRedo());
    const bool isSaved = !m_draft->isUnsaved() && !m_draft->path().isEmpty();
    m_state->setText(isSaved ? tr("✓ Saved") : tr("● Not saved"));
    m_state->setToolTip(isSaved ? QString()
                                : tr("Until you save, Windfall keeps a spare copy under “Write a lesson”."));
    setTitle(app::titleOfPart(m_draft->document(), app::lessonPart()));
    showNotice(m_draft->notice());
}

void WriterScreen::save(bool underNewName) {
    QString path = m_draft->path();
    if (underNewName || path.isEmpty()) {
        const QString suggestion =
            path.isEmpty() ? app::fileNameFor(windowTitle(), app::lessonFileSuffix) : path;
        path = askWhereToSave(this, tr("Save the lesson"), suggestion, tr("Lessons (*.windfall-lesson)"));
    }
    if (path.isEmpty()) {
        return;
    }
    const bool isUnfinished = m_checks->isUpToDate() && !m_checks->problems().empty();
    try {
        m_draft->save(path);
        if (isUnfinished) {
            showNotice(tr("It is saved, but not ready for pupils. The checks say what is left to do."));
        }
    } catch (const app::InputError& error) {
        showNotice(error.message());
    }
}

void WriterScreen::resizeEvent(QResizeEvent* /*event*/) {
    m_steps->setFixedWidth(std::clamp(width() * 19 / 100, 196, 340));
    m_checks->setFixedWidth(std::clamp(width() * 21 / 100, 210, 400));
}

} // namespace windfall::ui
