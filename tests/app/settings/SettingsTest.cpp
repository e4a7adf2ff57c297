#include "app/settings/SettingsStore.h"

#include "app/files/SceneFile.h"
#include "physics/run/Simulation.h"
#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall;
using namespace windfall::app;

class SettingsTest : public QObject {
    Q_OBJECT

    using List = std::vector<NamedSettings>;

private slots:
    void cleanup() { QFile::remove(m_path); }

    void savesRenamesAndDeletesForGood() {
        const Settings exact{{"gravity", 0.1 + 0.2}, {"wind", -1e-300}};
        SettingsStore store(m_path);
        QCOMPARE(store.save("room", {"  <b>../Mars\t1 ", exact}), "");
        QCOMPARE(store.save("room", {"Calm", {}}), "");
        QCOMPARE(store.save("room", {"Gone", {}}), "");
        QCOMPARE(store.save("ramp", {"Calm", {{"slope", 2}}}), "");
        QCOMPARE(store.rename("room", "Calm", "CALM"), "");
        store.remove("room", "gone");

        const SettingsStore later(m_path);
        QVERIFY((later.saved("room") == List{{"<b>../Mars 1", exact}, {"CALM", {}}}));
        QVERIFY((later.saved("ramp") == List{{"Calm", {{"slope", 2}}}}));
        QVERIFY(later.saved("orbit").empty());
    }

    void settingsThatLostTheirNameCanStillBePicked() {
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(R"({"format": 1, "settings": [{"scene": "room", "name": " ", "set": {"wind": 2}}]})");
        file.close();
        QVERIFY((SettingsStore(m_path).saved("room") == List{{"Unnamed", {{"wind", 2}}}}));
    }

    void refusesAndLosesNothing() {
        SettingsStore store(m_path);
        const List kept{{"Café", {{"a", 1}}}, {"Ice", {{"a", 2}}}};
        for (const NamedSettings& settings : kept) {
            QCOMPARE(store.save("room", settings), "");
        }
        QVERIFY(store.save("room", {" CAFE\u0301", {}}).contains("taken"));
        QVERIFY(store.rename("room", "Ice", "café").contains("taken"));
        QVERIFY(store.rename("room", "Snow", "Sleet").contains("Snow"));
        QVERIFY(store.save("room", {" ", {}}).contains("Type a name"));
        QVERIFY(store.save("room", {QString(61, u'x'), {}}).contains("60"));
        QVERIFY(store.save("room", {"Odd", {{"a", std::nan("")}}}).contains("no value"));
        QVERIFY(SettingsStore(m_path).saved("room") == kept);
    }

    void hasALimit() {
        Json entries = Json::array();
        for (int i = 0; i < 200; ++i) {
            entries.push_back({{"scene", "room"}, {"name", std::to_string(i)}});
        }
        tests::writeFile(m_path,
                         QByteArray::fromStdString(Json{{"format", 1}, {"settings", entries}}.dump()));
        SettingsStore store(m_path);
        QVERIFY(store.save("room", {"One more", {}}).contains("200"));
        QCOMPARE(store.save("ramp", {"One more", {}}), "");
    }

    void twoCopiesKeepEachOthersSettings() {
        SettingsStore one(m_path);
        SettingsStore other(m_path);
        QCOMPARE(one.save("room", {"A", {}}), "");
        QVERIFY(other.save("room", {"A", {}}).contains("taken"));
        QCOMPARE(other.save("room", {"B", {}}), "");
        QCOMPARE(SettingsStore(m_path).saved("room").size(), 2);
    }

    void opensFormatOne() {
        tests::writeFile(m_path, readBytes(WINDFALL_SOURCE_DIR "/tests/formats/settings-1.json"));
        QVERIFY(
            (SettingsStore(m_path).saved("room") == List{{"Stürmisch", {{"gravity", 1.62}, {"wind", -10}}}}));
    }

    void setsADamagedFileAside() {
        const QByteArray damaged = R"({"format": 1, "settings": [{"scene": "room", "name": 3}]})";
        tests::writeFile(m_path, damaged);
        QVERIFY(SettingsStore(m_path).notice().contains("damaged"));
        QCOMPARE(readBytes(m_path + ".damaged"), damaged);
    }

    void fitsOldValuesToTodaysScene() {
        const physics::Scene room = readSceneFile(":/scenes/room.windfall").scene;
        const physics::Simulation run(withSavedValues(room, {{"gravity", 99}, {"wind", 3}, {"removed", 1}}));
        QCOMPARE(run.read("world.gravity"), 25.0);
        QCOMPARE(run.read("world.wind_x"), 3.0);
        QCOMPARE(run.read("bounciness"), 0.8);
    }

private:
    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("settings.json");
};

WINDFALL_SUITE(SettingsTest)
#include "SettingsTest.moc"
