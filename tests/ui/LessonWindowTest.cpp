#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"
#include "tests/ui/User.h"
#include "ui/charts/Legend.h"
#include "ui/charts/Plot.h"
#include "ui/lessons/TeacherNotes.h"
#include "ui/lessons/boards/GraphPad.h"

#include <QLineEdit>
#include <QTest>

using namespace windfall;
using tests::User;

namespace {

void runUntilJudged(User& user) {
    user.click("primary");
    user.waitUntil([&] { return user.experiment().snapshot().ended && user.find("feedback") != nullptr; });
}

QString feedbackLook(const User& user) {
    return user.get("feedback").property("look").toString();
}

} // namespace

class LessonWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aPupilGoesThroughTheAppleLesson() {
        User user;
        user.click("continue");
        QCOMPARE(user.text("title"), "Look out, Newton!");
        QVERIFY(user.find("slope") == nullptr);
        user.press(Qt::Key_Space);
        user.waitUntil([&] { return user.experiment().reading("apple.y") < 2; });
        user.click("primary");

        // Nothing gives the answer away before the prediction.
        QVERIFY(!user.get("play").isEnabled() && !user.get("primary").isEnabled());
        user.press(Qt::Key_Right);
        QTest::mouseClick(user.get<ui::Plot>("speed").viewport(), Qt::LeftButton);
        user.settle();
        QCOMPARE(user.experiment().time(), 0.0);
        user.click("steady");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Return);

        QVERIFY(user.find("prediction") && user.find("slope"));
        runUntilJudged(user);
        COMPARE_NEAR(user.experiment().reading("apple.speed"), 9.81 * 0.6, 1e-9);
        user.click("primary");

        // Half the speed takes a quarter of the drop, and not half.
        const double drop = user.experiment().reading("drop");
        user.set("drop", QString::number(drop / 2));
        runUntilJudged(user);
        QCOMPARE(feedbackLook(user), "warning");
        user.set("drop", QString::number(drop / 4));
        runUntilJudged(user);
        QCOMPARE(feedbackLook(user), "good");
        user.click("primary");

        QTest::keyClicks(&user.get("words"), "It keeps getting faster.");
        user.click("primary");
        user.click("primary");

        user.click("hintButton");
        user.click("hintButton");
        user.click("hintButton");
        const QString solution = user.get("hint").findChild<QWidget*>("words")->accessibleName();
        user.set("bounciness", QRegularExpression(R"(0\.\d+)").match(solution).captured());
        user.choose("speedMenu", {"4×"});
        runUntilJudged(user);
        QCOMPARE(feedbackLook(user), "good");
        user.click("primary");

        user.click("same");
        user.click("primary");
        QCOMPARE(feedbackLook(user), "warning");
        user.press(Qt::Key_Up);
        user.click("primary");
        user.click("primary");

        // The height falls ever more steeply.
        auto& pad = user.get<ui::GraphPad>();
        const auto onCurve = [&](double place) {
            return pad.toScreen(120 * place, 0.9 - 0.8 * place * place);
        };
        for (int leg = 0; leg < 5; ++leg) {
            user.drag(pad, onCurve(leg / 5.0), onCurve((leg + 1) / 5.0));
        }
        user.click("primary");
        QCOMPARE(feedbackLook(user), "good");
        user.click("primary");

        QVERIFY(!user.get("play").isEnabled());
        QCOMPARE(user.get<ui::Legend>().figures(), QStringList{"?"});
        QVERIFY(user.get<ui::Plot>().solidPoints(0).isEmpty());
        const double seconds = physics::Simulation(user.experiment().plan().scene).read("seconds");
        user.type(QString::number(9.81 * seconds));
        QCOMPARE(feedbackLook(user), "warning");
        user.type(QString::number(1.62 * seconds, 'f', 2) + " m/s");
        QCOMPARE(feedbackLook(user), "good");
        QVERIFY(user.get("play").isEnabled());
        QCOMPARE(user.text("primary"), "Finish");
        user.press(Qt::Key_Return);
        QCOMPARE(user.text("outcome"), "✓ Lesson done");

        user.relaunch();
        QVERIFY(user.get("apple").accessibleDescription().contains("Done"));
        user.click("continue");
        QCOMPARE(user.window().windowTitle(), "Unit review");
    }

    void aSliderChangesTheMotionAndTheGraph() {
        User user;
        user.openLesson("apple");
        for (int i = 0; i < 4; ++i) {
            user.press(Qt::Key_PageDown);
        }
        user.choose("speedMenu", {"1×"});
        const double start = user.experiment().reading("apple.y");
        for (const double gravity : {1.62, 4.0}) {
            user.slide("gravity", gravity);
            user.click("play");
            user.waitUntil([&] { return user.experiment().snapshot().ended; });
            const ui::Picture& picture = user.picture();
            const double height = picture.camera.toWorld(picture.centreOf(picture.indexOf("apple"))).y;
            COMPARE_NEAR(height, start - gravity * 0.6 * 0.6 / 2, 1e-6);
            const QList<QPointF> points = user.get<ui::Plot>("speed").solidPoints(0);
            QCOMPARE(points.last().x(), 0.6);
            for (const QPointF point : points) {
                COMPARE_NEAR(point.y(), gravity * point.x(), 1e-9);
            }
        }
    }

    void aLessonResumesWhereItStopped() {
        User user;
        user.openLesson("apple");
        user.click("primary");
        user.click("levels");
        user.click("primary");
        user.press(Qt::Key_PageDown);
        const QString title = user.text("title");
        user.relaunch();
        user.click("continue");
        QCOMPARE(user.text("title"), title);
        user.click("back");
        QVERIFY(user.find("levels") && !user.find("steady"));
    }

    void theTeacherSeesTheAnswers() {
        User user;
        user.openLesson("apple");
        QTest::mouseClick(&user.get("notes"), Qt::LeftButton);
        user.waitUntil([&] { return user.get<ui::TeacherNotes>().toPlainText().contains("The top half"); });
        user.press(Qt::Key_Escape);
        QVERIFY(user.find("stage"));
    }
};

WINDFALL_SUITE(LessonWindowTest)
#include "LessonWindowTest.moc"
