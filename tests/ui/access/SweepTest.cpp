// Goes over every screen: each control has a name and a role, Tab reaches it in order, and its focus shows.

#include "app/lessons/LessonFile.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"
#include "tests/ui/access/Audit.h"
#include "tests/ui/compare/Measurer.h"
#include "tests/ui/teacher/KitUser.h"
#include "ui/import/ImportView.h"

#include <QBoxLayout>
#include <QFile>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

/// Collects what is wrong with each screen that it is shown.
template <typename SomeUser>
class Auditor : public SomeUser {
public:
    void audit(const QString& place) {
        this->settle();
        const Typist typist(*this);
        for (const QString& fault : faultsOfNames(*typist.focused().window()) + faultsOfFocus(typist)) {
            qWarning().noquote() << place + ":" << fault;
            ++faults;
        }
    }

    /// A lesson file with a step of every kind that has a board.
    [[nodiscard]] QString boardsFile() const {
        QFile lesson(this->file("boards.windfall-lesson"));
        std::ignore = lesson.open(QIODevice::WriteOnly);
        lesson.write(app::bundleFolder(WINDFALL_SOURCE_DIR "/tests/app/lessons/boards").dump().c_str());
        return lesson.fileName();
    }

    int faults = 0;
};

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void home() {
        Auditor<KitUser> user;
        user.audit("home");
        user.click("hand-in");
        user.audit("hand-in");
        QCOMPARE(user.faults, 0);
    }

    void aLesson() {
        Auditor<KitUser> user;
        user.openLesson("second-law");
        user.audit("first step");
        for (const char* page : {"glossary", "notes"}) {
            user.click(page);
            user.audit(page);
            user.press(Qt::Key_Escape);
        }
        for (const char* entry : {"Worksheet and answer key…", "Lab report…"}) {
            user.choose("more", {entry});
            user.audit(entry);
        }
        user.choose("more", {"Reset this step’s scene"});
        for (int step = 1; step <= 9; ++step) {
            user.press(Qt::Key_PageDown);
            user.audit(user.window().windowTitle() + QString::number(step));
        }
        QVERIFY(user.find("outcome") != nullptr);
        QCOMPARE(user.faults, 0);
    }

    void theBoards() {
        Auditor<KitUser> user;
        user.window().showScene(user.boardsFile());
        user.settle();
        while (user.find("outcome") == nullptr) {
            user.audit(user.text("title"));
            user.press(Qt::Key_PageDown);
        }
        QCOMPARE(user.faults, 0);
    }

    void playgrounds() {
        Auditor<KitUser> user;
        for (const QString id : {"carts", "cloth"}) {
            user.click("playground " + id);
            user.audit(id);
            user.press(Qt::Key_Escape);
        }
        user.click("playground ramp");
        user.choose("graphs", {"Energy bars"});
        user.choose("measure", {"Stopwatch"});
        user.slide("timeline", 1);
        user.click("keep");
        user.audit("instruments");
        user.press(Qt::Key_T, Qt::ControlModifier);
        user.waitUntil([&] { return user.get("runTable").hasFocus(); });
        user.audit("table");
        Typist(user).tap(Qt::Key_Escape);
        user.waitUntil([&] { return user.window().isActiveWindow(); });
        user.choose("graphs", {"Plot another quantity…"});
        user.audit("quantities");
        QCOMPARE(user.faults, 0);
    }

    void theSandbox() {
        Auditor<KitUser> user;
        user.click("playground push");
        user.choose("more", {"Open in sandbox"});
        user.audit("sandbox");
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.audit("inspector");
        QCOMPARE(user.faults, 0);
    }

    void measurements() {
        Auditor<Measurer> user;
        user.drop(tableOf("y (m)", 0.6, 13, {[](double time) { return 2 - 4.9 * time * time; }}, 0.002));
        user.waitUntil([&] { return !user.get<ui::ImportView>().isReading(); });
        user.audit("import");
        user.accept();
        user.audit("starters");
        user.click("starter fall");
        user.waitUntil([&] { return user.find("measurements") != nullptr; });
        user.audit("lab");
        for (const char* page : {"adjust", "taskCurve", "taskModel"}) {
            user.click(page);
            user.audit(page);
        }
        user.click("findValues");
        std::ignore = user.result("Gravity");
        user.audit("findings");
        QCOMPARE(user.faults, 0);
    }

    void theWriter() {
        Auditor<KitUser> user;
        user.click("write");
        user.audit("start");
        user.clickAndPick("edit-file", user.boardsFile());
        for (const int row : {0, 1, 3, 7}) {
            user.goToRow(row);
            std::ignore = user.problems();
            user.audit(QString("row %1").arg(row));
        }
        user.click("tab 1");
        user.audit("scene");
        QCOMPARE(user.faults, 0);
    }

    void theClassView() {
        Auditor<KitUser> user;
        user.click("class");
        user.audit("start");
        QVERIFY(QFile::copy(WINDFALL_SOURCE_DIR "/tests/formats/hand-in-1.windfall-work",
                            user.file("one.windfall-work")));
        user.clickAndPick("choose", user.file(""));
        user.waitUntil([&] { return user.find("tab 1") != nullptr; });
        for (int tab = 0; user.find(QString("tab %1").arg(tab)) != nullptr; ++tab) {
            user.click(QString("tab %1").arg(tab));
            user.audit(QString("tab %1").arg(tab));
        }
        QCOMPARE(user.faults, 0);
    }

    void theAuditFindsFaults() {
        User user;
        QWidget window;
        auto* column = new QVBoxLayout(&window);
        auto* first = new QPushButton("First");
        auto* painted = new QWidget;
        painted->setFocusPolicy(Qt::TabFocus);
        painted->setMinimumHeight(40);
        column->addWidget(first);
        column->addWidget(painted);
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const Typist typist(user);
        QCOMPARE(faultsOfNames(window), QStringList({"nameless: QWidget  “”", "wrong role: QWidget  “”"}));
        QCOMPARE(faultsOfFocus(typist), QStringList{"no visible focus: QWidget  “”"});

        auto* trap = new QPlainTextEdit;
        column->addWidget(trap);
        trap->show();
        QVERIFY(faultsOfFocus(typist).value(0).startsWith("Tab is trapped at QPlainTextEdit"));
    }
};

WINDFALL_SUITE(SweepTest)
#include "SweepTest.moc"
