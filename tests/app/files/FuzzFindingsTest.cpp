#include "app/files/InputError.h"
#include "tests/fuzz/Readers.h"
#include "tests/support/Suite.h"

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
};

WINDFALL_SUITE(FuzzFindingsTest)
#include "FuzzFindingsTest.moc"
