#include "physics/model/FormulaFunctions.h"
#include "tests/physics/Experiment.h"

namespace windfall::tests {

using physics::Formula;

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheGrammar_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("value");
        QTest::newRow("precedence") << "1 + 2 * 3^2 - 8 / 4" << 17.0;
        QTest::newRow("sign and power") << "-2^2 + +1" << -3.0;
        QTest::newRow("nested choice") << "1 > 2 ? 5 : 2 >= 2 && 1 != 0 ? 6 : 7" << 6.0;
        QTest::newRow("many arguments") << "max(1, 7, 3) - min(4, 2) + avg(1, 2, 6) + sum(1, 1)" << 10.0;
        QTest::newRow("all of pi") << "(_pi - 3.14159265358) * 1e12" << (pi - 3.14159265358) * 1e12;
        QTest::newRow("typeset signs") << "−2 × 3" << -6.0;
    }

    void readsTheGrammar() {
        QFETCH(QString, text);
        QFETCH(double, value);
        QCOMPARE(Formula::parse(text.toStdString(), {}).evaluate(), value);
    }

    void refusesWhatIsNotOneValue() {
        for (const std::string text :
             {"", "t = 3", "0,5", "2 *", "(1", "sin(1, 2)", "sinn(1)", "1 ? 2", "\"a\"", "2 m"}) {
            QVERIFY_THROWS_EXCEPTION(physics::Error, Formula::parse(text, {}));
        }
        QVERIFY_THROWS_EXCEPTION(physics::Error,
                                 Formula::parse(std::string(Formula::maxLength + 1, '1'), {}));
    }

    void derivativesAgreeWithDifferences() {
        std::vector<std::string> texts{"t^3 / (1 + t)", "2^t * t", "t^t", "atan2(t, 1 - t^2)",
                                       "atan2(1, t^2)"};
        for (const physics::FormulaFunction& function : physics::formulaFunctions()) {
            if (function.argumentCount == 1) {
                texts.push_back(function.name +
                                std::string(function.name == std::string("acosh") ? "(1 + t^2)" : "(t^2)"));
            }
        }
        for (const std::string& text : texts) {
            constexpr double step = 1e-4;
            const Formula formula = Formula::parse(text, {});
            const auto at = [&](double offset) { return formula.evaluate(std::array{0.6 + offset}); };
            const physics::Jet jet = formula.differentiate(std::array{physics::Jet{0.6, 1}});
            QVERIFY2(std::abs(jet.rate - (at(step) - at(-step)) / (2 * step)) < 1e-6, text.c_str());
            QVERIFY2(std::abs(jet.acceleration - (at(step) - 2 * at(0) + at(-step)) / (step * step)) < 1e-5,
                     text.c_str());
        }
    }
};

WINDFALL_SUITE(FormulaTest)

} // namespace windfall::tests

#include "FormulaTest.moc"
