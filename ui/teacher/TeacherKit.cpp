#include "ui/teacher/TeacherKit.h"

#include "app/classroom/HandIn.h"
#include "app/lessons/LessonFile.h"
#include "app/lessons/Profiles.h"
#include "app/lessons/Review.h"
#include "app/writer/DraftCheck.h"
#include "app/writer/Edits.h"
#include "app/writer/LessonDraft.h"
#include "app/writer/Parts.h"
#include "ui/controls/WrappingRow.h"
#include "ui/lessons/LessonScreen.h"
#include "ui/teacher/ClassScreen.h"
#include "ui/teacher/HandInScreen.h"
#include "ui/teacher/Pieces.h"
#include "ui/writer/StartScreen.h"
#include "ui/writer/WriterScreen.h"

#include <QBoxLayout>
#include <QDir>
#include <QEvent>
#include <QRandomGenerator>
#include <QUuid>

namespace windfall::ui {

TeacherKit::TeacherKit(const app::Course& course, const std::vector<app::Playground>& playgrounds,
                       app::Profiles& profiles, const QString& folder, QWidget* window)
    : QObject(window), m_course(course), m_playgrounds(playgrounds), m_profiles(profiles),
      m_draftFolder(folder + "/drafts"), m_shelf(folder + "/lessons") {
    window->installEventFilter(this);
}

TeacherKit::~TeacherKit() = default;

QWidget* TeacherKit::makeHomeRow() {
    auto* row = new QWidget;
    auto* line = new WrappingRow(row);
    line->setContentsMargins(0, 0, 0, 10);
    line->setSpacing(8);
    line->addWidget(makeAction("hand-in", tr("Hand in my work"), [this] { showHandIn({}); }));
    if (const auto lessons = m_shelf.begunBy(m_profiles.current()); !lessons.empty()) {
        QPushButton* button = makeMenuButton("lesson-files", tr("From your teacher"));
        for (const std::shared_ptr<const app::Lesson>& lesson : lessons) {
            const app::Standing standing = app::standingIn(*lesson, m_profiles.current());
            const QString words = tr("%1 (%2 of %3 steps done)")
                                      .arg(shortened(lesson->title), QString::number(standing.done),
                                           QString::number(standing.steps));
            button->menu()->addAction(literal(words), this, [this, lesson] { emit lessonWanted(lesson); });
        }
        line->addWidget(button);
    }
    line->addStretch();
    line->addWidget(makeLabel("eyebrow", tr("FOR TEACHERS")));
    if (m_draft && m_draft->isUnsaved()) {
        QPushButton* resume =
            makeAction("resume", tr("● Unsaved lesson"), [this] { showWriter(app::lessonPart()); });
        resume->setAccessibleDescription(app::titleOfPart(m_draft->document(), app::lessonPart()));
        line->addWidget(resume);
    }
    line->addWidget(makeAction("write", tr("Write a lesson"), [this] { showStart(); }));
    line->addWidget(makeAction("class", tr("See a class’s work"), [this] { showClass({}); }));
    return row;
}

bool TeacherKit::opens(const QString& path) {
    return app::isLessonFile(path) || app::isHandIn(path);
}

void TeacherKit::show(const QString& path) {
    if (app::isLessonFile(path)) {
        emit lessonWanted(m_shelf.open(path));
    } else {
        std::ignore = app::readHandIn(path);
        showClass(QFileInfo(path).absolutePath());
    }
}

void TeacherKit::open(const QString& path) {
    attempt([&] { show(path); });
}

void TeacherKit::showHandIn(const QString& lessonId) {
    auto* screen = new HandInScreen(m_profiles.currentName(),
                                    app::homeworkOf(m_profiles.current(), m_course, m_shelf), lessonId);
    screen->setReopening([this, lessonId] { showHandIn(lessonId); });
    emit screenWanted(screen);
}

void TeacherKit::showClass(const QString& folder) {
    auto* screen = new ClassScreen(folder);
    screen->setReopening([this, screen] { showClass(screen->folder()); });
    emit screenWanted(screen);
}

void TeacherKit::writeLessonFrom(const app::Json& scene, const QString& title) {
    attempt([&] { write(app::newLesson(scene, title), {}, {}); });
}

void TeacherKit::showStart() {
    if (m_draft) {
        m_draft->keepSpare();
    }
    auto* screen = new StartScreen(m_course, m_playgrounds, m_draftFolder);
    connect(screen, &StartScreen::chosen, this, [this](const app::Json& document, const QString& path) {
        attempt([&] { write(document, path, {}); });
    });
    connect(screen, &StartScreen::resumed, this, [this](const QString& spare) {
        if (m_draft && m_draft->sparePath() == spare) {
            showWriter(app::lessonPart());
        } else {
            attempt([&] { write(app::readLessonDocument(spare), {}, spare); });
        }
    });
    connect(screen, &StartScreen::discarded, this, [this](const QString& spare) {
        if (m_draft && m_draft->sparePath() == spare) {
            m_draft.reset();
        }
        QFile::remove(spare);
        showStart();
    });
    screen->setReopening([this] { showStart(); });
    emit screenWanted(screen);
}

void TeacherKit::write(const app::Json& document, const QString& path, const QString& sparePath) {
    const QString fresh =
        m_draftFolder + u'/' + QUuid::createUuid().toString(QUuid::Id128) + app::lessonFileSuffix.toString();
    m_draft = std::make_shared<app::LessonDraft>(document, path, sparePath.isEmpty() ? fresh : sparePath);
    m_hasWarned = false;
    showWriter(app::lessonPart());
}

void TeacherKit::showWriter(const QStringList& part) {
    auto* screen = new WriterScreen(m_draft, part);
    connect(screen, &WriterScreen::previewWanted, this,
            [this](const QStringList& shown) { attempt([&] { showPreview(shown); }); });
    screen->setReopening([this, part] { showWriter(part); });
    emit screenWanted(screen);
}

void TeacherKit::showPreview(const QStringList& part) {
    struct Preview {
        app::Lesson lesson;
        app::ProgressStore store;
    };
    const app::Json& document = m_draft->document();
    const app::Lesson readable = app::lessonOf(app::readablePart(document));
    const auto preview = std::make_shared<Preview>(
        Preview{part.value(1) == u"review" ? readable.withReview() : readable,
                app::ProgressStore::inMemory(QRandomGenerator::global()->generate())});
    const app::JsonPath first = part == app::lessonPart() ? app::JsonPath{"lesson", "steps", "0"} : part;
    const QString stepId = app::textAt(document, app::below(first, "id")).trimmed();
    if (preview->lesson.indexOf(stepId) < 0) {
        emit failed(tr("“%1” cannot be shown yet. The checks say what it needs.")
                        .arg(app::titleOfPart(document, first)));
        return;
    }
    preview->store.visit(preview->lesson.id, stepId);
    auto* screen = new LessonScreen(tr("Preview"), preview->lesson, preview->store);
    screen->findChild<QPushButton*>("home")->setText(tr("‹ Writer"));
    screen->setReopening([this, part] { attempt([&] { showPreview(part); }); });
    emit screenWanted(screen);
    disconnect(screen, &Screen::left, nullptr, nullptr);
    // The connections also keep the lesson and its progress alive for as long as the screen.
    const auto comeBack = [this, part, preview] { showWriter(part); };
    connect(screen, &Screen::left, this, comeBack);
    connect(screen, &LessonScreen::finished, this, comeBack);
}

void TeacherKit::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const app::InputError& error) {
        emit failed(error.message());
    }
}

bool TeacherKit::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || !m_draft) {
        return false;
    }
    m_draft->keepSpare();
    if (m_draft->notice().isEmpty() || std::exchange(m_hasWarned, true)) {
        return false;
    }
    showWriter(app::lessonPart());
    event->ignore();
    return true;
}

} // namespace windfall::ui
