#include "app/data/CurveFit.h"
#include "app/files/InputError.h"
#include "app/files/SceneFile.h"
#include "tests/app/data/Noise.h"
#include "tests/app/data/Reference.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <cmath>
#include <numbers>

namespace windfall::tests {
namespace {

using app::DataKind;
using app::FitShape;
using Unknowns = std::vector<double>;
using Groups = std::vector<std::vector<std::size_t>>;

constexpr double g = 9.81;
constexpr double endless = std::numeric_limits<double>::infinity();

physics::Scene sceneOf(const QByteArray& members) {
    const app::Json file = app::parseJson("{\"format\": 1, " + members + "}", "test");
    return app::readScene({file, "test"}).scene;
}

constexpr const char* fall = R"("bodies": [{"id": "ball", "shape": "point", "y": 2}])";
constexpr const char* cone = R"("world": {"air_density": 1.2},
    "bodies": [{"id": "cone", "shape": "point", "mass": 0.002, "y": 3, "area": 0.008, "drag_coefficient": 1.5}])";
constexpr const char* slide =
    R"("bodies": [{"id": "ramp", "shape": "plane"}, {"id": "crate", "shape": "box", "width": 1, "height": 0.2, "y": 0.1}],
    "forces": [{"id": "pull", "body": "crate", "fx": 5}],
    "contacts": [{"id": "rub", "a": "crate", "b": "ramp", "kinetic_friction": 0.8}])";
constexpr const char* spring = R"("world": {"gravity": 0},
    "bodies": [{"id": "cart", "shape": "point", "mass": 0.5, "x": 1.1}],
    "links": [{"id": "coil", "type": "spring", "a": [0, 0], "b": "cart", "length": 1, "stiffness": 5, "damping": 0.05}])";

/// Of the cart in `spring`, from its stiffness and damping.
double swing(const Unknowns& coil, double time) {
    constexpr double mass = 0.5;
    const double decay = coil[1] / (2 * mass);
    const double frequency = std::sqrt(coil[0] / mass - decay * decay);
    return 1 + 0.1 * std::exp(-decay * time) *
                   (std::cos(frequency * time) + decay / frequency * std::sin(frequency * time));
}

double coneHeight(const Unknowns& drag, double time) {
    const double terminal = std::sqrt(2 * 0.002 * g / (1.2 * drag[0] * 0.008));
    return 3 - terminal * terminal / g * std::log(std::cosh(g * time / terminal));
}

app::FitTarget observe(const std::string& formula, const Model& model, const Unknowns& truth, double interval,
                       int count, double noise, unsigned seed = 1) {
    app::FitTarget points =
        measured([&](double time) { return model(truth, time); }, interval, count, noise, seed);
    points.formula = formula;
    return points;
}

/// Within three stated uncertainties of the truth, and the same as the independent fit.
void expectRecovered(const app::Estimate& found, double truth, const app::Estimate& reference) {
    const QByteArray words = QStringLiteral("%1 ± %2; true %3; reference %4 ± %5")
                                 .arg(found.value)
                                 .arg(found.uncertainty)
                                 .arg(truth)
                                 .arg(reference.value)
                                 .arg(reference.uncertainty)
                                 .toUtf8();
    QVERIFY2(std::abs(found.value - truth) < 3 * found.uncertainty, words);
    QVERIFY2(std::abs(found.value - reference.value) < 1e-3 * reference.uncertainty, words);
    QVERIFY2(std::abs(found.uncertainty / reference.uncertainty - 1) < 1e-3, words);
}

void expectModelRecovered(const QByteArray& scene, const std::vector<app::FreeSetting>& settings,
                          const Model& model, const Unknowns& truth, const app::FitTarget& points) {
    const app::ModelFit fit = *app::fitModel(sceneOf(scene), settings, {points});
    const std::vector<app::Estimate> reference = referenceFit(model, truth, points);
    QVERIFY(fit.converged && fit.undecided.empty() && fit.atLimit.empty());
    QVERIFY(!app::showsPattern(fit.residuals.front().values));
    for (std::size_t i = 0; i < truth.size(); ++i) {
        expectRecovered(fit.estimates[i], truth[i], reference[i]);
    }
}

app::Meaning meaningOf(const std::vector<app::Meaning>& meanings, app::Meaning::Role role) {
    return meanings.at(std::ranges::find(meanings, role, &app::Meaning::role) - meanings.begin());
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    void aParabolaGivesG() {
        const Model height = [](const Unknowns& c, double t) { return c[0] + c[1] * t + c[2] * t * t / 2; };
        app::FitTarget points = observe({}, height, {2, 0.3, -g}, 1.0 / 30, 19, 0.003);
        const std::vector<app::Estimate> reference = referenceFit(height, {0, 0, 0}, points);
        // A logger's clock may be far from 0.
        for (double& time : points.times) {
            time += 86'400;
        }
        const app::CurveFit fit = app::fitCurve(FitShape::Parabola, points.times, points.values);
        const std::vector<app::Meaning> meanings = app::meaningsOf(fit, DataKind::Position, "m");
        const app::Meaning acceleration = meaningOf(meanings, app::Meaning::Role::Acceleration);
        expectRecovered(acceleration.estimate, -g, reference[2]);
        expectRecovered(meanings[1].estimate, 0.3, reference[1]);
        QCOMPARE(acceleration.unit, "m/s²");
        QCOMPARE(meanings[1].label + meanings[1].unit, "Velocity at the startm/s");
        QVERIFY(std::abs(fit.at(points.times[7]) + fit.residuals[7] - points.values[7]) < 1e-12);
    }

    void aLineThroughVelocitiesGivesTheAcceleration() {
        const Model velocity = [](const Unknowns& c, double t) { return c[0] + c[1] * t; };
        const app::FitTarget points = observe({}, velocity, {3, -0.3 * g}, 0.05, 20, 0.02);
        const app::CurveFit fit = app::fitCurve(FitShape::Line, points.times, points.values);
        const app::Meaning slope =
            meaningOf(app::meaningsOf(fit, DataKind::Velocity, "m/s"), app::Meaning::Role::Acceleration);
        expectRecovered(slope.estimate, -0.3 * g, referenceFit(velocity, {0, 0}, points)[1]);
        QCOMPARE(slope.unit, "m/s²");
    }

    void aDampedSineGivesStiffnessAndDamping_data() {
        QTest::addColumn<double>("stiffness");
        QTest::addColumn<double>("damping");
        QTest::addColumn<int>("count");
        QTest::addRow("a few swings") << 20.0 << 0.3 << 250;
        QTest::addRow("one swing") << 20.0 << 0.3 << 55;
        QTest::addRow("heavy damping") << 20.0 << 3.0 << 250;
        QTest::addRow("four points a swing") << 3000.0 << 0.3 << 150;
        QTest::addRow("sixty swings") << 20.0 << 0.02 << 3000;
    }

    void aDampedSineGivesStiffnessAndDamping() {
        QFETCH(double, stiffness);
        QFETCH(double, damping);
        QFETCH(int, count);
        const app::FitTarget points = observe({}, swing, {stiffness, damping}, 0.02, count, 0.001);
        const Model anyStart = [](const Unknowns& c, double t) {
            const double frequency = std::sqrt(c[0] / 0.5 - c[1] * c[1]);
            return c[2] +
                   std::exp(-c[1] * t) * (c[3] * std::cos(frequency * t) + c[4] * std::sin(frequency * t));
        };
        const std::vector<app::Estimate> reference =
            referenceFit(anyStart, {stiffness, damping, 1, 0.1, 0.01}, points);
        const app::CurveFit fit = app::fitCurve(FitShape::DampedSine, points.times, points.values);
        const std::vector<app::Meaning> meanings = app::meaningsOf(fit, DataKind::Position, "m", 0.5);
        expectRecovered(meaningOf(meanings, app::Meaning::Role::Stiffness).estimate, stiffness, reference[0]);
        expectRecovered(meaningOf(meanings, app::Meaning::Role::Damping).estimate, damping, reference[1]);
    }

    void theUncertaintyCoversTheTruthTwoTimesInThree() {
        constexpr unsigned trials = 600;
        unsigned covered = 0;
        unsigned patterns = 0;
        for (unsigned seed = 1; seed <= trials; ++seed) {
            const app::FitTarget points =
                measured([](double t) { return 2 - g * t * t / 2; }, 0.01, 60, 0.005, seed);
            const app::CurveFit fit = app::fitCurve(FitShape::Parabola, points.times, points.values);
            covered += std::abs(fit.coefficients[2].value + g / 2) < fit.coefficients[2].uncertainty ? 1 : 0;
            patterns += app::showsPattern(fit.residuals) ? 1 : 0;
        }
        // 68% of 600 is 407, with a standard deviation of 11.
        QVERIFY2(covered > 373 && covered < 441, qPrintable(QString::number(covered)));
        QCOMPARE(patterns, 0U);
    }

    void timesThatAreTenPercentShortAreNotHidden() {
        const app::FitTarget points =
            measured([](double t) { return 4.905 * std::pow(t / 0.9, 2); }, 0.09, 11, 0);
        const app::CurveFit fit = app::fitCurve(FitShape::Parabola, points.times, points.values);
        QCOMPARE(QString::number(2 * fit.coefficients[2].value, 'f', 2), "12.11");
    }

    void aWrongShapeShowsInTheResiduals() {
        const app::FitTarget points = observe({}, coneHeight, {0.8}, 1.0 / 30, 40, 0.003);
        QVERIFY(app::showsPattern(app::fitCurve(FitShape::Parabola, points.times, points.values).residuals));
    }

    void whatCannotBeFittedIsRefused() {
        const app::FitTarget noise = measured([](double) { return 1.0; }, 0.1, 12, 0);
        const Unknowns twoTimes{0, 0, 1, 1, 1};
        QVERIFY_THROWS_EXCEPTION(app::InputError,
                                 app::fitCurve(FitShape::DampedSine, noise.times, noise.values));
        QVERIFY_THROWS_EXCEPTION(app::InputError, app::fitCurve(FitShape::Parabola, twoTimes, twoTimes));
        QVERIFY_THROWS_EXCEPTION(app::InputError, app::fitCurve(FitShape::Line, {}, {}));
        QVERIFY_THROWS_EXCEPTION(app::InputError, app::fitModel(sceneOf(fall), {{"world.gravity", 1, 0, 30}},
                                                                {{"ball.y", {-2, -1, 0}, {1, 1, 1}}}));
    }

    void theSimulationFindsGAndTheLaunchSpeed() {
        const Model height = [](const Unknowns& c, double t) { return 2 + c[1] * t - c[0] * t * t / 2; };
        expectModelRecovered(
            fall, {{"world.gravity", 1.62, -endless, endless, 30}, {"ball.vy", 0, -endless, endless, 20}},
            height, {g, 3}, observe("ball.y", height, {g, 3}, 1.0 / 30, 30, 0.004));
    }

    void theSimulationFindsFrictionThoughTheCrateStartsStuck() {
        const Model place = [](const Unknowns& c, double t) { return (5 - c[0] * g) * t * t / 2; };
        expectModelRecovered(slide, {{"rub.kinetic_friction", 0.8, 0, endless, 1}}, place, {0.3},
                             observe("crate.x", place, {0.3}, 0.025, 50, 0.003));
    }

    void theSimulationFindsFrictionFromASlideThatStops() {
        const Model place = [](const Unknowns& c, double t) {
            const double sliding = std::min(t, 2 / (c[0] * g));
            return 2 * sliding - c[0] * g * sliding * sliding / 2;
        };
        const QByteArray shoved = QByteArray(slide)
                                      .replace("\"fx\": 5", "\"fx\": 0")
                                      .replace("\"y\": 0.1", "\"y\": 0.1, \"vx\": 2");
        expectModelRecovered(shoved, {{"rub.kinetic_friction", 0.8, 0, endless, 1}}, place, {0.25},
                             observe("crate.x", place, {0.25}, 0.025, 50, 0.003));
    }

    void theSimulationFindsThePaperConesDrag() {
        expectModelRecovered(cone, {{"cone.drag_coefficient", 0, 0, endless, 2}}, coneHeight, {0.8},
                             observe("cone.y", coneHeight, {0.8}, 1.0 / 30, 40, 0.005));
    }

    void theSimulationFindsTheSpringFromFarOutOfStep() {
        expectModelRecovered(spring,
                             {{"coil.stiffness", 5, 0, endless, 100}, {"coil.damping", 0.05, 0, endless, 5}},
                             swing, {43, 0.2}, observe("cart.x", swing, {43, 0.2}, 0.04, 200, 0.002));
    }

    void twoQuantitiesAreWeighedByTheirOwnScatter() {
        const Model height = [](const Unknowns& c, double t) { return 2 - c[0] * t * t / 2; };
        const Model velocity = [](const Unknowns& c, double t) { return -c[0] * t; };
        const app::FitTarget fine = observe("ball.y", height, {g}, 0.02, 50, 0.001);
        const app::FitTarget rough = observe("ball.vy", velocity, {g}, 0.02, 50, 2, 2);
        const app::ModelFit fit =
            *app::fitModel(sceneOf(fall), {{"world.gravity", 5, 0, endless, 30}}, {rough, fine});
        const app::Estimate alone = referenceFit(height, {g}, fine).front();
        QVERIFY(std::abs(fit.estimates[0].value - alone.value) < 0.1 * alone.uncertainty);
        QVERIFY(std::abs(fit.estimates[0].uncertainty / alone.uncertainty - 1) < 0.05);
    }

    void itSaysWhatTheDataCannotTell() {
        const app::FitTarget points = observe("cone.y", coneHeight, {0.8}, 1.0 / 30, 40, 0.005);
        // Only the product of drag coefficient and area acts, and a sideways start in a vacuum leaves the
        // height alone.
        const app::ModelFit product = *app::fitModel(sceneOf(cone),
                                                     {{"cone.drag_coefficient", 1.5, 0, endless, 2},
                                                      {"world.gravity", 9, 0, endless, 30},
                                                      {"cone.area", 0.008, 0, endless, 0.1}},
                                                     {points});
        QCOMPARE(product.undecided, (Groups{{0, 2}}));
        QVERIFY(std::isinf(product.estimates[0].uncertainty) && std::isinf(product.estimates[2].uncertainty));
        QVERIFY(std::abs(product.estimates[1].value - g) < 3 * product.estimates[1].uncertainty);

        app::FitTarget dropped = measured([](double t) { return 2 - g * t * t / 2; }, 0.02, 30, 0.002);
        dropped.formula = "ball.y";
        const app::ModelFit galileo = *app::fitModel(
            sceneOf(fall), {{"ball.mass", 1, 1e-6, endless, 10}, {"world.gravity", 5, 0, endless, 30}},
            {dropped});
        QCOMPARE(galileo.undecided, (Groups{{0}}));
        QCOMPARE(galileo.estimates[0].value, 1.0);
    }

    void aSettingStopsAtTheEndOfItsRange() {
        // Faster than free fall: the best drag would be negative.
        const Model height = [](const Unknowns& c, double t) { return c[0] - g * t * t / 2; };
        app::FitTarget points = measured([](double t) { return 3 - 10.5 * t * t / 2; }, 0.02, 40, 0.002);
        points.formula = "cone.y";
        const app::ModelFit fit = *app::fitModel(
            sceneOf(cone), {{"cone.drag_coefficient", 1, 0, endless, 2}, {"cone.y", 3, -endless, endless, 5}},
            {points});
        QCOMPARE(fit.atLimit, std::vector<std::size_t>{0});
        QVERIFY(std::abs(fit.estimates[1].value - referenceFit(height, {3}, points)[0].value) < 1e-6);
    }

    void progressRisesAndCancelStopsIt() {
        const app::FitTarget points = observe("cart.x", swing, {43, 0.2}, 0.04, 50, 0.002);
        const std::vector<app::FreeSetting> settings{{"coil.stiffness", 40, 0, endless, 100}};
        std::vector<double> fractions;
        QVERIFY(app::fitModel(sceneOf(spring), settings, {points}, [&](const app::FitProgress& progress) {
            fractions.push_back(progress.fraction);
            return true;
        }));
        QVERIFY(std::ranges::is_sorted(fractions) && fractions.back() == 1);
        int calls = 0;
        QVERIFY(!app::fitModel(sceneOf(spring), settings, {points},
                               [&](const app::FitProgress&) { return ++calls < 2; }));
        QCOMPARE(calls, 2);
    }
};

WINDFALL_SUITE(FitTest)

} // namespace windfall::tests

#include "FitTest.moc"
