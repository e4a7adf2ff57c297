#include "app/lessons/TypedAnswer.h"

#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall::app;

class TypedAnswerTest : public QObject {
    Q_OBJECT

private slots:
    void readsNumbersAndUnits_data() {
        QTest::addColumn<double>("inSi");
        QTest::addColumn<QString>("unit");
        const auto rows = [](double inSi, const QString& unit, const QStringList& spellings) {
            for (const QString& typed : spellings) {
                QTest::newRow(typed.toUtf8().constData()) << inSi << unit;
            }
        };
        rows(9.8, "", {"9.8", "9,8", " 9.8 ", "+9.8", "9.8.", "a = 9.8", "≈9.8", "９．８", "9.800"});
        rows(-9.8, "", {"-9.8", "−9.8", "– 9,8", "v=-9.8"});
        rows(0.5, "", {"1/2", "1 / 2", ".5", ",5", "½", "0,500", "5e-1", "5 × 10⁻¹"});
        rows(1200, "",
             {"1.2e3", "1,2E+3", "1 200", "1\u00a0200", "1'200", "1.2x10^3", "1.2 × 10³", "1,200.0",
              "1.200,0"});
        rows(1200000, "", {"1,200,000"});
        rows(9.8, "m/s²",
             {"9.8 m/s^2", "9.8m/s²", "9,8 m/s2", "9.8 ms-2", "9.8 m s⁻²", "9.8 ms^-2", "9.8 m/s/s",
              "9.8 N/kg", "9.8 M/S^2", "9.8 metres per second squared", "9.8 meters per second per second",
              "980 cm/s²"});
        rows(10, "m/s", {"36 km/h", "36kph", "36 km per hour", "10 m/sec", "10 m·s^(-1)", "10 mps"});
        rows(4.4704, "m/s", {"10 mph"});
        rows(2500, "N", {"2.5 kN", "2500n", "2500 Newtons", "2500 kg m/s^2", "2500 kgms-2"});
        rows(0.25, "kg", {"250 g", "0.25 kgs", "1/4 kg"});
        rows(0.25, "s", {"250 ms", "0.25 seconds"});
        rows(3, "kg·m/s", {"3 Ns", "3 N s"});
    }

    void readsNumbersAndUnits() {
        QFETCH(double, inSi);
        QFETCH(QString, unit);
        const TypedAnswer answer = readTypedAnswer(QTest::currentDataTag(), QLocale("en_GB"));
        QCOMPARE(answer.problem, QString());
        QCOMPARE(answer.unit.has_value(), !unit.isEmpty());
        QCOMPARE(answer.number * answer.unit.value_or(Unit()).factor, inSi);
        QVERIFY(answer.unit.value_or(Unit()).dimension == parseUnit(unit)->dimension);
    }

    void knowsTheDimensionsOfUnits() {
        QVERIFY((parseUnit("m/s²")->dimension == std::array{1, 0, -2, 0}));
        QVERIFY((parseUnit("N")->dimension == std::array{1, 1, -2, 0}));
        QVERIFY(parseUnit("J")->dimension == parseUnit("Nm")->dimension);
    }

    void asksAboutAMarkBeforeThreeDigits() {
        QVERIFY(readTypedAnswer("1,200", QLocale("en_GB")).problem.contains("1200 or 1.200"));
        QVERIFY(readTypedAnswer("1.200 N", QLocale("de_DE")).problem.contains("1200 or 1,200"));
        QCOMPARE(readTypedAnswer("1,200", QLocale("de_DE")).number, 1.2);
    }

    void neverGuesses() {
        const QStringList unreadable{"",
                                     "fast",
                                     "1.2.3",
                                     "1,2,3",
                                     "3 4",
                                     "1 1/2",
                                     "1½",
                                     "2+2",
                                     "3²",
                                     "1/0",
                                     "1e999",
                                     "nan",
                                     "5 stone",
                                     "--5",
                                     "5 m/s^",
                                     "3 m left",
                                     QString(5000, u'9')};
        for (const QString& typed : unreadable) {
            QVERIFY2(!readTypedAnswer(typed).problem.isEmpty(), qPrintable(typed));
        }
    }
};

WINDFALL_SUITE(TypedAnswerTest)
#include "TypedAnswerTest.moc"
