#include "app/lessons/TypedAnswer.h"

#include "tests/support/Suite.h"

#include <QTest>

#include <numbers>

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
        rows(3, "kg·m/s",
             {"3 Ns", "3 N s", "3 N·s", "3 kg m/s", "3 kgm/s", "3 kg m s^-1", "3 newton-seconds"});
        rows(1500, "J", {"1500 J", "1500j", "1.5 kJ", "1500 joules", "0.0015 MJ", "1500000 mJ", "1500 W s"});
        rows(2000, "W", {"2000 W", "2 kW", "2000 J/s", "2000 watts", "0.002 MW"});
        rows(40, "N/m", {"40 N/m", "0.4 N/cm", "40 Nm-1", "40 N m⁻¹", "40 newtons per metre"});
        rows(12, "N·m", {"12 N m", "12 Nm", "12 N-m", "12 newton metres", "1200 N cm"});
        rows(2 * std::numbers::pi, "rad/s", {"360 °/s", "60 rpm", "1 rev/s", "360 degrees per second"});
        rows(4, "rad/s", {"4 rad/s", "4 rad s^-1", "4 radians per second"});
        rows(2, "Hz", {"2 Hz", "2hz", "2 hertz", "2 s^-1", "2 per second"});
        rows(7900, "m/s", {"7.9 km/s", "7.9 kilometres per second"});
        rows(0.64, "%", {"64%", "64 %", "64 percent", "64 per cent"});
        rows(std::numbers::pi / 6, "°", {"30°", "30 °", "30º", "30 deg", "30 degrees"});
        rows(5400, "s", {"90 min", "90 mins", "90 minutes", "1.5 h", "1/16 day"});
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
        QVERIFY((parseUnit("W")->dimension == std::array{2, 1, -3, 0}));
        QVERIFY((parseUnit("N/m")->dimension == std::array{0, 1, -2, 0}));
        QVERIFY((parseUnit("rad/s")->dimension == std::array{0, 0, -1, 1}));
        QVERIFY((parseUnit("%")->dimension == std::array{0, 0, 0, 0}));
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
