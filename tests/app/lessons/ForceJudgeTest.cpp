#include "app/lessons/judges/ForceJudge.h"

#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace windfall::app;
using namespace windfall::physics;

namespace {

/// The forces on a block of weight 10 N that slides down a 30° slope to the left, held back by 2.5 N.
constexpr QStringView onSlope = u"weight 0 -10;normal -4.330127 7.5;friction 2.165064 1.25";
constexpr Vec2 downTheSlope{-1.732, -1};

/// As a hand draws them: at any scale, each up to 12° and 4% out, and in another order.
std::vector<NamedForce> byHand(const QString& text, quint32 seed) {
    QRandomGenerator random(seed);
    const double scale = 0.01 + random.bounded(1.0);
    std::vector<NamedForce> arrows = forcesFromText(text);
    for (NamedForce& arrow : arrows) {
        const double turn = (random.bounded(24.0) - 12) * radiansPerDegree;
        arrow.vector = scale * (0.96 + random.bounded(0.08)) * rotated(arrow.vector, heading(turn));
    }
    std::shuffle(arrows.begin(), arrows.end(), random);
    return forcesFromText(toText(arrows));
}

} // namespace

class ForceJudgeTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheFirstFault_data() {
        QTest::addColumn<QString>("truth");
        QTest::addColumn<QString>("drawn");
        QTest::addColumn<QString>("fault");
        const QString slope = onSlope.toString();
        const auto row = [](const char* name, const QString& truth, const QString& drawn,
                            const QString& fault = {}) { QTest::newRow(name) << truth << drawn << fault; };
        row("right", slope, slope);
        row("roughly in proportion", slope, "weight 0 -10;normal -3 5.2;friction 2.6 1.5");
        row("nothing acts", "", "none");
        row("two ropes", "tension 5 0;tension -9 0", "tension -9 0;tension 4 0");
        row("two legs as one", "weight 0 -10;normal 0 4;normal 0 6", "weight 0 -10;normal 0 10");
        row("a spring's tension", "weight 0 -10;spring 0 10", "weight 0 -10;tension 0 10");
        row("a slight force left out", "weight 0 -10;drag 0 0.2", "weight 0 -10");
        row("a slight force drawn in", "weight 0 -10;drag 0 0.2", "weight 0 -10;drag 0 2");

        row("force of motion", slope, slope + ";motion -3 -2", "motion motion");
        row("a push along the motion", slope, slope + ";applied -1.732 -1", "motion applied");
        row("another push", slope, slope + ";applied 0 3", "extra applied");
        row("extra", slope, slope + ";tension 3 2", "extra tension");
        row("missing", slope, "weight 0 -10;friction 2.2 1.25", "missing normal");
        row("nothing drawn", "weight 0 -10", "none", "missing weight");
        row("one rope of two", "tension 5 0;tension -9 0", "tension -9 0", "missing tension");
        row("friction reversed", slope, "weight 0 -10;normal -4.3 7.5;friction -2.2 -1.25",
            "direction friction");
        row("normal force upright", "weight 0 -10;normal -5 5", "weight 0 -10;normal 0 7",
            "direction normal");
        row("normal force above the weight", slope, "weight 0 -10;normal -5.5 9.5;friction 2.6 1.5",
            "too-long normal");
        row("equal forces unequal", "weight 0 -10;drag 0 10", "weight 0 -10;drag 0 7", "too-short drag");
        row("far too small", "weight 0 -10;normal 0 8", "weight 0 -10;normal 0 2", "too-short normal");
    }

    void namesTheFirstFault() {
        QFETCH(const QString, truth);
        QFETCH(const QString, drawn);
        QFETCH(const QString, fault);
        for (quint32 seed = 0; seed < 200; ++seed) {
            const std::vector<ForceFault> faults =
                forceFaults(forcesFromText(truth), downTheSlope, byHand(drawn, seed));
            const QString first = faults.empty() ? QString()
                                                 : arrowFaultNames()[static_cast<int>(faults[0].fault)] +
                                                       u' ' + faults[0].force;
            QCOMPARE(first, fault);
        }
    }

    void leavesOutWhatIsNoArrow() {
        QCOMPARE(toText(forcesFromText("weight 0 -1;;drag x y;normal 0 0;motion nan 1;a b")), "weight 0 -1");
    }
};

WINDFALL_SUITE(ForceJudgeTest)
#include "ForceJudgeTest.moc"
