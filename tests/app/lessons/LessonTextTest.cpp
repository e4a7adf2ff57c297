#include "app/lessons/Language.h"
#include "app/lessons/PreparedStep.h"

#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Suite.h"

#include <QTest>
#include <QTranslator>

using namespace windfall::app;
using namespace windfall::tests;

namespace {

class SampleTranslator final : public QTranslator {
public:
    explicit SampleTranslator(QString intro) : m_intro(std::move(intro)) {
        QCoreApplication::installTranslator(this);
    }

    QString translate(const char* context, const char* source, const char*, int) const override {
        return QString(context) == "lesson sample" && QString(source).startsWith("It starts") ? m_intro
                                                                                              : QString();
    }

private:
    QString m_intro;
};

} // namespace

class LessonTextTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void parsesMarkup() {
        const RichText text =
            parseMarkup("A **bold [velocity|{v}]** <b>\\[1]\n\n> v = {v}", {{"v", "**3**"}});
        QCOMPARE(text.size(), 2);
        const std::vector<Span> spans{{"A "}, {"bold ", true}, {"**3**", true, "velocity"}, {" <b>[1]"}};
        QVERIFY(text[0].spans == spans);
        QVERIFY(!text[0].formula && text[1].formula);
        QCOMPARE(plainText({text[1]}), "v = **3**");
    }

    void refusesBrokenMarkup() {
        for (const char* source :
             {"**a", "[velocity|a", "[a]", "{v", "{w}", "[red|a]", "$x", "> (a", "> frac(a)", "> frac(; b)",
              "> sqrt()", "> x^", "> x_ 2", "> (((((((((((((x)))))))))))))"}) {
            QVERIFY2(!refusalOf([&] { parseMarkup(source, {{"v", "1"}}); }).isEmpty(), source);
        }
    }

    void readsFormulasAsTheyWouldBeTyped_data() {
        QTest::addColumn<QString>("plain");
        const auto row = [](const char* source, const QString& plain) { QTest::newRow(source) << plain; };
        row("> a = frac(v − u; t)", "a = (v − u) ÷ t");
        row("> frac(Δv; Δt) = frac({v}; 2 s)", "Δv/Δt = −3\u00a0m/s ÷ 2 s");
        row("> frac(v^2; 2 g)", "v² ÷ (2 g)");
        row("> frac(1; 2) m v^2", "(1/2) m v²");
        row("> frac(1; frac(a; b))", "1/(a/b)");
        row("> 6 ÷ frac(a; b)", "6 ÷ (a/b)");
        row("> frac(a; b)^2", "(a/b)²");
        row("> 2π sqrt(frac(L; g)) + sqrt(2)", "2π √(L/g) + √2");
        row("> [velocity|{v}]^2 + {n}^2", "(−3\u00a0m/s)² + 4²");
        row("> s^(-1) s^-2 e^n", "s⁻¹ s⁻² e^n");
        row("It is $F_net = m a$, at \\$5_a^b.", "It is F_net = m a, at $5_a^b.");
    }

    void readsFormulasAsTheyWouldBeTyped() {
        QFETCH(QString, plain);
        QCOMPARE(plainText(parseMarkup(QTest::currentDataTag(), {{"v", "−3\u00a0m/s"}, {"n", "4"}})), plain);
    }

    void setsOnlyVariablesInItalics() {
        const auto italics = [](const QString& formula) {
            QString letters;
            const RichText text = parseMarkup("> " + formula, {{"v", "3 m"}});
            for (const Span& span : text.front().spans) {
                letters += span.form == Span::Form::Variable ? span.text : QString();
            }
            return letters;
        };
        QCOMPARE(italics("net force = m a = {v}"), "ma");
        QCOMPARE(italics("Δv = μN θ"), "vμNθ");
        QCOMPARE(italics("x = 3 m/s × 2 s + 4 N m + 5 km/h + 1 \\g"), "x");
        QCOMPARE(italics("2 m g + 2 a s"), "mgas");
        QCOMPARE(italics("the Moon’s g"), "g");
    }

    void showsNumbers() {
        QCOMPARE(showNumber(19.999999999, "m"), "20\u00a0m");
        QCOMPARE(showNumber(5.886, ""), "5.89");
        QCOMPARE(showNumber(0.012345, ""), "0.0123");
        QCOMPARE(showNumber(65465.4, ""), "65465");
        QCOMPARE(showNumber(-3, "", 2), "−3.00");
        QCOMPARE(showNumber(-0.004, "", 2), "0.00");
        QCOMPARE(showNumber(-1e-12, ""), "0");
        QCOMPARE(showNumber(1.125 - 1e-13, ""), "1.13");
        QLocale::setDefault(QLocale("de_DE"));
        QCOMPARE(showNumber(1234.5, "", 1), "1234,5");
    }

    void translatesBeforeFillingIn() {
        const SampleTranslator translator("Er startet in {height} Höhe.");
        QCOMPARE(introduction(), "Er startet in 20\u00a0m Höhe.");
    }

    void survivesABrokenTranslation() {
        const SampleTranslator translator("Er startet in {Höhe}.");
        QCOMPARE(introduction(), "It starts 20\u00a0m up.");
    }

    void knowsItsLanguages() {
        QVERIFY(availableLanguages().contains("en"));
        for (const char* code : {"xx", "english-ish", "../en"}) {
            QVERIFY2(refusalOf([&] { installLanguage(code); }).contains(code), code);
        }
        installLanguage("en_ZA");
        QCOMPARE(QLocale().name(), "en_ZA");
    }

private:
    static QString introduction() {
        const SampleLesson sample;
        return plainText(prepareStep(readLesson(sample.folder()), 0, {}).text);
    }
};

WINDFALL_SUITE(LessonTextTest)
#include "LessonTextTest.moc"
