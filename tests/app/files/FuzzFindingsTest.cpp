#include "app/files/InputError.h"
#include "app/files/JsonFile.h"
#include "tests/fuzz/Readers.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QTest>

using namespace windfall;

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private slots:
    /// A seed that is refused would leave the fuzzer outside the code that it is meant to try.
    void everySeedIsAccepted() {
        for (const tests::Reader& reader : tests::allReaders()) {
            const QByteArrayList seeds = reader.seeds();
            QVERIFY(!seeds.isEmpty());
            for (const QByteArray& seed : seeds) {
                try {
                    reader.read(seed);
                } catch (const app::InputError& error) {
                    QFAIL(qPrintable(reader.name + ": " + error.message()));
                }
            }
        }
    }

    /// Each is findings/READER/accepted-WHAT or findings/READER/refused-WHAT.
    void whatOnceBrokeAReaderNoLongerDoes_data() {
        QTest::addColumn<QString>("path");
        QDirIterator files(WINDFALL_SOURCE_DIR "/tests/fuzz/findings", QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            QTest::newRow(qPrintable(path.section(u'/', -2))) << path;
        }
    }

    void whatOnceBrokeAReaderNoLongerDoes() {
        QFETCH(const QString, path);
        const QFileInfo file(path);
        QCOMPARE(tests::readerNamed(file.dir().dirName()).accepts(app::readBytes(path)),
                 file.fileName().startsWith("accepted-"));
    }
};

WINDFALL_SUITE(FuzzFindingsTest)
#include "FuzzFindingsTest.moc"
