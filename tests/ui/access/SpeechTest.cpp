// What a screen reader is told. scripts/check-access hears the same over a real bus.

#include "tests/support/Paths.h"
#include "tests/support/Suite.h"
#include "tests/ui/User.h"
#include "ui/access/Announcer.h"
#include "ui/controls/Track.h"
#include "ui/lab/Lab.h"
#include "ui/lessons/LessonPanel.h"

#include <QAccessible>
#include <QRegularExpression>
#include <QTest>

using namespace windfall;
using tests::User;

namespace {

/// 10 N on 5 kg.
constexpr auto pushedCrate = R"({"format": 1, "world": {"gravity": 0},
    "parameters": [{"id": "push", "label": "Push", "value": 10, "unit": "N", "min": -50, "max": 50}],
    "bodies": [{"id": "crate", "label": "Crate", "shape": "box", "width": 1, "height": 1, "mass": 5}],
    "forces": [{"id": "hands", "label": "Push", "body": "crate", "fx": "push"}]})";

QAccessibleInterface& faceOf(QWidget& widget) {
    return *QAccessible::queryAccessibleInterface(&widget);
}

class Listener : public User {
public:
    /// In the sample lesson, whose ball is thrown up at 20 m/s where g is 10 m/s².
    explicit Listener(int step)
        : User({1366, 768},
               app::Course{
                   {{"unit", "Unit", {app::readLesson(WINDFALL_SOURCE_DIR "/tests/app/lessons/boards")}}}}) {
        openLesson("boards");
        for (int i = 0; i < step; ++i) {
            press(Qt::Key_PageDown);
        }
    }
    Listener() = default;

    [[nodiscard]] QString description(const QString& name) {
        window().repaint();
        return faceOf(get(name)).text(QAccessible::Description).replace(QChar::Nbsp, u' ');
    }

    [[nodiscard]] QString announced() const {
        auto* announcer = find<ui::Announcer>();
        return announcer != nullptr && !announcer->children().isEmpty()
                   ? faceOf(*announcer->findChildren<QWidget*>().last())
                         .text(QAccessible::Name)
                         .replace(QChar::Nbsp, u' ')
                   : QString();
    }
};

} // namespace

#define VERIFY_SAYS(words, part) QTRY_VERIFY2((words).contains(part), qPrintable(words))

class SpeechTest : public QObject {
    Q_OBJECT

private slots:
    void theStageAndTheGraphsFollowTheRun() {
        Listener user;
        user.openScene(pushedCrate);
        VERIFY_SAYS(user.description("stage"), "Press G");
        user.slide("timeline", 3);
        VERIFY_SAYS(user.description("stage"), "Crate: speeds up to the right, at 6.00 m/s.");
        VERIFY_SAYS(user.description("stage"), "Push 10 N: points to the right.");
        VERIFY_SAYS(user.description("velocity"), "Across: 6.00 m/s. From 0.00 s to 3.00 s the curve rises "
                                                  "in a straight line, from 0.00 m/s to 6.00 m/s.");
        VERIFY_SAYS(user.description("position"), "rises more and more steeply, from 0.00 m to 9.00 m.");
        user.choose("graphs", {"Energy bars"});
        VERIFY_SAYS(user.description("energy-bars"), "Kinetic: 90.0");

        // After a rewind, nothing is told of what is to come.
        user.slide("timeline", 1);
        VERIFY_SAYS(user.description("velocity"),
                    "From 0.00 s to 1.00 s the curve rises in a straight line, from 0.00 m/s to 2.00 m/s.");
        QVERIFY(user.find("description") == nullptr);
        user.press(Qt::Key_F3);
        VERIFY_SAYS(user.text("description"), "Crate: speeds up to the right, at 2.00");
    }

    void aSliderHasItsOwnNumbers() {
        Listener user;
        user.openScene(pushedCrate);
        QAccessibleValueInterface& slider =
            *faceOf(*user.get("push").findChild<ui::Track*>()).valueInterface();
        QCOMPARE(slider.currentValue(), 10.0);
        QCOMPARE(slider.minimumValue(), -50.0);
        slider.setCurrentValue(-25);
        user.settle();
        QCOMPARE(user.experiment().reading("push"), -25.0);
    }

    void nothingIsGivenAwayBeforeAPrediction() {
        Listener user;
        int secretSteps = 0;
        for (const char* lesson : {"throw-up", "first-law", "circles", "collisions"}) {
            user.openLesson(lesson);
            for (; user.get<ui::Lab>().keepsSecrets(); user.press(Qt::Key_PageDown), ++secretSteps) {
                if (user.find("timeline") != nullptr) {
                    user.slide("timeline", 0.5);
                }
                // What is written on the stage is the lesson's own choice.
                const QString words =
                    user.description("stage").section("Arrows on", 0, 0).section("Written on", 0, 0);
                QVERIFY2(!words.isEmpty() &&
                             !words.contains(QRegularExpression("[0-9]|speed|slow|curve|instant|highest")),
                         qPrintable(words));
            }
        }
        QCOMPARE(secretSteps, 8);
    }

    void aSketchIsToldButNotItsAnswer() {
        Listener user(0);
        QVERIFY2(!user.description("pad").contains("the curve"), qPrintable(user.description("pad")));
        VERIFY_SAYS(user.description("pad"), "Marked at 2.00 s");
        user.press(Qt::Key_Left);
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Right);
        VERIFY_SAYS(user.announced(), "Pen at 1.00 s: 20.00 m/s.");
        VERIFY_SAYS(user.description("pad"),
                    "Your sketch. From 0.00 s to 1.00 s the curve is level, at 20.00 m/s.");
    }

    void arrowsAreTold() {
        Listener user(2);
        user.click("weight");
        for (int turn = 0; turn < 9; ++turn) {
            user.press(Qt::Key_Right);
        }
        QCOMPARE(user.description("canvas"), "Weight, length 6, at -90°: points downwards.");
    }

    void stepsHintsAndRepliesAreAnnounced() {
        Listener user(2);
        const app::PreparedStep step = user.get<ui::LessonPanel>().step();
        VERIFY_SAYS(user.announced(), step.title);
        VERIFY_SAYS(user.announced(), app::plainText(step.question).replace(QChar::Nbsp, u' '));
        user.press(Qt::Key_F1);
        VERIFY_SAYS(user.announced(), app::plainText(step.hints.front()).replace(QChar::Nbsp, u' '));
        user.click("motion");
        user.press(Qt::Key_Return);
        VERIFY_SAYS(user.announced(), "Think again\n");
    }

    void anOptionIsAnnouncedWhereverTheFocusIs() {
        Listener user;
        user.openLesson("apple");
        user.press(Qt::Key_PageDown);
        VERIFY_SAYS(user.announced(), user.text("title"));
        user.press(Qt::Key_Down);
        QTRY_COMPARE(user.announced(), app::plainText(user.get<ui::LessonPanel>().step().options.front().text)
                                           .replace(QChar::Nbsp, u' '));
    }
};

WINDFALL_SUITE(SpeechTest)
#include "SpeechTest.moc"
