#include "app/lessons/SharedFile.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"
#include "tests/ui/export/Pictures.h"
#include "tests/ui/paper/Pdf.h"
#include "ui/theme/Theme.h"

#include <QDir>
#include <QProcess>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;
using app::ColourRole;

namespace {

/// A ball thrown from (1, 6) at (5, 4) m/s. Two posts 12 m apart, and two level curves, give the pictures'
/// scales.
constexpr const char* thrown = R"json({"format": 1,
  "bodies": [{"id": "ball", "label": "<b>Ball & co", "shape": "circle", "radius": 0.8, "x": 1, "y": 6, "vx": 5, "vy": 4},
             {"id": "left", "shape": "circle", "radius": 0.5, "x": 0, "y": 0, "fixed": true},
             {"id": "right", "shape": "circle", "radius": 0.5, "x": 12, "y": 0, "fixed": true}],
  "stage": {"view": {"left": -1, "right": 13, "bottom": -1, "top": 10}, "follow": [], "seconds": 1.2,
    "bodies": {"ball": {"colour": "acceleration"}, "left": {"colour": "friction"}, "right": {"colour": "applied"}},
    "graphs": [{"id": "height", "title": "Height of <b>it & co", "unit": "m", "max": 10, "curves": [
      {"label": "Low", "colour": "friction", "value": "1"}, {"label": "High", "colour": "applied", "value": "9"},
      {"label": "Ball", "colour": "acceleration", "value": "ball.y"}]}]}})json";

QColor colourOf(ColourRole role) {
    return ui::Theme(ui::Theme::Mode::Light).colour(role);
}

/// Of a body that is drawn plainly.
QPointF centreOf(const QImage& image, ColourRole role, const QRect& area) {
    return boxOfColour(image, ui::Theme(ui::Theme::Mode::Light).pale(colourOf(role), 0.4F), area).center();
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        QString out;
        QString errors;
    };

    QTemporaryDir m_folder;

    [[nodiscard]] Outcome render(const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(m_folder.path());
        program.start(WINDFALL_PROGRAM, QStringList{"render"} + arguments);
        if (!program.waitForFinished(120'000) || program.exitStatus() != QProcess::NormalExit) {
            throw std::runtime_error("The program did not end by itself.");
        }
        return {program.exitCode(), program.readAllStandardOutput(), program.readAllStandardError()};
    }

    /// Gives the picture's path.
    [[nodiscard]] QString draw(const QString& picture, const QStringList& arguments) const {
        const Outcome outcome = render(arguments + QStringList{"--out", picture});
        if (outcome.status != 0 || !outcome.out.isEmpty() ||
            !(outcome.errors.isEmpty() || outcome.errors.startsWith("approximate: "))) {
            throw std::runtime_error((outcome.out + outcome.errors).toStdString());
        }
        return m_folder.filePath(picture);
    }

    static void addFormats() {
        QTest::addColumn<QString>("picture");
        for (const char* name : {"a.png", "a.svg", "a.pdf"}) {
            QTest::newRow(name) << name;
        }
    }

private slots:
    void initTestCase() {
        app::saveBytes(m_folder.filePath("thrown.windfall"), thrown);
        app::saveBytes(m_folder.filePath("broken.windfall"), "{\"format\": 1,");
        QVERIFY(QDir(m_folder.path()).mkdir("folder.png"));
    }

    void theBallIsWhereItMustBe_data() { addFormats(); }
    void theBallIsWhereItMustBe() {
        QFETCH(QString, picture);
        const QImage image =
            pictureIn(draw(picture, {"thrown.windfall", "--at", "1.137", "--set", "world.gravity=8"}));
        QCOMPARE(image.size(), QSize(1280, 720));
        const QRect stage(0, 0, 820, 720);
        const QPointF origin = centreOf(image, ColourRole::Friction, stage);
        const double scale = (centreOf(image, ColourRole::Applied, stage).x() - origin.x()) / 12;
        const QPointF ball = (centreOf(image, ColourRole::Acceleration, stage) - origin) / scale;
        const double t = 1.137;
        COMPARE_NEAR(ball.x(), 1 + 5 * t, 0.03);
        COMPARE_NEAR(-ball.y(), 6 + 4 * t - 4 * t * t, 0.03);
    }

    void theCurveIsAParabola_data() { addFormats(); }
    void theCurveIsAParabola() {
        QFETCH(QString, picture);
        const QImage image = pictureIn(
            draw(picture, {"thrown.windfall", "--at", "1.2", "--show", "height", "--size", "1000x600"}));
        const QRect plot(0, 70, 1000, 530);
        // Less its round end on the left, and its marker on the right.
        const QRectF time = boxOfColour(image, colourOf(ColourRole::Friction), plot).adjusted(2, 0, -4, 0);
        for (const double share : {0.02, 0.3, 0.5, 0.7, 0.97}) {
            const QRect slice(qRound(time.left() + share * time.width()), plot.top(), 1, plot.height());
            const auto level = [&](ColourRole role) {
                return boxOfColour(image, colourOf(role), slice).center().y();
            };
            const double low = level(ColourRole::Friction);
            const double t = 1.2 * share;
            COMPARE_NEAR(1 + 8 * (level(ColourRole::Acceleration) - low) / (level(ColourRole::Applied) - low),
                         6 + 4 * t - 4.905 * t * t, 0.04);
        }
    }

    void vectorsHaveTextAndNoBitmaps() {
        for (const char* picture : {"b.svg", "b.pdf"}) {
            const QString path = draw(picture, {"thrown.windfall", "--at", "1"});
            QVERIFY(!hasBitmaps(path));
            // A title, the height in the legend, an arrow's label and a mark on the ruler.
            for (const char* words : {"Height of <b>it & co (m)", "5.10", "Weight 9.81 N", "12 m"}) {
                QVERIFY2(textIn(path).contains(squeezed(words)), qPrintable(textIn(path)));
            }
        }
    }

    void artworkIsTheSameInEveryFormat_data() {
        QTest::addColumn<QString>("scene");
        QTest::newRow("scenery and a crate") << "ramp";
        QTest::newRow("cloth") << "cloth";
    }
    void artworkIsTheSameInEveryFormat() {
        QFETCH(QString, scene);
        const QStringList arguments{WINDFALL_SOURCE_DIR "/resources/scenes/" + scene + ".windfall", "--at",
                                    "0.5", "--size", "960x540"};
        const QImage png = pictureIn(draw("c.png", arguments));
        for (const char* picture : {"c.svg", "c.pdf"}) {
            const QString path = draw(picture, arguments);
            QVERIFY(!hasBitmaps(path));
            COMPARE_NEAR(differenceOf(png, pictureIn(path)), 0, 0.005);
        }
    }

    void aLateInstantHasTheWholeRunOnItsAxis() {
        const QString text = textIn(draw("d.svg", {"thrown.windfall", "--at", "90", "--show", "height"}));
        QVERIFY2(text.contains("−39365") && text.contains("0510") && text.contains("100s"), qPrintable(text));
    }

    void savedMeasurementsAreDrawn() {
        const QByteArray scene =
            QByteArray(thrown).replace(R"("stage":)", R"("measurements": [{"name": "Video",
            "kind": "position", "quantity": "ball.y", "times": [0.2, 0.4], "values": [3, 3]}], "stage":)");
        app::saveBytes(
            m_folder.filePath("measured.windfall"),
            QByteArray(scene).replace(R"("Low", "colour": "friction")", R"("Low", "colour": "velocity")"));
        const QString path =
            draw("f.svg", {"measured.windfall", "--at", "1.2", "--show", "height", "--size", "1000x600"});
        QVERIFY(textIn(path).contains("Video"));
        const QImage image = pictureIn(path);
        const QRect plot(0, 85, 1000, 515);
        const QRectF low = boxOfColour(image, colourOf(ColourRole::Velocity), plot);
        const QRectF high = boxOfColour(image, colourOf(ColourRole::Applied), plot);
        const QRectF points = boxOfColour(image, colourOf(ColourRole::Friction), plot);
        COMPARE_NEAR(1 + 8 * (points.center().y() - low.center().y()) /
                             (high.center().y() - low.center().y()),
                     3, 0.05);
        COMPARE_NEAR(1.2 * (points.center().x() - low.left()) / low.width(), 0.3, 0.01);
    }

    void aPngCanBeFiner() {
        const QStringList arguments{"thrown.windfall", "--at", "0",      "--size", "300x200",
                                    "--scale",         "2",    "--show", "stage"};
        QCOMPARE(pictureIn(draw("e.PNG", arguments)).size(), QSize(600, 400));
    }

    void badInputIsRefused_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("words");
        const QString good = "thrown.windfall --at 1 --out no.png ";
        QTest::newRow("no file") << "--at 1 --out no.png" << "one scene file";
        QTest::newRow("missing") << "none.windfall --at 1 --out no.png" << "none.windfall: ";
        QTest::newRow("broken") << "broken.windfall --at 1 --out no.png" << "broken.windfall: ";
        QTest::newRow("no time") << "thrown.windfall --out no.png" << "thrown.windfall: --at: ";
        QTest::newRow("bad time") << good + "--at nan" << "--at: “nan”";
        QTest::newRow("no picture") << "thrown.windfall --at 1" << "--out: ";
        QTest::newRow("format") << good + "--out no.jpg" << "--out: “no.jpg”";
        QTest::newRow("folder") << good + "--out none/no.png" << "no folder “none”";
        QTest::newRow("unwritable") << good + "--out folder.png" << "folder.png: The file cannot be saved";
        QTest::newRow("setting") << good + "--set ball.mas=2" << "ball.mass";
        QTest::newRow("size") << good + "--size 99999x720" << "--size: “99999x720”";
        QTest::newRow("too small") << good + "--size 300x300" << "Try 480x300";
        QTest::newRow("scale") << good + "--scale 0" << "--scale: “0”";
        QTest::newRow("part") << good + "--show hight" << "Did you mean “height”";
    }
    void badInputIsRefused() {
        QFETCH(QString, arguments);
        QFETCH(QString, words);
        const Outcome outcome = render(arguments.split(u' '));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.errors.contains(words), qPrintable(outcome.errors));
        QVERIFY(!QFile::exists(m_folder.filePath("no.png")));
    }
};

WINDFALL_SUITE(RenderTest)
#include "RenderTest.moc"
