#include "tests/support/Suite.h"
#include "tests/ui/User.h"

#include <QTest>

#include <set>

using windfall::tests::User;

class PlaygroundWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aPresetReplacesEverySliderAndKeepsKeptRuns() {
        User user;
        user.click("playground apple");
        const double bounciness = user.experiment().reading("bounciness");
        user.set("bounciness", "0.11");
        user.click("step");
        user.click("keep");
        user.choose("settings", {"Moon"});
        user.waitUntil([&] { return user.experiment().reading("gravity") == 1.62; });
        QCOMPARE(user.experiment().reading("bounciness"), bounciness);
        QCOMPARE(user.text("clock"), "0.000 s");
        QVERIFY(user.get("keptRun").accessibleName().contains("9.81"));
    }

    void namedSettingsSurviveARestart() {
        User user;
        user.click("playground apple");
        user.set("gravity", "3.71");
        for (int i = 0; i < 2; ++i) {
            QVERIFY(!user.find("notice"));
            user.choose("settings", {"Save the sliders as…"});
            user.type("Mars & <b>dust</b>");
        }
        QVERIFY(user.find("notice") && user.find("settingsName"));
        user.press(Qt::Key_Escape);
        user.choose("settings", {"Rename", "Mars && <b>dust</b>"});
        user.type("Mars");
        user.choose("settings", {"Delete", "Mars"});
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.choose("settings", {"Mars"}));
        user.choose("settings", {"Bring back “Mars”"});

        user.relaunch();
        user.click("playground apple");
        QCOMPARE(user.experiment().reading("gravity"), 9.81);
        user.choose("settings", {"Mars"});
        QTRY_COMPARE(user.experiment().reading("gravity"), 3.71);
    }

    void aKeyRelaunchesTheBallAtRandom() {
        User user;
        user.click("playground room");
        user.set("gravity", "2");
        std::set<double> aims;
        for (int i = 0; i < 10; ++i) {
            user.press(Qt::Key_R);
            QTRY_VERIFY(user.experiment().snapshot().playing);
            QCOMPARE(user.experiment().reading("gravity"), 2.0);
            aims.insert(user.experiment().reading("aim"));
        }
        QVERIFY(aims.size() > 1);
    }
};

WINDFALL_SUITE(PlaygroundWindowTest)
#include "PlaygroundWindowTest.moc"
