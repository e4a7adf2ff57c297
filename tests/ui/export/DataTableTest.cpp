#include "app/data/Table.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"
#include "tests/ui/editor/Maker.h"
#include "tests/ui/export/Exporting.h"
#include "tests/ui/export/Pictures.h"
#include "ui/lab/Lab.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

const QAbstractItemModel& modelOf(const User& user) {
    return *user.get<QTableView>("runTable").model();
}

QStringList headingsOf(const User& user) {
    QStringList headings;
    for (int column = 0; column < modelOf(user).columnCount(); ++column) {
        headings << modelOf(user).headerData(column, Qt::Horizontal, Qt::AccessibleTextRole).toString();
    }
    return headings;
}

QString cellOf(const User& user, int row, int column, int role = Qt::DisplayRole) {
    return modelOf(user).index(row, column).data(role).toString();
}

void fill(User& user, const char* name, const QString& text) {
    auto& field = user.get<QLineEdit>(name);
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    user.settle();
}

void waitForRows(User& user, int rows) {
    user.waitUntil([&] { return modelOf(user).rowCount() == rows; });
}

QString copied(User& user) {
    QApplication::clipboard()->clear();
    QTest::keyClick(&user.get("runTable"), Qt::Key_C, Qt::ControlModifier);
    user.waitUntil([] { return !QApplication::clipboard()->text().isEmpty(); });
    return QApplication::clipboard()->text();
}

} // namespace

class DataTableTest : public QObject {
    Q_OBJECT

private slots:
    void twoSecondsExportAs201RowsThatImportAgain_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("English") << "en_GB" << QByteArray("\r\n0.01,0,9.9995");
        QTest::newRow("German") << "de_DE" << QByteArray("\r\n0,01;0;9,9995");
        QTest::newRow("Spanish") << "es_ES" << QByteArray("\r\n0,01;0;9,9995");
    }
    void twoSecondsExportAs201RowsThatImportAgain() {
        QFETCH(QString, locale);
        QFETCH(QByteArray, start);
        User user;
        QLocale::setDefault(QLocale(locale));
        user.openScene(freeFall);
        user.choose("more", {"Data table…"});
        fill(user, "tableInterval", QLocale().toString(0.01));
        fill(user, "tableEnd", "2");
        waitForRows(user, 201);
        const auto& view = user.get<QTableView>("runTable");
        QTRY_VERIFY(view.visualRect(view.model()->index(200, 0)).top() < view.viewport()->height());
        user.click("saveCsv");
        const QTemporaryDir folder;
        const QByteArray bytes = bytesOf(saveIn(user, folder.path(), "tableReceipt"));
        QCOMPARE(user.text("tableReceipt"), "Saved as scene.csv");
        QVERIFY2(bytes.contains(start), bytes.left(400));
        QCOMPARE(bytes.count('\n'), 1 + 201);

        QStringList notes;
        const app::Table table = app::readTable(bytes, "scene.csv");
        const std::vector<app::Series> series = app::seriesOf(table, &notes);
        QCOMPARE(table.notes + notes, QStringList());
        QStringList units;
        for (const app::Series& each : series) {
            units << each.unit;
            QCOMPARE(each.timeUnit, "s");
            QCOMPARE(each.values.size(), 201U);
        }
        QCOMPARE(units, QStringList({"m", "m", "m/s", "m/s", "J", "J", "J", "J"}));
        QCOMPARE(series[1].name, "Position of ball – Up");
        physics::Simulation again(sceneOf(freeFall).scene);
        for (std::size_t row = 0; row <= 200; ++row) {
            const double t = static_cast<double>(row) / 100;
            again.advanceTo(t);
            QVERIFY(series[1].times[row] == t && series[1].values[row] == again.read("ball.y"));
            COMPARE_NEAR(series[1].values[row], 10 - 4.905 * t * t, 1e-9);
            COMPARE_NEAR(series[3].values[row], -9.81 * t, 1e-9);
        }
    }

    void theStageAndEachGraphOpenTheirOwnByKeyboard() {
        User user;
        user.openScene(freeFall);
        user.slide("timeline", 1);
        user.get("velocity").setFocus();
        user.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(headingsOf(user),
                 QStringList({"Time (s)", "Velocity of ball – Across (m/s)", "Velocity of ball – Up (m/s)"}));
        waitForRows(user, 21);
        QCOMPARE(cellOf(user, 10, 0), "0.50");
        QCOMPARE(cellOf(user, 10, 2, Qt::AccessibleTextRole), "−4.9050 m/s");
        QTRY_VERIFY(user.get("runTable").hasFocus());
        QTest::keyClick(&user.get("runTable"), Qt::Key_Down);
        QTest::keyClick(&user.get("runTable"), Qt::Key_Return);
        user.settle();
        QCOMPARE(user.text("clock"), "0.050 s");
        QTest::keyClick(&user.get("runTable"), Qt::Key_Escape);
        QVERIFY(user.find("runTable") == nullptr);
        QTRY_VERIFY(user.get("velocity").hasFocus());

        user.get("stage").setFocus();
        user.press(Qt::Key_F10, Qt::ShiftModifier);
        QTest::keyClick(&user.get("exportMenu"), Qt::Key_Return);
        QCOMPARE(headingsOf(user).value(6), "ball – Vertical acceleration (m/s²)");
    }

    void theUserPicksColumnsAndCopiesCells() {
        User user;
        user.openScene(pushedCrate);
        user.set("push", "100");
        user.choose("more", {"Data table…"});
        QMenu& columns = *user.get<QPushButton>("tableColumns").menu();
        chooseIn(user, columns, {"Only the time"});
        chooseIn(user, columns, {"Add another quantity", "crate", "crate – Horizontal net force (N)"});
        fill(user, "tableInterval", "1/2");
        fill(user, "tableEnd", "1 s");
        user.get<QComboBox>("decimalMark").setCurrentIndex(1);
        QCOMPARE(copied(user), "Time (s)\tcrate – Horizontal net force (N)\n0\t100\n0,5\t100\n1\t100\n");

        auto& view = user.get<QTableView>("runTable");
        view.setCurrentIndex(view.model()->index(1, 0));
        QTest::keyClick(&view, Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(copied(user), "Time (s)\n0,5\n1\n");
    }

    void troubleIsToldInPlace() {
        User user;
        user.openScene(freeFall);
        user.choose("more", {"Data table…"});
        for (const char* text : {"0", "-1", "soon", "1/0"}) {
            fill(user, "tableInterval", text);
            QVERIFY(user.text("tableReceipt").contains("at least 0.000001"));
            QCOMPARE(user.text("tableInterval"), "0.05 s");
        }
        const QTemporaryDir folder;
        user.click("saveCsv");
        saveIn(user, folder.filePath("none"), "tableReceipt");
        QVERIFY(user.text("tableReceipt").contains("cannot be saved"));

        fill(user, "tableInterval", "1e-6");
        fill(user, "tableEnd", "5");
        user.waitUntil([&] { return user.text("tableSummary").contains("more than the 555,555 rows"); });
        QVERIFY(!user.get("saveCsv").isEnabled());
    }

    void aStepThatKeepsSecretsHasNoTable() {
        User user;
        user.openLesson("apple");
        const auto& lab = user.get<ui::Lab>();
        int secret = 0;
        int open = 0;
        for (int step = 0; step < 4; ++step) {
            user.choose("more", {"Data table…"});
            QCOMPARE(user.find("runTable") == nullptr, lab.keepsSecrets());
            ++(lab.keepsSecrets() ? secret : open);
            user.window().activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&user.window()));
            user.press(Qt::Key_PageDown);
        }
        QVERIFY(secret > 0 && open > 0);

        user.openScene(freeFall);
        user.choose("more", {"Data table…"});
        QVERIFY(user.find("runTable") != nullptr);
        user.get<ui::Lab>().setLock("Predict first");
        QVERIFY(user.find("runTable") == nullptr);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, chooseOn(user, "stage", "Copy the picture"));
    }

    void itFollowsEditsInTheSandbox() {
        Maker maker;
        maker.pick("ball");
        maker.clickAt({0, 3});
        maker.catchUp();
        maker.choose("edit", {"Export the stage", "Data table…"});
        QCOMPARE(headingsOf(maker).size(), 7);
        maker.choose("edit", {"Delete"});
        maker.catchUp();
        QVERIFY(!headingsOf(maker).join(u' ').contains("Height"));
        waitForRows(maker, 1);
    }
};

WINDFALL_SUITE(DataTableTest)
#include "DataTableTest.moc"
