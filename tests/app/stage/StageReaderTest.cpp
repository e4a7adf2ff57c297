#include "app/stage/StageReader.h"
#include "app/files/InputError.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall::app;

namespace {

StageSpec stageOf(const QByteArray& stage) {
    return readStage(
        windfall::tests::sceneOf(R"({"format": 1, "bodies": [{"id": "floor", "shape": "plane", "y": -1},
        {"id": "ball", "label": "Ball", "shape": "circle", "radius": 0.1}], "stage": )" +
                                 stage + "}"));
}

} // namespace

class StageReaderTest : public QObject {
    Q_OBJECT

private slots:
    void allMayBeLeftOut() {
        const StageSpec stage = stageOf("{}");
        QCOMPARE(stage.places.back().ground, Ground::Grass);
        QCOMPARE(stage.groundLevel, -1.0);
        QVERIFY(stage.body("ball")->arrows && !stage.body("floor")->arrows);
        QCOMPARE(stage.body("ball")->label, "Ball");
        QCOMPARE(stage.graph("velocity")->curves.front().value, "ball.vx");
    }

    void aFaultNamesItsFilePlaceAndCause_data() {
        QTest::addColumn<QString>("stage");
        QTest::addColumn<QStringList>("words");
        QTest::newRow("key") << R"({"rular": "x"})" << QStringList{"rular", "ruler"};
        QTest::newRow("body") << R"({"bodies": {"bal": {}}})" << QStringList{"stage.bodies", "“ball”"};
        QTest::newRow("art") << R"({"bodies": {"ball": {"art": "aple"}}})" << QStringList{"art", "“apple”"};
        QTest::newRow("formula") << R"({"zones": [{"from": "ball.xx", "to": 1}]})"
                                 << QStringList{"from", "“ball.x”"};
        QTest::newRow("view") << R"({"view": {"left": 1, "right": 1, "bottom": 0, "top": 1}})"
                              << QStringList{"stage.view", "less"};
        QTest::newRow("size") << R"({"props": [{"art": "tree"}]})" << QStringList{"props", "width"};
        QTest::newRow("against")
            << R"({"graphs": [{"id": "g", "title": "G", "against": {"title": "X", "value": "bal.x"},
            "curves": [{"colour": "net", "value": "ball.y"}]}]})"
            << QStringList{"against", "“ball.x”"};
        QTest::newRow("link") << R"({"links": {"ball": {}}})" << QStringList{"stage.links", "no link"};
        QTest::newRow("seconds") << R"({"seconds": 0})" << QStringList{"stage.seconds"};
    }

    void aFaultNamesItsFilePlaceAndCause() {
        QFETCH(QString, stage);
        QFETCH(QStringList, words);
        try {
            stageOf(stage.toUtf8());
            QFAIL("It was accepted.");
        } catch (const InputError& error) {
            for (const QString& word : words << "test.windfall") {
                QVERIFY2(error.message().contains(word), error.what());
            }
        }
    }
};

WINDFALL_SUITE(StageReaderTest)
#include "StageReaderTest.moc"
