// A teacher writes a lesson, three pupils take it and hand it in, and the teacher finds their mistakes.

#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"
#include "tests/ui/Inspection.h"
#include "tests/ui/teacher/KitUser.h"
#include "ui/lessons/boards/GraphPad.h"
#include "ui/teacher/SketchPile.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>

using namespace windfall;
using namespace windfall::tests;

namespace {

constexpr auto steady = "Things fall at a steady speed.";
constexpr auto slowing = "Falling things <b>slow down.";
constexpr auto oneSecond = "Gravity is a speed.";

struct Pupil {
    QString name;
    QString fileName;
    QString option;
    double sketchStart; ///< as a share of the axis; every sketch ends at 0.8
    QStringList numbers;
    QString words;
};

/// A ball is dropped where g is 10 m/s².
void writeLesson(KitUser& teacher) {
    teacher.click("write");
    teacher.clickAndPick("scene-file", WINDFALL_SOURCE_DIR "/tests/app/lessons/sample/drop.windfall");
    teacher.fill("title", "Dropping <b>it");
    teacher.goToRow(1);
    teacher.click("tab 1");
    teacher.choose("add field controls", {"Height"});

    teacher.addStep("predict");
    QVERIFY(teacher.problems().contains("Answers: Tick the right one."));
    teacher.fill("text", "The ball is let go.");
    teacher.fill("question", "Its speed will");
    teacher.click("field options/add-0");
    const QStringList answers{"grow", "stay the same", "shrink"};
    for (int index = 0; index < answers.size(); ++index) {
        teacher.fill(QString("options/%1/text").arg(index), answers[index]);
        teacher.fill(QString("options/%1/reply").arg(index), "You said: " + answers[index]);
    }
    teacher.tick("field options/0/right");
    teacher.fill("options/1/misconception", steady);
    teacher.fill("options/2/misconception", slowing);
    teacher.click("tab 1");
    teacher.fill("for", "2");

    teacher.goToRow(3);
    teacher.addStep("sketch");
    teacher.fill("text", "It falls again.");
    teacher.fill("question", "Sketch its speed.");
    teacher.pick("graph", {"Speed"});
    teacher.fill("reply", "It rises steadily.");
    teacher.click("field mistakes/add-0");
    teacher.pick("mistakes/0/shape", {"Flat"});
    teacher.choose("reuse field mistakes/0/misconception", {steady});
    teacher.fill("mistakes/0/reply", "It speeds up.");
    teacher.click("tab 1");
    teacher.fill("for", "2");

    teacher.goToRow(5);
    teacher.addStep("number");
    teacher.fill("text", "Here g is ");
    teacher.choose("insert field text", {"A number from the scene", "The whole scene", "Gravity"});
    teacher.fill("question", "How fast is it after ");
    teacher.choose("insert field question", {"A number from the scene", "Time"});
    teacher.pick("answer", {"A number from the scene", "ball", "Speed"});
    teacher.fill("working", "gravity + time");
    teacher.fill("reply", "Yes.");
    teacher.fill("hints/0", "Multiply them.");
    teacher.click("field mistakes/add-0");
    teacher.fill("mistakes/0/value", "gravity");
    teacher.fill("mistakes/0/misconception", oneSecond);
    teacher.fill("mistakes/0/reply", "That is after one second.");
    teacher.click("tab 1");
    teacher.fill("for", "3");
    QVERIFY2(teacher.problems().value(0).contains("The working “gravity + time” gives 13"),
             qPrintable(teacher.problems().join(" | ")));
    QCOMPARE(teacher.text("sample"), "Here g is 10\u00a0m/s²\nHow fast is it after 3\u00a0s");
    teacher.click("tab 0");
    teacher.fill("working", "gravity * time");

    teacher.addStep("words");
    teacher.fill("text", "Think back.");
    teacher.fill("question", "Why does it speed up?");
    teacher.fill("reply", "Its weight goes on pulling.");
    QCOMPARE(teacher.problems(), QStringList());
    QCOMPARE(teacher.clickAndPick("save", teacher.file("mine")), "Dropping b it.windfall-lesson");
    QCOMPARE(teacher.text("state"), "✓ Saved");
}

void takeLesson(const Pupil& who, const QString& lessonFile, const QString& folder) {
    KitUser pupil;
    const auto watch = [&] {
        pupil.experiment().player().seek(100);
        pupil.waitUntil([&] { return pupil.text("primary") == u"Next"; });
        pupil.click("primary");
    };
    pupil.window().openScene(lessonFile);
    pupil.settle();
    QVERIFY(pupil.find("slider") != nullptr);
    for (const QString& button : QStringList{"primary", who.option, "primary", "primary"}) {
        pupil.click(button);
    }
    watch();
    auto& pad = pupil.get<ui::GraphPad>();
    pupil.drag(pad, pad.toScreen(0, who.sketchStart), pad.toScreen(120, 0.8));
    pupil.click("primary");
    pupil.click("primary");
    watch();
    for (const QString& number : who.numbers) {
        pupil.get<QLineEdit>("answer").setFocus();
        pupil.type(number);
    }
    pupil.click("primary");
    QTest::keyClicks(&pupil.get<QPlainTextEdit>(), who.words);
    for (const char* button : {"primary", "primary", "hand-in"}) {
        pupil.click(button);
    }
    QTest::keyClicks(&pupil.get("name"), who.name);
    QCOMPARE(pupil.clickAndPick("save", folder + u'/' + who.fileName),
             who.fileName + " - Dropping b it.windfall-work");
    pupil.waitUntil([&] { return pupil.text("outcome").startsWith("✓"); });
    QCOMPARE(faultsIn(pupil.window()) + pupil.takenForHtml("<b>"), QStringList());
}

} // namespace

class WholeWayTest : public QObject {
    Q_OBJECT

private slots:
    void mistakesReachTheTeacher() {
        KitUser teacher({1024, 768});
        writeLesson(teacher);
        QVERIFY(!QTest::currentTestFailed() && QDir().mkdir(teacher.file("class")));
        for (const Pupil& pupil :
             {Pupil{"=1+1", "1 1", "answer-2", 0.8, {"30"}, "=2+2 is my answer"},
              Pupil{"<b>Bo", "b Bo", "answer-3", 0.8, {"30 m/s"}, "It is <b>pulled</b> down"},
              Pupil{"../x", "x", "answer", 0, {"10", "30"}, "Gravity pulls it"}}) {
            takeLesson(pupil, teacher.file("mine.windfall-lesson"), teacher.file("class"));
        }
        teacher.click("home");
        teacher.click("class");
        teacher.clickAndPick("choose", teacher.file("class"));
        teacher.waitUntil([&] { return teacher.find("idea") != nullptr; });
        QCOMPARE(teacher.texts("idea"),
                 QStringList({"“" + QString(steady) + "”", "“" + QString(oneSecond) + "”",
                              "“" + QString(slowing) + "”"}));
        QCOMPARE(teacher.texts("holders"), QStringList({"<b>Bo, =1+1", "../x", "<b>Bo"}));
        QVERIFY(teacher.text("movement")
                    .contains("1 predicted rightly at the start, and 2 got the last question"));
        QVERIFY(teacher.text("caveat").contains("not proof against cheating"));

        teacher.click("tab 1");
        QCOMPARE(teacher.get<QTableView>("pupils").model()->rowCount(), 3);
        QVERIFY(teacher.get<QTextBrowser>("details").toPlainText().contains("10; then 30 · wrong tries: 1"));
        teacher.click("tab 2");
        VERIFY_SHOWS(teacher.texts("given"), "✗ shrink");
        teacher.click("tab 3");
        const auto& pile = teacher.get<ui::SketchPile>();
        QCOMPARE(std::ranges::count(pile.sketches(), app::Trace(app::traceColumns, 0.8),
                                    &ui::SketchPile::Sketch::trace),
                 2);
        QCOMPARE(pile.truth()[60], 0.5);
        teacher.click("tab 4");
        QVERIFY(teacher.get<QTextBrowser>("words").toPlainText().contains("It is <b>pulled</b> down"));
        for (int tab = 0; tab < 6; ++tab) {
            teacher.click(QString("tab %1").arg(tab));
            QCOMPARE(faultsIn(teacher.window()) + teacher.takenForHtml("<b>"), QStringList());
        }

        teacher.clickAndPick("gradebook", teacher.file("marks"));
        const QStringList rows = QString::fromUtf8(app::readBytes(teacher.file("marks.csv"))).split("\r\n");
        VERIFY_SHOWS(rows, "\"'=1+1\",7,7,1,1,0,2,0,0,\"" + QString(steady) + "\",\"'=2+2 is my answer\"");
        VERIFY_SHOWS(rows, "\"<b>Bo\",7,7,1,1,0,2,0,0,\"" + QString(slowing) + " | " + QString(steady) +
                               "\",\"It is <b>pulled</b> down\"");
        VERIFY_SHOWS(rows, "\"../x\",7,7,0,1,2,2,1,0,\"" + QString(oneSecond) + "\",\"Gravity pulls it\"");
    }
};

WINDFALL_SUITE(WholeWayTest)
#include "WholeWayTest.moc"
