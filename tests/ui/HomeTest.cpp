#include "app/lessons/Glossary.h"
#include "app/lessons/Review.h"
#include "app/lessons/kinds/OptionsTask.h"
#include "tests/support/Suite.h"
#include "tests/ui/Inspection.h"
#include "tests/ui/User.h"
#include "ui/lessons/RichLabel.h"

#include <QLineEdit>
#include <QTest>
#include <QTextBrowser>

using namespace windfall;
using tests::faultsIn;
using tests::User;

namespace {

bool isInView(const QWidget& widget) {
    return widget.visibleRegion() == QRegion(widget.rect());
}

void addName(User& user, const QString& name) {
    user.choose("profile", {"Add a name…"});
    user.get<QLineEdit>("name").setText(name);
    user.press(Qt::Key_Return);
}

/// Pages on until the step's text has a glossary term.
ui::RichLabel& textWithATerm(User& user) {
    while (user.get<ui::RichLabel>("text").terms().isEmpty()) {
        user.press(Qt::Key_PageDown);
    }
    return user.get<ui::RichLabel>("text");
}

} // namespace

class HomeTest : public QObject {
    Q_OBJECT

private slots:
    void everyPlaygroundAndUnitIsOneClickAway() {
        for (const QSize size : {QSize(1024, 768), QSize(1366, 768)}) {
            User user(size);
            for (const app::Playground& playground : app::readPlaygrounds()) {
                QVERIFY2(isInView(user.get("playground " + playground.id)), qPrintable(playground.id));
            }
            for (const app::CourseUnit& unit : m_course.units) {
                user.click("unit " + unit.id);
                QVERIFY2(isInView(user.get(unit.lessons.front().id)), qPrintable(unit.id));
            }
            user.click("mass");
            user.click("home");
            QVERIFY(isInView(user.get("mass")));
            QCOMPARE(faultsIn(user.window()).join('\n'), QString());
            QCOMPARE(user.window().size(), size);
        }
    }

    void pupilsShareAComputer() {
        User user({1024, 768});
        user.click("continue");
        user.click("primary");
        user.click("home");
        const QString name = QString("<b>&W").repeated(8);
        addName(user, name);
        QVERIFY(user.get("apple").accessibleDescription().contains("1 of"));
        QCOMPARE(faultsIn(user.window()).join('\n'), QString());

        addName(user, name.toLower());
        QVERIFY(user.text("objection").contains("here already"));
        QCOMPARE(faultsIn(user.window()).join('\n'), QString());
        user.type("Ben");
        QVERIFY(user.get("apple").accessibleDescription().contains("0 of"));
        user.choose("profile", {"Change my name…"});
        user.type("Benji");
        user.click("apple");
        QCOMPARE(user.text("pupil"), "Benji");

        user.relaunch();
        QVERIFY(user.text("profile").contains("guest"));
        user.openLesson("mass");
        user.click("primary");
        user.click("home");
        user.choose("profile", {"Benji"});
        user.click("claim");
        QVERIFY(user.get("mass").accessibleDescription().contains("1 of"));
        user.choose("profile", {"Delete my name and progress…"});
        user.press(Qt::Key_Return);
        QVERIFY(user.text("profile").contains("Benji"));
        user.choose("profile", {"Delete my name and progress…"});
        user.click("delete");
        QCOMPARE(app::Profiles(user.progressFile()).names(), QStringList{name});
    }

    void aUnitsLastLessonLeadsToItsReview() {
        const app::CourseUnit& unit = *m_course.unitOf("mass");
        User user({1024, 768});
        app::ProgressStore(user.progressFile())
            .visit(unit.lessons.back().id, unit.lessons.back().steps.back().id);
        user.relaunch();
        user.click("continue");
        user.press(Qt::Key_PageDown);
        QCOMPARE(faultsIn(user.window()).join('\n'), QString());
        user.press(Qt::Key_Return);
        QCOMPARE(user.window().windowTitle(), "Unit review");

        user.press(Qt::Key_PageDown);
        const QString second = user.text("text");
        user.relaunch();
        user.click(unit.reviewId());
        QCOMPARE(user.text("text"), second);
    }

    void aMissedIdeaComesBackAndIsPutRight() {
        const app::CourseUnit& unit = *m_course.unitOf("mass");
        const auto isChoice = [](const app::ReviewQuestion& question) {
            return question.step.kind == u"choice";
        };
        const auto lesson = std::ranges::find_if(unit.lessons, [&](const app::Lesson& each) {
            return std::ranges::any_of(each.review, isChoice);
        });
        QVERIFY(lesson != unit.lessons.end());
        const app::ReviewQuestion& question = *std::ranges::find_if(lesson->review, isChoice);
        const QString idea = question.misconceptions.front();

        User user({1024, 768});
        app::ProgressStore store(user.progressFile());
        store.record(lesson->id, "guess", {app::Outcome::Noted, {}, {}, {}, idea});
        store.startReview(unit.reviewId(), {{lesson->id, question.step.id, {idea}}});
        user.relaunch();
        QVERIFY(user.get(unit.reviewId()).accessibleDescription().contains("One tricky idea"));
        user.click("continue");
        QVERIFY(user.text("text").startsWith("Back for another go"));
        user.click(dynamic_cast<const app::OptionsTask&>(*question.step.task).rightOption().id);
        user.click("primary");
        user.click("primary");
        QCOMPARE(user.text("account"), "1 of 1 right first time.");
        QCOMPARE(faultsIn(user.window()).join('\n'), QString());
        user.click("retake");
        QVERIFY(user.text("phase").contains("1 OF 5") && !user.text("text").startsWith("Back for"));
    }

    void aTermOpensInPlaceByMouseAndByKeys() {
        User user({1024, 768});
        user.openLesson("second-law");
        ui::RichLabel& text = textWithATerm(user);
        const QString term = text.terms().front();
        const QString meaning = app::plainText(app::Glossary::builtIn().find(term)->definition);
        const int height = text.height();
        const QPointF place = text.placesOf(term).at(0).center();
        user.drag(text, place, place);
        QVERIFY(text.accessibleDescription().contains(meaning));
        user.waitUntil([&] { return text.height() > height; });
        user.drag(text, place, place);
        user.waitUntil([&] { return text.height() == height; });

        for (int presses = 0; presses < 80 && !text.hasFocus(); ++presses) {
            user.press(Qt::Key_Tab);
        }
        user.press(Qt::Key_Return);
        QVERIFY(text.accessibleDescription().contains(meaning));
        user.press(Qt::Key_Escape);
        QVERIFY(text.isVisible() && text.accessibleDescription().isEmpty());
    }

    void theGlossaryKeepsALessonsSecret() {
        const auto entryOnWeight = [](User& user) {
            user.click("glossary");
            user.type("weight");
            QString shown = user.get<QTextBrowser>("terms").toPlainText();
            user.press(Qt::Key_Escape);
            return shown;
        };
        User user;
        QVERIFY(entryOnWeight(user).contains("The force with which gravity pulls"));
        user.click("mass");
        QVERIFY(!user.get<ui::RichLabel>("text").terms().contains("weight"));
        QVERIFY(!entryOnWeight(user).contains("The force with which gravity pulls"));
        QVERIFY(user.find("stage") && user.text("phase").contains("STEP 1"));
    }

private:
    app::Course m_course = app::readCourse();
};

WINDFALL_SUITE(HomeTest)
#include "HomeTest.moc"
