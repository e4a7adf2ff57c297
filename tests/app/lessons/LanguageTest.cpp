#include "app/lessons/Language.h"

#include "app/classroom/Work.h"
#include "app/lessons/Course.h"
#include "app/lessons/Glossary.h"
#include "app/lessons/PreparedStep.h"
#include "app/lessons/PseudoLanguage.h"
#include "app/lessons/TypedAnswer.h"
#include "tests/support/Suite.h"

#include <QTest>
#include <QThread>

#include <atomic>

using namespace windfall::app;

namespace {

QString textOnTheMoon() {
    const Lesson apple = readLesson(":/lessons/apple");
    return plainText(prepareStep(apple, apple.indexOf("moon"), {}).text);
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { installLanguage("en"); }

    void thePseudoLanguageLengthensOnlyTheWords() {
        QCOMPARE(pseudoText("Next step"), "Nééxt stéép");
        QCOMPARE(pseudoText("%L1 of %n, 9.8 m/s (*.windfall-work)"), "%L1 ööf %n, 9,8 m/s (*.windfall-work)");
        QCOMPARE(pseudoText("**Its** [velocity|pace] is {speed}: $frac(a; b)$\n> speed = a"),
                 "**Ííts** [velocity|páácéé] íís {speed}: $frac(a; b)$\n> speed = a");
    }

    void aRefusedCodeChangesNothing() {
        installLanguage("de");
        QVERIFY_THROWS_EXCEPTION(InputError, installLanguage("xx"));
        QCOMPARE(installedLanguage(), "de");
        QCOMPARE(QLocale().decimalPoint(), ",");
    }

    void theGlossaryFollowsTheLanguageAndStaysValid() {
        const Term* english = Glossary::builtIn().find("mass");
        installLanguage("de");
        QCOMPARE(Glossary::builtIn().find("mass")->name, "Masse");
        installLanguage("es");
        QCOMPARE(Glossary::builtIn().find("mass")->name.toLower(), "masa");
        QCOMPARE(english->name.toLower(), "mass");
    }

    void qtsOwnWordsAreTranslatedToo() {
        installLanguage("de");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        installLanguage("en");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    }

    void numbersFollowTheCountry() {
        for (const auto& [code, g] :
             {std::pair{"en", "1.62"}, {"de", "1,62"}, {"es", "1,62"}, {"es_MX", "1.62"}}) {
            installLanguage(code);
            QVERIFY2(textOnTheMoon().contains(g), code);
        }
        // So do those that a translator wrote.
        const auto commas = [](const char* code) {
            installLanguage(code);
            qsizetype count = 0;
            for (const Step& step : readLesson(":/lessons/apple").steps) {
                count += (step.text + step.hints.join(u' ')).count(QRegularExpression(R"(\d,\d)"));
            }
            return count;
        };
        QVERIFY(commas("es") > 0);
        QCOMPARE(commas("es_MX"), 0);
    }

    void anAnswerMeansTheSameInEveryLanguage_data() {
        QTest::addColumn<QString>("typedInGerman");
        QTest::addColumn<QString>("stored");
        QTest::addColumn<double>("inMetresAndSeconds");
        QTest::newRow("comma") << "2,5" << "2.5" << 2.5;
        QTest::newRow("point") << "2.5" << "2.5" << 2.5;
        QTest::newRow("three decimals") << "1,250 m" << "1.250 m" << 1.25;
        QTest::newRow("thousands") << "1.250,5" << "1,250.5" << 1250.5;
        QTest::newRow("fraction") << "1,5/0,125" << "1.5/0.125" << 12.0;
        QTest::newRow("German unit") << "7,2 Kilometer pro Stunde" << "7.2 Kilometer pro Stunde" << 2.0;
        QTest::newRow("Spanish unit") << "3,6 kilómetros por hora" << "3.6 kilómetros por hora" << 1.0;
    }

    void anAnswerMeansTheSameInEveryLanguage() {
        QFETCH(QString, typedInGerman);
        QFETCH(QString, stored);
        QFETCH(double, inMetresAndSeconds);
        installLanguage("de");
        QCOMPARE(storedAnswer(typedInGerman), stored);
        for (const char* code : {"de", "en", "es", "es_MX"}) {
            installLanguage(code);
            const TypedAnswer answer = readTypedAnswer(shownAnswer(stored));
            QCOMPARE(answer.problem, "");
            QCOMPARE(answer.number * (answer.unit ? answer.unit->factor : 1), inMetresAndSeconds);
        }
    }

    void aNumberInDoubtStaysInDoubt() {
        installLanguage("de");
        QVERIFY(!readTypedAnswer(shownAnswer(storedAnswer("1.250"))).problem.isEmpty());
    }

    void aHandInIsMarkedAlikeInEveryLanguage() {
        LessonProgress progress;
        progress.steps["predict-fall"] = {.done = true, .response = "grows"};
        progress.steps["moon"] = {
            .done = true, .response = "1.944", .wrongTries = 1, .wrongAnswers = {"1.620"}};
        QStringList editions;
        for (const char* code : {"en", "de", "es"}) {
            installLanguage(code);
            const LessonWork work = workOf(readLesson(":/lessons/apple"), progress);
            QVERIFY(work.step("predict-fall")->rightFirstTime);
            QVERIFY(!work.step("moon")->rightFirstTime);
            QCOMPARE(work.step("moon")->answers, QStringList({"1.620", "1.944"}));
            editions << work.edition;
        }
        QCOMPARE(editions.removeDuplicates(), 2);
    }

    void theLanguageMayChangeWhileAnotherThreadReads() {
        std::atomic<int> wrong = 0;
        const std::unique_ptr<QThread> reader(QThread::create([&] {
            for (int i = 0; i < 3000; ++i) {
                const QString name = Glossary::builtIn().find("mass")->name.toLower();
                const QString word = QCoreApplication::translate("physics", "Mass").toLower();
                const QStringList known{"mass", "masse", "masa"};
                wrong +=
                    known.contains(name) && known.contains(word) && QLocale().toString(7) == u"7" ? 0 : 1;
            }
        }));
        reader->start();
        for (int i = 0; !reader->isFinished(); ++i) {
            installLanguage(i % 2 == 0 ? "de" : "es");
        }
        reader->wait();
        QCOMPARE(wrong, 0);
    }
};

WINDFALL_SUITE(LanguageTest)
#include "LanguageTest.moc"
