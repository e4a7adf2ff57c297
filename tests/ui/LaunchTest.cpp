#include "tests/support/Paths.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QTest>

class LaunchTest : public QObject {
    Q_OBJECT

private slots:
    void badInputIsRefusedWithoutADisplay_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("words");
        QTest::newRow("file") << QStringList{"missing.windfall"} << "missing.windfall";
        QTest::newRow("lesson") << QStringList{"--lesson", "aple"} << "“apple”";
        QTest::newRow("language") << QStringList{"--language", "xx"} << "“xx”";
        QTest::newRow("option") << QStringList{"--fast"} << "fast";
        QTest::newRow("subcommand") << QStringList{"lesons"} << "“lessons”";
        QTest::newRow("render") << QStringList{"rendr"} << "“render”";
        QTest::newRow("import") << QStringList{"inport"} << "“import”";
        QTest::newRow("both") << QStringList{"a.windfall", "--lesson", "apple"} << "one lesson";
#ifdef Q_OS_LINUX
        QTest::newRow("display") << QStringList{"--present", "--lesson", "apple"} << "no display";
#endif
    }

    void badInputIsRefusedWithoutADisplay() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, words);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(WINDFALL_PROGRAM, arguments);
        QVERIFY(program.waitForFinished());
        const QString message = program.readAllStandardError();
        QCOMPARE(program.exitCode(), 2);
        QVERIFY2(message.contains(words), qPrintable(message));
        QCOMPARE(program.readAllStandardOutput(), "");
    }
};

WINDFALL_SUITE(LaunchTest)
#include "LaunchTest.moc"
