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
        for (const char* source : {"**a", "[velocity|a", "[a]", "{v", "{w}", "[red|a]"}) {
            QVERIFY2(!refusalOf([&] { parseMarkup(source, {{"v", "1"}}); }).isEmpty(), source);
        }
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
