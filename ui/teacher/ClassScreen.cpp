#include "ui/teacher/ClassScreen.h"

#include "app/classroom/Gradebook.h"
#include "app/files/InputError.h"
#include "app/lessons/SharedFile.h"
#include "ui/controls/WrappingRow.h"
#include "ui/teacher/ClassPages.h"
#include "ui/teacher/Pieces.h"
#include "ui/teacher/PupilTable.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFileDialog>
#include <QProgressBar>
#include <QThread>

namespace windfall::ui {

ClassScreen::ClassScreen(const QString& folder)
    : Screen(tr("For teachers"), tr("A class’s work")), m_bar(new WrappingRow), m_page(new QVBoxLayout),
      m_progress(new QProgressBar),
      m_gradebook(makeAction("gradebook", tr("Save gradebook…"), [this] { saveGradebook(); })),
      m_again(makeAction("again", tr("Read again"), [this] { read(m_folder); })) {
    addToHeader(makeAction("folder", tr("Choose a folder…"), [this] { chooseFolder(); }));
    addToHeader(m_again);
    addToHeader(m_gradebook);
    m_again->setShortcut(Qt::CTRL | Qt::Key_R);
    m_gradebook->setShortcut(QKeySequence::Save);
    m_again->setEnabled(false);
    m_gradebook->setEnabled(false);
    m_progress->setObjectName(QStringLiteral("progress"));
    m_progress->setAccessibleName(tr("Reading the hand-ins"));
    m_progress->setFormat(tr("Read %v of %m files"));
    m_bar->setSpacing(6);
    body()->addWidget(m_progress);
    body()->addLayout(m_bar);
    body()->addLayout(m_page, 1);
    body()->addWidget(makeProse("muted", app::cheatingCaveat(), "caveat"));
    m_progress->hide();
    setPage(makeWelcome());
    connect(&m_errand, &app::Errand::failed, this, [this](const QString& message) {
        m_progress->hide();
        showNotice(message);
    });
    if (!folder.isEmpty()) {
        read(folder);
    }
}

QWidget* ClassScreen::makeWelcome() {
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    auto* column = new QVBoxLayout;
    row->addStretch(1);
    row->addLayout(column, 3);
    row->addStretch(1);
    column->setSpacing(10);
    column->addStretch(1);
    column->addWidget(makeProse("hero", tr("See what the class misunderstood")));
    const std::vector<std::pair<QString, QString>> steps{
        {tr("1. Pupils hand in"),
         tr("On Home, or at the end of a lesson, each saves one file with their work.")},
        {tr("2. You gather the files"), tr("Put them in one folder, by your learning platform, a shared "
                                           "drive or a stick. Subfolders are fine.")},
        {tr("3. Open the folder here"),
         tr("You see the commonest wrong ideas, everyone’s sketches and words, and a gradebook.")}};
    for (const auto& [heading, words] : steps) {
        addCard(column, heading)->addWidget(makeProse("prose", words));
    }
    QPushButton* choose =
        makeAction("choose", tr("Choose the folder…"), [this] { chooseFolder(); }, "primary");
    choose->setMinimumSize(200, 44);
    column->addWidget(choose, 0, Qt::AlignLeft);
    column->addStretch(2);
    setFocusProxy(choose);
    return page;
}

void ClassScreen::chooseFolder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("The folder of hand-ins"), m_folder);
    if (!folder.isEmpty()) {
        read(folder);
    }
}

void ClassScreen::read(const QString& folder) {
    showNotice({});
    showProgress(0, 0);
    m_progress->show();
    m_errand.start([this, folder] {
        const auto progress = [this](int done, int all) {
            if (all > 0) {
                QMetaObject::invokeMethod(this, [this, done, all] { showProgress(done, all); });
            }
            return !QThread::currentThread()->isInterruptionRequested();
        };
        return [this, folder,
                work = std::make_shared<const app::ClassWork>(app::readClassWork(folder, progress))] {
            m_folder = folder;
            m_work = work;
            m_progress->hide();
            m_again->setEnabled(true);
            m_gradebook->setEnabled(!work->pupils.isEmpty());
            setTitle(QDir(folder).dirName());
            setFocusProxy(nullptr);
            if (work->pupils.isEmpty()) {
                showNotice(tr("The folder holds no hand-in that can be read."));
            }
            showTab(Overview, work->assignments.size() == 1 ? 0 : allLessons);
        };
    });
}

void ClassScreen::showProgress(int done, int all) {
    m_progress->setRange(0, all);
    m_progress->setValue(done);
}

void ClassScreen::saveGradebook() {
    const QString suggestion = m_folder + u'/' + app::fileNameFor(tr("Gradebook"), u".csv");
    const QString path =
        askWhereToSave(this, tr("Save the gradebook"), suggestion, tr("Spreadsheets (*.csv)"));
    if (path.isEmpty()) {
        return;
    }
    try {
        app::saveBytes(path, app::gradebookOf(*m_work));
        showNotice(tr("The gradebook is saved as %1.").arg(QDir::toNativeSeparators(path)));
    } catch (const app::InputError& error) {
        showNotice(error.message());
    }
}

void ClassScreen::showTab(int tab, int assignment) {
    const bool isOfOneLesson = tab == Answers || tab == Sketches || tab == Words;
    m_tab = m_work->pupils.isEmpty() ? Files : tab;
    m_assignment = isOfOneLesson ? std::max(assignment, 0) : assignment;
    const bool barHadFocus = hasFocus() || (focusWidget() != nullptr && m_bar->indexOf(focusWidget()) >= 0);
    fillBar();
    const app::ClassWork& work = *m_work;
    QWidget* page = nullptr;
    if (m_tab == Files) {
        page = makeFilesPage(work);
    } else if (m_tab == Pupils) {
        page = new PupilTable(m_work);
    } else if (m_assignment == allLessons) {
        page = makeOverviewOfAll(work, [this](int chosen) { showTab(Overview, chosen); });
    } else if (m_tab == Overview) {
        page = makeOverview(work, m_assignment);
    } else {
        page = (m_tab == Answers    ? makeAnswersPage
                : m_tab == Sketches ? makeSketchesPage
                                    : makeWordsPage)(work, m_assignment);
    }
    setPage(page);
    QWidget* chip = findChild<QWidget*>(QStringLiteral("tab %1").arg(m_tab));
    (barHadFocus && chip != nullptr ? chip : this)->setFocus();
}

void ClassScreen::fillBar() {
    clearLayout(m_bar);
    if (m_work->pupils.isEmpty()) {
        return;
    }
    const auto titleOf = [this](int index) {
        return index == allLessons ? tr("All lessons") : shortened(m_work->assignments[index].title, 260);
    };
    QPushButton* lesson = makeMenuButton("lesson", titleOf(m_assignment));
    for (int index = m_work->assignments.size() > 1 ? allLessons : 0; index < std::ssize(m_work->assignments);
         ++index) {
        lesson->menu()->addAction(literal(titleOf(index)), this, [this, index] {
            showTab(index == allLessons || m_tab == Pupils || m_tab == Files ? Overview : m_tab, index);
        });
    }
    m_bar->addWidget(lesson);
    m_bar->addSpacing(8);
    const auto worries = std::ranges::count_if(m_work->notes, [](const app::FileNote& note) {
        return note.kind != app::FileNote::Kind::NotAHandIn;
    });
    addTabs(m_bar,
            {tr("What to reteach"), tr("Pupils (%L1)").arg(m_work->pupils.size()), tr("Answers"),
             tr("Sketches"), tr("Own words"),
             worries == 0 ? tr("Files") : tr("⚠ Files to look at (%L1)").arg(worries)},
            m_tab, [this](int tab) { showTab(tab, m_assignment); });
    m_bar->addStretch();
}

void ClassScreen::setPage(QWidget* page) {
    clearLayout(m_page);
    m_page->addWidget(page);
}

void ClassScreen::changeEvent(QEvent* event) {
    // The pages of text hold the colours of the theme that they were written in.
    if (event->type() == QEvent::StyleChange && m_work) {
        QMetaObject::invokeMethod(this, [this] { showTab(m_tab, m_assignment); }, Qt::QueuedConnection);
    }
    Screen::changeEvent(event);
}

} // namespace windfall::ui
