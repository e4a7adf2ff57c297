#include "app/editor/Recovery.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"
#include "tests/ui/editor/Maker.h"
#include "ui/editor/SandboxScreen.h"
#include "ui/lab/Lab.h"

#include <QFileDialog>
#include <QMimeData>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

QString beside(const User& user, const QString& name) {
    return QFileInfo(user.progressFile()).dir().filePath(name);
}

void addBall(Maker& user) {
    user.pick("ball");
    user.clickAt({1, 2});
}

void answerDialog(Maker& user, const QString& path) {
    auto& dialog = user.get<QFileDialog>();
    dialog.findChild<QWidget*>("fileNameEdit")->setProperty("text", path);
    static_cast<QDialog&>(dialog).accept();
    user.window().activateWindow();
    user.settle();
}

void drop(Maker& user, const QString& name, const QByteArray& text) {
    QFile file(beside(user, name));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(text);
    file.close();
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file.fileName())});
    const QPoint onStage(500, 300);
    QDragEnterEvent enter(onStage, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(onStage, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(user.window().windowHandle(), &release);
    user.waitUntil(
        [&] { return user.find("notice") == nullptr || !user.text("notice").startsWith("Opening"); });
    user.settle();
}

} // namespace

class SandboxFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aSavedSceneIsOfferedOnHome() {
        Maker user;
        addBall(user);
        const QByteArray built = user.scene();
        QCOMPARE(user.window().windowTitle(), "New scene (not saved)");
        user.press(Qt::Key_S, Qt::ControlModifier);
        answerDialog(user, beside(user, "Drop & roll"));
        QCOMPARE(app::readBytes(beside(user, "Drop & roll.windfall")), built);
        QCOMPARE(user.window().windowTitle(), "Drop & roll");

        user.relaunch();
        user.choose("recent", {"Drop && roll"});
        user.waitUntil([&] { return user.find<ui::SandboxScreen>() != nullptr; });
        QCOMPARE(user.scene(), built);
    }

    void presentingLeavesTheSceneAlone() {
        Maker user;
        addBall(user);
        const QByteArray built = user.scene();
        const auto& screen = user.get<ui::SandboxScreen>();
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_Delete, Qt::Key_Up, Qt::Key_Escape}) {
            QTest::keyClick(user.window().windowHandle(), key);
            QCoreApplication::processEvents();
            QTRY_COMPARE(screen.isPresenting(), key != Qt::Key_Escape);
        }
        QCOMPARE(user.scene(), built);
    }

    void unsavedWorkIsAskedAbout() {
        Maker user;
        addBall(user);
        QVERIFY(!user.window().close());
        user.click("stay");
        user.click("home");
        user.click("saveFirst");
        answerDialog(user, beside(user, "kept.windfall"));
        QVERIFY(app::readBytes(beside(user, "kept.windfall")).contains("circle"));

        user.click("sandbox");
        addBall(user);
        QVERIFY(!user.window().close());
        user.click("discard");
        QVERIFY(!user.window().isVisible());
        user.relaunch();
        QVERIFY(!app::Recovery::hasWork(beside(user, "recovery")));
    }

    void aFailedSaveKeepsTheWork() {
        Maker user;
        addBall(user);
        user.click("home");
        user.click("saveFirst");
        emit user.get<QFileDialog>().fileSelected(beside(user, "no/such/folder.windfall"));
        QVERIFY(user.text("notice").contains("could not be saved"));
        QVERIFY(user.get<ui::SandboxScreen>().hasUnsavedWork());
    }

    void workComesBackAfterACrash() {
        Maker user;
        addBall(user);
        const QByteArray built = user.scene();
        user.waitUntil([&] { return !QDir(beside(user, "recovery")).entryList({"*.json"}).isEmpty(); });
        user.relaunch(); // The question about unsaved work is never answered.
        QVERIFY(user.get("sandbox").accessibleDescription().contains("unsaved work"));
        user.click("sandbox");
        QCOMPARE(user.scene(), built);
        QVERIFY(user.get<ui::SandboxScreen>().hasUnsavedWork());
    }

    void aDroppedFileOpensUnlessItIsNewer() {
        Maker user;
        addBall(user);
        const QByteArray built = user.scene();
        drop(user, "future.windfall", R"({"format": 2})");
        QVERIFY2(user.text("notice").contains("newer"), qPrintable(user.text("notice")));
        QCOMPARE(user.scene(), built);
        drop(user, "fall.windfall", freeFall);
        user.click("discard");
        user.waitUntil([&] { return user.window().windowTitle() == "fall"; });
    }

    void aFileThatCannotRunOpensToBeMended() {
        Maker user;
        user.click("home");
        drop(user, "sunk.windfall",
             R"({"format": 1, "bodies": [{"shape": "plane"}, {"shape": "circle", "radius": 1}]})");
        user.catchUp();
        QVERIFY(user.text("hint").contains("overlap"));
    }

    void aLessonOrAPlaygroundOpensAsACopy() {
        Maker user;
        user.click("home");
        user.click("playground carts");
        user.set("red_mass", "3");
        user.choose("more", {"Open in sandbox"});
        user.goTo(2);
        user.choose("chooser", {"Blue cart"});
        COMPARE_NEAR(user.reading("vx"), 2 * 3 * 0.6 / (3 + 2), 1e-6);
        QVERIFY(user.window().windowTitle().startsWith("Copy of"));

        user.openLesson("second-law");
        for (int step = 0; step < 5 && user.get<ui::Lab>().keepsSecrets(); ++step) {
            user.press(Qt::Key_PageDown);
        }
        const std::size_t bodies = user.experiment().snapshot().frame.bodies.size();
        user.choose("more", {"Open in sandbox"});
        user.catchUp();
        QCOMPARE(user.experiment().snapshot().frame.bodies.size(), bodies);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.find<QFileDialog>() != nullptr);
    }
};

WINDFALL_SUITE(SandboxFilesTest)
#include "SandboxFilesTest.moc"
