// Takes lessons from Home to their end with keys alone. WINDFALL_EVERY_LESSON=1 takes all of them and every
// review question; otherwise a few are taken that have every kind of step between them.

#include "app/lessons/PreparedStep.h"
#include "app/lessons/Review.h"
#include "app/lessons/Task.h"
#include "tests/support/Suite.h"
#include "tests/ui/access/KeyboardPupil.h"
#include "ui/controls/Track.h"
#include "ui/lessons/LessonPanel.h"
#include "ui/lessons/LessonScreen.h"

#include <QFile>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

constexpr std::array usualLessons{"friction", "time-steps", "walk-the-graph", "force"};

bool takesEverything() {
    return qEnvironmentVariableIsSet("WINDFALL_EVERY_LESSON");
}

/// So that the pupil's numbers are the same each time.
void fixNumbers(const User& user) {
    QFile file(user.progressFile());
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(R"({"format": 2, "seed": 7, "lessons": {}})");
}

void takeLesson(User& user, const QString& id) {
    const Typist typist(user);
    typist.push(id);
    const app::Lesson lesson = user.get<ui::LessonScreen>().lesson();
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        const app::Step& step = lesson.steps[index];
        user.waitUntil([&] { return user.get<ui::LessonPanel>().step().id == step.id; });
        const auto& panel = user.get<ui::LessonPanel>();
        const auto place = [&] { return (step.id + ": " + nameOf(typist.focused())).toStdString(); };
        QVERIFY2(typist.pixelsOfFocus() >= leastFocusPixels, place().c_str());

        answerByKeys(typist, lesson, index);
        const app::StepProgress made = panel.store().lesson(id).step(step.id);
        QVERIFY2(step.kind == u"explain" || made.done, qPrintable(step.id + ": " + made.response));
        // A prediction is taken whatever it is, but the keys must be able to make the right one.
        QVERIFY2(!step.isPrediction || panel.step().task->judgeAnswer(panel.step(), made.response).outcome ==
                                           app::Outcome::Right,
                 qPrintable(step.id + ": " + made.response));

        // Enter goes on from wherever the answer has left the focus.
        typist.press(Qt::Key_Return);
    }
    QVERIFY2(user.text("outcome").startsWith("✓"), qPrintable(user.text("outcome")));
    QCOMPARE(typist.focused().objectName(), "continue");
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void theUsualLessonsHaveEveryKindOfStep() {
        for (const app::StepKind& kind : app::stepKinds()) {
            QVERIFY2(std::ranges::any_of(usualLessons,
                                         [&](const QString& id) {
                                             return std::ranges::count(m_course.lesson(id).steps, kind.name,
                                                                       &app::Step::kind) > 0;
                                         }),
                     qPrintable(kind.name));
        }
    }

    void aLessonIsFinished_data() {
        QTest::addColumn<QString>("id");
        for (const app::Lesson* lesson : m_course.lessons()) {
            if (takesEverything() || std::ranges::count(usualLessons, lesson->id) > 0) {
                QTest::newRow(qPrintable(lesson->id)) << lesson->id;
            }
        }
    }

    void aLessonIsFinished() {
        QFETCH(QString, id);
        User user({1024, 768});
        fixNumbers(user);
        user.relaunch();
        takeLesson(user, id);
    }

    void aReviewIsFinished_data() {
        QTest::addColumn<QString>("id");
        for (const app::CourseUnit& unit : m_course.units) {
            if (unit.hasReview() && (takesEverything() || unit.id == u"forces")) {
                QTest::newRow(qPrintable(unit.id)) << unit.reviewId();
            }
        }
    }

    void aReviewIsFinished() {
        QFETCH(QString, id);
        User user({1024, 768});
        fixNumbers(user);
        std::vector<app::PickedQuestion> questions;
        for (const app::Lesson& lesson : m_course.unitOf(id)->lessons) {
            for (const app::ReviewQuestion& question : lesson.review) {
                questions.push_back({lesson.id, question.step.id});
            }
        }
        questions.resize(takesEverything() ? questions.size() : 5);
        app::ProgressStore(user.progressFile()).startReview(id, questions);
        user.relaunch();
        takeLesson(user, id);
    }

    void aSliderIsMovedAndABodyThrown() {
        User user;
        user.openScene(R"({"format": 1, "world": {"gravity": 0},
            "parameters": [{"id": "push", "value": 0, "min": 0, "max": 200}],
            "bodies": [{"id": "ball", "shape": "circle", "radius": 0.3, "mass": 2}],
            "forces": [{"id": "hands", "body": "ball", "fy": "push"}]})");
        const Typist typist(user);
        typist.goTo(*user.get("push").findChild<ui::Track*>());
        typist.tapTimes(4, Qt::Key_Right, Qt::Key_Left);
        user.settle();
        QCOMPARE(user.experiment().snapshot().frame.bodies[0].acceleration.y, 2.0);

        typist.press(Qt::Key_G);
        typist.press(Qt::Key_Left, Qt::ShiftModifier);
        user.waitUntil([&] { return user.experiment().snapshot().frame.bodies[0].position.x < -0.1; });
    }

private:
    app::Course m_course = app::readCourse();
};

WINDFALL_SUITE(KeyboardTest)
#include "KeyboardTest.moc"
