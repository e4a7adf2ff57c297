#include "app/stage/Figures.h"
#include "app/stage/ForceFigures.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace windfall::app;

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English)); }
    void cleanup() { init(); }

    void thereIsNoMinusZero() {
        QCOMPARE(fixedFigure(-0.004, 2), "0.00");
        QCOMPARE(liveFigure(-0.004), "0.00");
        QCOMPARE(steadyFigure(-0.004, 10), "0.00");
        QCOMPARE(shortFigure(-0.0), "0");
        QCOMPARE(shortFigure(multiplesOf(0.1, -0.05, 0.05).front()), "0");
    }

    void thereAreEnoughDigitsForACheckByHand() {
        const double flight = std::sqrt(2 * 1.2 / 9.81);
        QCOMPARE(clockFigure(flight), "0.495");
        QCOMPARE(steadyFigure(20 * flight, 10), "9.89");
        QCOMPARE(liveFigure(-3), "−3.00");
        QCOMPARE(fixedFigure(4.905, 2), "4.91");
        QCOMPARE(shortFigure(0.1 * 3), "0.3");
        QCOMPARE(shortFigure(5.972e24), "5.972×10²⁴");
    }

    void figuresFollowTheLocale() {
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(fixedFigure(-1234.5, 1), "−1234,5");
    }

    void typedFiguresAreRead() {
        for (const char* text : {"-2.5", "−2,5", " -2.5 m/s ", "-2.5m/s", "-25e-1"}) {
            QCOMPARE(readFigure(text, "m/s"), std::optional(-2.5));
        }
        for (const char* text : {"", "fast", "nan", "inf", "1.2.3", "3 km/h"}) {
            QVERIFY(!readFigure(text, "m/s"));
        }
    }

    void forcesThatNearlyCancelShowTheirDifference() {
        ForceFigures figures = forceFigures({{89.4, 0}, {-71.6, 0}});
        QCOMPARE(figures.forces << figures.net, QStringList({"89.4", "71.6", "17.8"}));
        figures = forceFigures({{50, 0}, {-50.4, 0}, {0, 490.5}, {0, -490.5}});
        QCOMPARE(figures.forces << figures.net, QStringList({"50.0", "50.4", "490.5", "490.5", "0.4"}));
        QCOMPARE(forceFigures({{40, 0}, {-40 + 1e-11, 0}}).net, "0");
    }

    void forcesAlongALineAddUpAsShown() {
        QRandomGenerator random(1);
        for (int i = 0; i < 500; ++i) {
            const double scale = std::pow(10, random.bounded(5));
            const ForceFigures figures = forceFigures(
                {{random.bounded(scale), 0}, {random.bounded(scale), 0}, {-random.bounded(scale), 0}});
            const double sum =
                figures.forces[0].toDouble() + figures.forces[1].toDouble() - figures.forces[2].toDouble();
            QVERIFY(std::abs(std::abs(sum) - figures.net.toDouble()) < 1e-9);
            QVERIFY(figures.net.toDouble() > 0);
        }
    }
};

WINDFALL_SUITE(FiguresTest)
#include "FiguresTest.moc"
