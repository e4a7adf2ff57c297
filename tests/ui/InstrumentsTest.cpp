#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"
#include "tests/ui/User.h"
#include "ui/charts/Plot.h"
#include "ui/stage/Arrow.h"

#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

/// The crate, under a push that gives it 2 m/s².
void openPushed(User& user) {
    user.openScene(pushedCrate);
    user.set("push", "100");
}

void dragHandle(User& user, std::size_t handle, physics::Vec2 to) {
    auto& stage = user.get<ui::StageView>();
    const ui::Camera camera = user.picture().camera;
    user.drag(*stage.viewport(), camera.toScreen(stage.tools().handles().at(handle).point),
              camera.toScreen(to));
}

} // namespace

class InstrumentsTest : public QObject {
    Q_OBJECT

private slots:
    void aSliderRedrawsThePaleFuture() {
        User user;
        user.openScene(pushedCrate);
        const auto& plot = user.get<ui::Plot>("velocity");
        QVERIFY(plot.palePoints(0).isEmpty());
        for (const double push : {50, 150}) {
            user.slide("push", push);
            user.waitUntil(
                [&] { return !plot.palePoints(0).isEmpty() && plot.palePoints(0).last().x() == 5; });
            COMPARE_NEAR(plot.palePoints(0).last().y(), 5 * push / 50, 1e-9);
        }
    }

    void aJumpIsDrawnUprightAtItsInstant() {
        User user;
        user.openScene(QByteArray(stickyCarts).replace("\"x\": 3", "\"x\": 3.123"));
        user.slide("timeline", 2);
        const QList<QPointF> points = user.get<ui::Plot>("velocity").solidPoints(0);
        QCOMPARE(points[1].x(), points[2].x());
        COMPARE_NEAR(points[1].x(), 2.123 / 2, 1e-8);
        COMPARE_NEAR(points[1].y() - points[2].y(), 1, 1e-9);
    }

    void theGraphsShareACursorAndAZoom() {
        User user;
        openPushed(user);
        auto& velocity = user.get<ui::Plot>("velocity");
        user.drag(*velocity.viewport(), velocity.graph().toScreen({1, 1}), velocity.graph().toScreen({3, 1}));
        QCOMPARE(user.text("clock"), "3.000 s");
        velocity.setFocus();
        user.press(Qt::Key_Plus);
        QCOMPARE(user.get<ui::Plot>("energy").graph().x.span(), 2.5);
        user.click("unzoom");
        QCOMPARE(velocity.graph().x.span(), 5.0);
    }

    void slopeAndAreaHaveValuesAndUnits() {
        User user;
        openPushed(user);
        user.slide("timeline", 3);
        const ui::Graph& graph = user.get<ui::Plot>("velocity").graph();
        QCOMPARE(ui::slopeText(graph, graph.spec.curves[0]), "Slope 2.00 m/s²");
        QCOMPARE(ui::areaText(graph, graph.spec.curves[0]), "Area 9.00 m");
    }

    void oneQuantityIsPlottedAgainstAnother() {
        User user;
        openPushed(user);
        user.choose("graphs", {"Plot another quantity", "Kinetic energy", "against Position across"});
        user.slide("timeline", 3);
        const QPointF last = user.get<ui::Plot>("world.kinetic\ncrate.x").solidPoints(0).last();
        COMPARE_NEAR(last.x(), 9, 1e-9);
        COMPARE_NEAR(last.y(), 100 * 9, 1e-6);
    }

    void keptRunsAreNamedByWhatDiffered() {
        User user;
        openPushed(user);
        for (int mass = 10; mass <= 70; mass += 10) {
            user.click("restart");
            user.set("mass", QString::number(mass));
            user.slide("timeline", 1);
            user.click("keep");
        }
        QCOMPARE(user.experiment().keptRuns().size(), 5U);
        QCOMPARE(user.get("keptRun").accessibleName(), "Forget 3: Mass 30 kg");
        user.click("keptRun");
        QCOMPARE(user.get("keptRun").accessibleName(), "Forget 4: Mass 40 kg");
    }

    void toolsMeasureTheScene() {
        User user;
        openPushed(user);
        user.choose("measure", {"Tape"});
        dragHandle(user, 0, {2, 0});
        dragHandle(user, 1, {5, 4});
        VERIFY_SHOWS(user.stageText(), "5.00 m");
        user.choose("measure", {"Tape"});

        user.choose("measure", {"Protractor"});
        dragHandle(user, 0, {2, 0});
        dragHandle(user, 1, {6, 0});
        dragHandle(user, 2, {6, 3});
        VERIFY_SHOWS(user.stageText(), "36.9°");
        user.choose("measure", {"Protractor"});

        user.choose("measure", {"Light gates"});
        dragHandle(user, 0, {2, 3});
        user.slide("timeline", 2);
        VERIFY_SHOWS(user.stageText(), "2.00 m: 1.414 s, 2.83 m/s");
    }

    void aBodyIsPickedUpByPointerAndThrownByKeys() {
        User user;
        user.openScene(pushedCrate);
        const ui::Camera camera = user.picture().camera;
        user.drag(*user.get<ui::StageView>().viewport(), camera.toScreen({0, 0.5}), camera.toScreen({2, 3}));
        COMPARE_NEAR(user.experiment().reading("crate.y"), 3, 1e-6);
        QVERIFY(!user.experiment().snapshot().playing);

        user.press(Qt::Key_G);
        user.press(Qt::Key_Up);
        QVERIFY(user.experiment().reading("crate.y") > 3.05);
        user.press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(user.experiment().snapshot().playing);
        QVERIFY(user.experiment().reading("crate.vx") < -1);
    }

    void arrowsShareAScaleAndHavePartners() {
        User user;
        openPushed(user);
        std::map<QString, double> lengths;
        for (const ui::Arrow& arrow : ui::arrowsOf(user.picture(), 1, ui::arrowLengths(user.picture()))) {
            lengths[arrow.text] = QLineF({}, arrow.vector).length();
        }
        COMPARE_NEAR(lengths.at("Weight 490.5 N") / lengths.at("Push 100.0 N"), 4.905, 1e-9);
        user.choose("show", {"Third-law pairs"});
        VERIFY_SHOWS(user.stageText(), "Pull on the planet 490.5 N");
    }

    void theViewFromABodyShowsRelativeVelocities() {
        User user;
        user.openScene(stickyCarts);
        user.choose("show", {"View from: a"});
        const QPointF before = user.picture().centreOf(0);
        user.slide("timeline", 0.5);
        COMPARE_NEAR(user.picture().centreOf(0).x(), before.x(), 1e-6);
        VERIFY_SHOWS(user.stageText(), "Velocity −2.00 m/s");
    }

    void onlyAnApproximateRunSaysSo() {
        User user;
        for (const bool fast : {false, true}) {
            user.openScene(
                QByteArray(stickyCarts)
                    .replace(R"("gravity": 0)", fast ? R"("solver": "fast")" : R"("solver": "exact")"));
            user.click("step");
            QCOMPARE(user.stageText().contains("This run is approximate"), fast);
        }
    }

    void aRunThatCannotGoOnSaysWhyInPlace() {
        User user;
        user.openScene(R"json({"format": 1, "bodies": [{"id": "ball", "shape": "point"}],
          "forces": [{"id": "odd", "body": "ball", "fx": "sqrt(1 - t)"}]})json");
        QVERIFY(!user.find("problem"));
        user.slide("timeline", 2);
        QVERIFY(user.text("problem").contains("odd"));
        user.click("restart");
        QVERIFY(!user.find("problem"));
    }
};

WINDFALL_SUITE(InstrumentsTest)
#include "InstrumentsTest.moc"
