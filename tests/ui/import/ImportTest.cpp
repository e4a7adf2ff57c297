#include "app/lessons/RichText.h"
#include "tests/support/Suite.h"
#include "tests/ui/User.h"
#include "ui/import/ImportView.h"
#include "ui/lessons/RichLabel.h"
#include "ui/lessons/boards/Board.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTableWidget>
#include <QTemporaryFile>
#include <QTest>

namespace windfall::tests {
namespace {

/// The preview alone, and what it hands over.
class Preview {
public:
    explicit Preview(const QString& cells) {
        QObject::connect(
            &view, &ui::ImportView::accepted,
            [this](const QString&, const std::vector<app::Series>& series) { accepted = series; });
        view.show();
        QApplication::clipboard()->setText(cells);
        QTest::keyClick(&view, Qt::Key_V, Qt::ControlModifier);
        wait();
    }

    template <typename Widget>
    Widget& get(const char* name) {
        const QList<Widget*> found = view.findChildren<Widget*>(QLatin1String(name));
        if (found.isEmpty()) {
            throw std::runtime_error(name);
        }
        return *found.last();
    }

    void click(const char* name) {
        get<QAbstractButton>(name).click();
        wait();
    }

    /// By typing its words, as with the keys alone.
    void choose(const char* name, const QString& words) {
        QTest::keyClicks(&get<QComboBox>(name), words);
        wait();
    }

    bool isReady() { return get<QPushButton>("useData").isEnabled(); }

    ui::ImportView view;
    std::vector<app::Series> accepted;

private:
    void wait() { QTRY_VERIFY_WITH_TIMEOUT(!view.isReading(), 60'000); }
};

void drop(QWidget& widget, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent entering({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropping({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &entering);
    QApplication::sendEvent(&widget, &dropping);
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void itAsksForUnitsAndHandsOverSi() {
        Preview preview("mass A\nt\tx\tv\n0,0\t50\t\n0,5\t75\t50\n");
        QVERIFY(preview.get<QWidget>("unitQuestion").isVisible() && !preview.isReady());
        QCOMPARE(preview.get<QLabel>("glimpse 1").text(), "50; 75 (2 in all)");
        preview.click("in cm");
        preview.click("use 2");
        preview.click("useData");
        const std::vector<app::Series> expected{
            {"mass A", "x", app::DataKind::Position, "m", "s", {0, 0.5}, {0.5, 0.75}},
            {"mass A", "v", app::DataKind::Velocity, "m/s", "s", {0.5}, {0.5}}};
        QVERIFY(preview.accepted == expected);
    }

    void theUserSaysWhichColumnIsWhat() {
        Preview preview("ball,tick\n4,0\n3,500\n");
        QVERIFY(!preview.isReady() &&
                preview.get<QLabel>("problem").text().startsWith("No column holds the time"));
        preview.choose("kind 1", "T");
        preview.choose("unit 1", "ms");
        preview.choose("kind 0", "P");
        preview.choose("unit 0", "k");
        preview.click("useData");
        QVERIFY((preview.accepted ==
                 std::vector<app::Series>{
                     {{}, "ball", app::DataKind::Position, "m", "s", {0, 0.5}, {4000, 3000}}}));
    }

    void whatIsAmbiguousIsAskedAndCanBeSettled() {
        Preview preview("t (s);x (m)\n1;950\n2;1,250\n3;<b>lost</b>\n");
        QVERIFY(!preview.isReady() &&
                preview.get<QLabel>("message").text().contains("line 3: “1,250” may be"));
        preview.choose("decimalMark", "P");
        QVERIFY(preview.get<QLabel>("message").text().contains("line 4: “<b>lost</b>”"));
        QCOMPARE(preview.get<QLabel>("message").textFormat(), Qt::PlainText);
        preview.click("skipUnreadable");
        preview.click("useData");
        QCOMPARE(preview.accepted.at(0).values, (std::vector<double>{950, 1250}));
    }

    void anEmptyClipboardGetsAMessage() {
        Preview preview("t,x\n0,1\n");
        QApplication::clipboard()->clear();
        preview.click("pasteCells");
        QVERIFY(preview.get<QLabel>("message").text().endsWith("There is nothing in it."));
    }

    void measuringGTakesThePupilsOwnFile() {
        // A fall with g = 9.4 m/s² from 180 cm, whose film starts 0.05 s after the release.
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write("Zeit (s);y (cm)\n");
        for (int frame = 0; frame < 16; ++frame) {
            const double time = frame / 30.0;
            file.write(QStringLiteral("%1;%2\n")
                           .arg(time)
                           .arg(180 - 470 * std::pow(time + 0.05, 2))
                           .replace(u'.', u',')
                           .toUtf8());
        }
        file.close();

        User user;
        user.openLesson("measure-g");
        for (int step = 0; step < 5; ++step) {
            user.press(Qt::Key_PageDown);
        }
        drop(user.get<ui::Board>(), file.fileName());
        QTRY_VERIFY(user.get("useData").isEnabled());
        user.click("useData");
        QVERIFY2(user.text("status").contains("points of your fall"), qPrintable(user.text("status")));
        user.click("primary");
        QVERIFY2(user.text("status").startsWith("Slope 4.7\u00a0m/s²"), qPrintable(user.text("status")));

        user.relaunch();
        user.openLesson("measure-g");
        QCOMPARE(user.text("ownData"), "Use the scene");
        QTest::keyClicks(&user.get("answer"), "9.4");
        user.click("primary");
        QStringList shown;
        for (const QLabel* label : user.window().findChildren<ui::RichLabel*>()) {
            shown << label->text();
        }
        QVERIFY2(shown.join(u' ').contains("Your own measurements give 9.4\u00a0m/s², and books give 9.81"),
                 qPrintable(shown.join(u' ')));
    }
};

WINDFALL_SUITE(ImportTest)

} // namespace windfall::tests

#include "ImportTest.moc"
