#include "tests/support/Suite.h"
#include "tests/ui/User.h"

#include <QPushButton>
#include <QSpinBox>
#include <QTest>

using namespace windfall;
using tests::User;

namespace {

/// It hangs from y = 2 to 0, between x = −1 and 1.
constexpr const char* curtain = R"({"format": 1, "world": {"gravity": 0},
  "soft_bodies": [{"id": "cloth", "shape": "cloth", "columns": 10, "rows": 10, "y": 1, "pinned": "top", "linear_drag": 8}],
  "stage": {"view": {"left": -2, "right": 2, "bottom": -1, "top": 2.2},
            "readouts": [{"id": "torn", "label": "Torn", "value": "cloth.torn"}]}})";

QWidget& stageOf(User& user) {
    return *user.get<ui::StageView>().viewport();
}

void stroke(User& user, physics::Vec2 from, physics::Vec2 to) {
    const ui::Camera camera = user.picture().camera;
    user.drag(stageOf(user), camera.toScreen(from), camera.toScreen(to));
}

QRgb colourAt(User& user, physics::Vec2 place) {
    const QPoint point = user.picture().camera.toScreen(place).toPoint();
    return stageOf(user).grab().toImage().pixel(point);
}

void clickChip(User& user, const QString& text) {
    for (QPushButton* chip : user.window().findChildren<QPushButton*>("softButton")) {
        if (chip->text() == text) {
            QTest::mouseClick(chip, Qt::LeftButton);
        }
    }
    user.settle();
}

const physics::SoftFrame& firstSoftBody(User& user) {
    return user.experiment().snapshot().frame.softBodies.front();
}

} // namespace

class SoftPlaygroundTest : public QObject {
    Q_OBJECT

private slots:
    void ragdollsAreAddedWhileItRunsAndTurnToJelly() {
        User user;
        user.click("playground ragdolls");
        VERIFY_SHOWS(user.stageText(), "Fast solver");
        user.click("play");
        user.waitUntil([&] { return user.experiment().time() > 0.1; });
        const int run = user.experiment().snapshot().run;
        user.get<QSpinBox>("howMany").setValue(4);
        clickChip(user, "Ragdoll");
        clickChip(user, "Jelly");
        user.waitUntil([&] { return user.experiment().reading("stiffness") == 400; });
        QCOMPARE(firstSoftBody(user).points.size(), std::size_t{7} * 14);
        QCOMPARE(user.experiment().snapshot().run, run);

        user.choose("settings", {"Save the sliders as…"});
        user.type("Seven");
        clickChip(user, "Clear");
        user.waitUntil([&] { return firstSoftBody(user).points.empty(); });
        user.choose("settings", {"Seven"});
        user.waitUntil([&] { return firstSoftBody(user).points.size() == std::size_t{7} * 14; });
    }

    void aClothIsCutAndPinnedByPointer() {
        User user;
        user.openScene(curtain);
        user.click("softCut");
        stroke(user, {-1.5, 1}, {0, 1});
        QCOMPARE(user.experiment().reading("cloth.torn"), 5.0);
        user.click("softPin");
        stroke(user, {1, 0}, {1, 0});
        QCOMPARE(firstSoftBody(user).pins.back(), 99);
        stroke(user, {1, 0}, {1, 0});
        QCOMPARE(firstSoftBody(user).pins.size(), std::size_t{10});
    }

    void aClothIsSwishedByPointer() {
        User user;
        user.openScene(curtain);
        user.click("softSwish");
        const ui::Camera camera = user.picture().camera;
        QTest::mousePress(&stageOf(user), Qt::LeftButton, {}, camera.toScreen({0, 0.2}).toPoint());
        QTest::qWait(30);
        QTest::mouseMove(&stageOf(user), camera.toScreen({0.8, 0.2}).toPoint());
        user.waitUntil([&] { return firstSoftBody(user).position.x > 1e-3; });
    }

    void aClothIsPulledByKeysAlone() {
        User user;
        user.openScene(curtain);
        user.get("softGrab").setFocus();
        user.press(Qt::Key_Space);
        user.press(Qt::Key_Return);
        for (int press = 0; press < 3; ++press) {
            user.press(Qt::Key_Left);
        }
        user.waitUntil([&] { return firstSoftBody(user).position.x < -0.01; });
        user.press(Qt::Key_Escape);
        QVERIFY(user.find("softGrab"));
    }

    void theToolsComeBackAfterALockedStep() {
        User user;
        user.openLesson("points-and-sticks");
        for (int step = 1; step < 9; ++step) {
            user.press(Qt::Key_PageDown);
        }
        user.waitUntil([&] { return user.find("softCut") != nullptr; });
        for (int step = 9; step > 2; --step) {
            user.press(Qt::Key_PageUp);
        }
        QVERIFY(!user.find("softGrab"));
        user.press(Qt::Key_PageUp);
        user.waitUntil([&] { return user.find("softGrab") != nullptr; });
    }

    void theChipsRevealWhatIsInside() {
        User user;
        user.openScene(curtain);
        // The middle of a cell, and a point.
        const physics::Vec2 cell{0, 1};
        const physics::Vec2 point{1.0 / 9, 1 + 1.0 / 9};
        const QRgb sky = colourAt(user, {1.5, 1});
        const QRgb fabric = colourAt(user, cell);
        QVERIFY(fabric != sky);
        user.click("showTension");
        QVERIFY(colourAt(user, cell) != fabric && colourAt(user, cell) != sky);
        user.click("showConstraints");
        QCOMPARE(colourAt(user, cell), sky);
        user.click("showVertices");
        QCOMPARE(colourAt(user, point), ui::Theme::current().colour(app::ColourRole::Position).rgb());
    }
};

WINDFALL_SUITE(SoftPlaygroundTest)
#include "SoftPlaygroundTest.moc"
