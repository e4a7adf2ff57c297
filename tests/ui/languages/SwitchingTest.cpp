// Changing the language and the size of text while the window is open.

#include "app/compare/Comparison.h"
#include "app/files/JsonFile.h"
#include "app/lessons/PseudoLanguage.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"
#include "tests/ui/editor/Maker.h"
#include "tests/ui/languages/OwnSettings.h"
#include "tests/ui/teacher/KitUser.h"
#include "ui/editor/Document.h"
#include "ui/lessons/LessonScreen.h"
#include "ui/shell/ScreenView.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

/// By the menu, in which a language is found by its own name.
void switchTo(User& user, const QString& name) {
    for (const QAction* action : user.get<QPushButton>("view").menu()->actions()) {
        if (action->text().startsWith(name)) {
            user.choose("view", {action->text()});
            user.settle();
            return;
        }
    }
    QFAIL("The language is not in the menu.");
}

void openStep(User& user, const QString& lessonId, const QString& stepId) {
    user.openLesson(lessonId);
    auto& screen = user.get<ui::LessonScreen>();
    screen.goToStep(screen.lesson().indexOf(stepId));
    user.settle();
}

} // namespace

class SwitchingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_settings.emplace(); }
    void cleanup() { m_settings.reset(); }

    void theMenuNamesEachLanguageAndRemembersTheChoice() {
        User user;
        QStringList entries;
        for (const QAction* action : user.get<QPushButton>("view").menu()->actions()) {
            entries << action->text();
        }
        QCOMPARE(entries.last(3),
                 QStringList({"Deutsch (model-translated)", "English", "Español (model-translated)"}));
        switchTo(user, "Deutsch");
        QCOMPARE(user.text("glossary"), "Glossar");
        QCOMPARE(app::rememberedLanguage(), "de");
        switchTo(user, "Español");
        QCOMPARE(user.text("glossary"), "Glosario");
        switchTo(user, "English");
        QCOMPARE(user.text("glossary"), "Glossary");
        user.choose("view", {"The computer’s language"});
        QCOMPARE(app::rememberedLanguage(), "");
    }

    void aPupilStaysOnTheStepWithWhatTheyHaveTyped() {
        User user;
        openStep(user, "apple", "moon");
        QTest::keyClicks(&user.get("answer"), "1.250");
        switchTo(user, "Deutsch");
        QCOMPARE(user.get<ui::LessonScreen>().stepIndex(), 8);
        QCOMPARE(user.text("answer"), "1,250");
        QVERIFY2(user.text("text").contains("1,62"), qPrintable(user.text("text")));
        QCOMPARE(user.text("clock"), "0,000 s");

        user.window().switchLanguage("pseudo");
        user.settle();
        user.settle();
        QCOMPARE(user.text("title"), app::pseudoText("How fast on the Moon?"));
    }

    void anAnswerWithACommaIsStoredWithAPointAndStaysRight() {
        User user;
        switchTo(user, "Deutsch");
        openStep(user, "apple", "moon");
        // On the Moon, g is 1.62 m/s². Three decimals are what another locale could take for thousands.
        const auto time =
            QRegularExpression(R"((\d,\d)\d*\ss)", QRegularExpression::UseUnicodePropertiesOption)
                .match(user.text("question"));
        const QString right = QString::number(1.62 * QLocale().toDouble(time.captured(1)), 'f', 3);
        user.type(QString(right).replace(u'.', u','));
        QCOMPARE(user.get("feedback").property("look"), "good");
        QVERIFY(app::readBytes(user.progressFile()).contains('"' + right.toUtf8() + '"'));

        switchTo(user, "English");
        QCOMPARE(user.text("answer"), right);
        QCOMPARE(user.get("feedback").property("look"), "good");
    }

    void wordsForTheTeacherAndALabReportStay() {
        User user;
        openStep(user, "apple", "rule");
        QTest::keyClicks(&user.get("words"), "It speeds up");
        user.choose("more", {"Lab report…"});
        user.get<QPlainTextEdit>("conclusion").setPlainText("All fall alike.");
        switchTo(user, "Español");
        QCOMPARE(user.get<QPlainTextEdit>("words").toPlainText(), "It speeds up");
        switchTo(user, "English");
        user.choose("more", {"Lab report…"});
        QCOMPARE(user.get<QPlainTextEdit>("conclusion").toPlainText(), "All fall alike.");
    }

    void aScenesSlidersStay() {
        User user;
        user.openScene(R"({"format": 1, "bodies": [{"id": "ball", "shape": "point"}]})");
        switchTo(user, "Deutsch");
        user.set("world.gravity", "3,7");
        QCOMPARE(user.get("world.gravity").findChild<QLineEdit*>()->text(), "3,7 m/s²");
        switchTo(user, "English");
        user.settle();
        QCOMPARE(user.experiment().reading("world.gravity"), 3.7);
    }

    void unsavedSandboxWorkStaysWithItsHistory() {
        Maker user;
        const QByteArray empty = user.scene();
        user.pick("ball");
        user.clickAt({1, 2});
        const QByteArray withBall = user.scene();
        switchTo(user, "Deutsch");
        user.catchUp();
        QCOMPARE(user.scene(), withBall);
        user.fill("mass", "2,75");
        QVERIFY2(user.scene().contains("2.75"), user.scene());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.scene(), empty);
        user.press(Qt::Key_Y, Qt::ControlModifier);
        switchTo(user, "English");
        QCOMPARE(user.window().windowTitle(), "New scene (not saved)");
        user.click("home");
        user.click("discard");
        QVERIFY(!user.get("sandbox").accessibleDescription().contains("unsaved"));
    }

    void unsavedMeasurementsStay() {
        User user;
        user.click("yourMeasurements");
        user.click("exampleMeasurements");
        user.click("starter fall");
        user.waitUntil([&] { return user.find("adjust") != nullptr; });
        const auto points = user.experiment().comparison().all().at(0).size();
        switchTo(user, "Deutsch");
        QCOMPARE(user.experiment().comparison().all().size(), 1U);
        QCOMPARE(user.experiment().comparison().all().at(0).size(), points);
        user.click("home");
        QVERIFY(user.find("unsavedMeasurements") != nullptr);
    }

    void anUnsavedLessonStaysAndItsFormsChange() {
        KitUser user;
        user.click("write");
        user.clickAndPick("scene-file", WINDFALL_SOURCE_DIR "/resources/lessons/apple/moon.windfall");
        user.fill("title", "Mine");
        const QString tab = user.text("tab 0");
        user.window().switchLanguage("pseudo");
        user.settle();
        QCOMPARE(user.text("field title"), "Mine");
        QCOMPARE(user.text("tab 0"), app::pseudoText(tab));
        QVERIFY(user.get("undo").isEnabled());
    }

    void textGrowsToTwiceItsSizeAndIsRemembered() {
        User user;
        const auto pixelsOfAButton = [&] { return user.get("view").grab().height(); };
        const int normal = pixelsOfAButton();
        for (int press = 0; press < 6; ++press) {
            user.press(Qt::Key_Plus, Qt::ControlModifier);
        }
        QCOMPARE(pixelsOfAButton(), 2 * normal);
        QCOMPARE(user.window().grab().size(), QSize(1366, 768));

        ui::setTextSize(100);
        user.relaunch();
        QCOMPARE(pixelsOfAButton(), 2 * normal);
        user.press(Qt::Key_Minus, Qt::ControlModifier);
        QCOMPARE(ui::textSize(), 175);
        user.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(pixelsOfAButton(), normal);
    }

    void withLargeTextTheFocusIsScrolledIntoView() {
        User user;
        for (int press = 0; press < 4; ++press) {
            user.press(Qt::Key_Plus, Qt::ControlModifier);
        }
        openStep(user, "apple", "half-speed");
        QVERIFY(user.get<ui::ScreenView>().verticalScrollBar()->maximum() > 0);
        for (int press = 0; press < 40; ++press) {
            user.press(Qt::Key_Tab);
            const QWidget* focused = QApplication::focusWidget();
            QVERIFY2(!focused->visibleRegion().isEmpty() || !focused->childrenRegion().isEmpty(),
                     focused->metaObject()->className());
        }
    }

private:
    std::optional<OwnSettings> m_settings;
};

WINDFALL_SUITE(SwitchingTest)
#include "SwitchingTest.moc"
