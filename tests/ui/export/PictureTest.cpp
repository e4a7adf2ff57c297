#include "app/lessons/SharedFile.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"
#include "tests/ui/compare/Measurer.h"
#include "tests/ui/export/Exporting.h"
#include "tests/ui/export/Pictures.h"
#include "tests/ui/paper/Pdf.h"
#include "ui/export/Still.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMenu>
#include <QPainter>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void aGraphIsSavedAsItIsShown() {
        User user;
        user.openScene(pushedCrate);
        user.set("push", "100");
        user.slide("timeline", 3);
        user.click("slope");
        user.click("area");
        const QImage shown = user.get("velocity").parentWidget()->grab().toImage();
        const QTemporaryDir folder;
        for (const QString suffix : {"png", "svg", "pdf"}) {
            chooseOn(user, "velocity", "Save as " + suffix.toUpper() + "…");
            const QString path = saveIn(user, folder.path(), "receipt");
            QCOMPARE(user.text("receipt"), "Saved as scene - Velocity of crate." + suffix);
            COMPARE_NEAR(differenceOf(shown, pictureIn(path)), 0, 0.01);
            if (suffix != u"png") {
                QVERIFY(!hasBitmaps(path));
                for (const char* words : {"Slope 2.00 m/s²", "Area 9.00 m", "Across", "6.00"}) {
                    QVERIFY2(textIn(path).contains(squeezed(words)), qPrintable(textIn(path)));
                }
            }
        }
    }

    void theStageAndTheBarsAreCopied() {
        User user;
        user.openScene(shot);
        user.slide("timeline", 1);
        user.choose("graphs", {"Energy bars"});
        chooseOn(user, "energy-bars", "Copy the picture");
        const QImage bars = user.get("energy-bars").parentWidget()->grab().toImage();
        QCOMPARE(QApplication::clipboard()->image().size(), 3 * bars.size());
        COMPARE_NEAR(differenceOf(bars, QApplication::clipboard()->image()), 0, 0.01);

        user.choose("more", {"Picture of", "Stage", "Copy the picture"});
        const QImage stage = QApplication::clipboard()->image();
        const ui::Theme theme = ui::Theme::current();
        const QPointF ball =
            boxOfColour(stage, theme.pale(theme.colour(ui::Ink::Accent), 0.4F), stage.rect()).center();
        const QPointF expected = user.picture().camera.toScreen({10, 10 * std::sqrt(3) - 4.905});
        COMPARE_NEAR(QLineF(ball / 3, expected).length(), 0, 2);
    }

    void aFitIsSavedWithItsResiduals() {
        Measurer user;
        user.startWith(tableOf("y (m)", 0.9, 11, {[](double t) { return 4.905 * t * t; }}, 0.01), "fall");
        user.click("fitCurve");
        user.waitUntil([&] { return user.find("residualPlot") != nullptr; });
        user.settle();
        const QImage shown = user.get("dataPlot").parentWidget()->grab().toImage();
        user.get("dataPlot").setFocus();
        user.press(Qt::Key_F10, Qt::ShiftModifier);
        chooseIn(user, user.get<QMenu>("exportMenu"), {"Save as SVG…"});
        const QTemporaryDir folder;
        const QString path = saveIn(user, folder.path(), "receipt");
        QVERIFY(user.text("receipt").startsWith("Saved as"));
        QVERIFY2(textIn(path).contains("Residuals"), qPrintable(textIn(path)));
        QVERIFY(!hasBitmaps(path));
        COMPARE_NEAR(differenceOf(shown, pictureIn(path)), 0, 0.005);
        chooseOn(user, "residualPlot", "Copy the picture");
        QCOMPARE(QApplication::clipboard()->image().size(), 3 * shown.size());
    }

    void aTitleMakesOneSafeName() {
        User user;
        user.openScene(QByteArray(freeFall).replace("\"shape\"", R"("label": "../..\\x:*?", "shape")"));
        const QTemporaryDir folder;
        chooseOn(user, "velocity", "Save as SVG…");
        saveIn(user, folder.path(), "receipt");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"scene - Velocity of x.svg"});
    }

    void nothingIsReplacedUnaskedAndFailureIsToldInPlace() {
        User user;
        user.openScene(freeFall);
        const QTemporaryDir folder;
        app::saveBytes(folder.filePath("run 1.5.png"), "old");
        chooseOn(user, "stage", "Save as PNG…");
        saveIn(user, folder.path(), "receipt", "run 1.5");
        QCOMPARE(user.text("receipt"), "Nothing was saved, since run 1.5.png is there already.");
        QCOMPARE(bytesOf(folder.filePath("run 1.5.png")), "old");

        user.choose("more", {"Picture of", "Stage and graphs", "Save as PDF…"});
        saveIn(user, folder.filePath("none"), "receipt");
        QVERIFY(user.text("receipt").contains("cannot be saved"));
        user.click("closeReceipt");
        QVERIFY(user.find("receipt") == nullptr);
    }

    void anSvgKeepsEachClipForAsLongAsThePainterDoes() {
        const ui::Still still{"Clips", {100, 100}, [](QPainter& painter) {
                                  const QRect all(-500, -500, 1000, 1000);
                                  painter.fillRect(all, Qt::white);
                                  painter.translate(10, 10);
                                  painter.setClipRect(0, 0, 40, 80);
                                  painter.save();
                                  painter.scale(2, 2);
                                  painter.setClipRect(QRectF(2.5, 5, 100, 10), Qt::IntersectClip);
                                  painter.fillRect(all, Qt::red);
                                  painter.restore();
                                  painter.fillRect(-500, 50, 1000, 500, Qt::blue);
                                  painter.setClipping(false);
                                  painter.fillRect(60, 0, 10, 10, Qt::green);
                              }};
        const QTemporaryDir folder;
        app::saveBytes(folder.filePath("a.svg"), ui::fileOf(still, ui::PictureFormat::Svg, 1));
        const QImage image = pictureIn(folder.filePath("a.svg"));
        QCOMPARE(boxOfColour(image, Qt::red, image.rect()), QRectF(15, 20, 35, 20));
        QCOMPARE(boxOfColour(image, Qt::blue, image.rect()), QRectF(10, 60, 40, 30));
        QCOMPARE(boxOfColour(image, Qt::green, image.rect()), QRectF(70, 10, 10, 10));
    }
};

WINDFALL_SUITE(PictureTest)
#include "PictureTest.moc"
