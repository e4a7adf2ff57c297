#include "app/lessons/Profiles.h"

#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QTest>

using namespace windfall::app;
using namespace windfall::tests;

class ProfilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_guestFile = m_folder->filePath("profiles/default.json");
        QDir(m_folder->path()).mkdir("profiles");
    }

    void keepsPupilsApart() {
        Profiles profiles(m_guestFile);
        QCOMPARE(profiles.currentName(), QString());
        QCOMPARE(profiles.add("zed"), QString());
        profiles.current().markDone("apple", "z");
        QCOMPARE(Profiles(m_guestFile).currentName(), "zed");
        QCOMPARE(profiles.add("  Ada \n B "), QString());
        profiles.current().markDone("apple", "a");

        Profiles later(m_guestFile);
        QCOMPARE(later.names(), (QStringList{"Ada B", "zed"}));
        QCOMPARE(later.currentName(), QString());
        QVERIFY(!later.current().hasWork());
        later.switchTo("zed");
        QVERIFY(later.current().lesson("apple").step("z").done);
        QVERIFY(!later.current().lesson("apple").step("a").done);
    }

    void namesAreNeverPaths() {
        QStringList names{"../../out",   "a/b",
                          "..",          ".",
                          "CON",         "C:\\x",
                          "default",     "nul.json",
                          "<b>&",        "%1",
                          "李雷",        "سارة",
                          "👩‍🔬", QString("🚀").repeated(Profiles::longestName)};
        Profiles profiles(m_guestFile);
        for (const QString& name : names) {
            QCOMPARE(profiles.add(name), QString());
            QCOMPARE(profiles.notice(), QString());
        }
        QStringList found = Profiles(m_guestFile).names();
        found.sort();
        names.sort();
        QCOMPARE(found, names);
        QCOMPARE(files().size(), names.size());
        QCOMPARE(files().filter(QRegularExpression("/profiles/pupil-[0-9a-f]{32}\\.json$")), files());
    }

    void refusesNamesThatLookAlikeOrEmpty() {
        Profiles profiles(m_guestFile);
        QCOMPARE(profiles.add("Zoë"), QString());
        for (const char* same : {"ZOË", " zoe\u0308", "Ｚｏë", "Z\u200boë", "\u202eZoë"}) {
            QVERIFY2(profiles.add(same).contains("“Zoë” is here already"), same);
        }
        for (const QString& name : QStringList{"", " \t", "\u200b", "guest", QString(41, u'a')}) {
            QVERIFY2(!profiles.add(name).isEmpty(), qPrintable(name));
        }
        QCOMPARE(profiles.names(), QStringList{"Zoë"});
    }

    void renamesAndDeletes() {
        Profiles profiles(m_guestFile);
        profiles.guest().markDone("mass", "g");
        QCOMPARE(profiles.add("Ben"), QString());
        QCOMPARE(profiles.add("ada"), QString());
        profiles.current().markDone("apple", "a");
        QVERIFY(!profiles.renameCurrent("BEN").isEmpty());
        QCOMPARE(profiles.renameCurrent("Ada"), QString());
        profiles.switchTo("Ben");
        QCOMPARE(profiles.removeCurrent(), QString());
        QCOMPARE(profiles.currentName(), QString());

        Profiles later(m_guestFile);
        QCOMPARE(later.names(), QStringList{"Ada"});
        QVERIFY(later.current().lesson("apple").step("a").done && later.guest().hasWork());
        later.switchTo({});
        QCOMPARE(later.removeCurrent(), QString());
        QVERIFY(!later.guest().hasWork());
        QCOMPARE(files().size(), 1);
    }

    void aGuestsWorkCanBeClaimedAndReplacesNothing() {
        writeFile(m_guestFile, readBytes(WINDFALL_SOURCE_DIR "/tests/formats/progress-1.json"));
        Profiles profiles(m_guestFile);
        profiles.guest().markDone("apple", "by-guest");
        QCOMPARE(profiles.add("Ada"), QString());
        profiles.current().markDone("apple", "by-ada");
        profiles.current().takeFrom(profiles.guest());

        Profiles later(m_guestFile);
        QCOMPARE(later.current().lesson("sample").seed, 4000000000U);
        QCOMPARE(later.current().lesson("sample").step("work").response, "9,8 m/s²");
        QVERIFY(later.guest().lesson("sample").steps.empty());
        QVERIFY(later.current().lesson("apple").step("by-ada").done);
        QVERIFY(later.guest().lesson("apple").step("by-guest").done);
    }

    void theGuestKeepsWorkThatCouldNotBeSavedElsewhere() {
        ProgressStore guest(m_guestFile);
        guest.markDone("apple", "a");
        ProgressStore unsaved(m_guestFile + "/inside-a-file.json");
        unsaved.takeFrom(guest);
        QVERIFY(unsaved.hasWork() && ProgressStore(m_guestFile).hasWork());
    }

    void setsADamagedFileAsideAndKeepsTheOthers() {
        const QString cut = m_folder->filePath("profiles/pupil-1.json");
        const QString wrong = m_folder->filePath("profiles/pupil-2.json");
        const QByteArray wrongInside = R"({"format": 2, "name": "Ben", "seed": 1, "lessons": 7})";
        writeFile(cut, R"({"format": 2, "name": "Ada", )");
        writeFile(wrong, wrongInside);
        Profiles profiles(m_guestFile);
        QCOMPARE(profiles.currentName(), "Ben");
        QVERIFY(profiles.notice().contains("pupil-1.json.damaged"));
        QVERIFY(profiles.notice().contains("pupil-2.json.damaged"));
        QCOMPARE(readBytes(wrong + ".damaged"), wrongInside);
        QCOMPARE(Profiles(m_guestFile).names(), QStringList{"Ben"});
    }

    void tellsApartCopiedFilesOfOneName() {
        QCOMPARE(Profiles(m_guestFile).add("Ada"), QString());
        QFile::copy(files().front(), m_folder->filePath("profiles/pupil-copy.json"));
        QCOMPARE(Profiles(m_guestFile).names(), (QStringList{"Ada", "Ada 2"}));
    }

    void carriesOnWhereNothingCanBeSaved() {
        // A file where the folder should be stops even root from writing.
        writeFile(m_guestFile, "in the way");
        Profiles profiles(m_guestFile + "/default.json");
        QCOMPARE(profiles.add("Ada"), QString());
        profiles.current().markDone("apple", "a");
        QVERIFY(profiles.notice().contains("cannot be saved"));
        profiles.switchTo({});
        profiles.switchTo("Ada");
        QVERIFY(profiles.current().lesson("apple").step("a").done);
    }

private:
    [[nodiscard]] QStringList files() const {
        QStringList all;
        for (QDirIterator each(m_folder->path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            all << each.next();
        }
        return all;
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_guestFile;
};

WINDFALL_SUITE(ProfilesTest)
#include "ProfilesTest.moc"
