#include "app/lessons/Glossary.h"

#include "app/lessons/Course.h"
#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall::app;
using namespace windfall::tests;

namespace {

/// The text with each marked term as <id:words>.
QString marked(const QString& source, QStringList skipped = {}) {
    RichText text = parseMarkup(source, {});
    Glossary::builtIn().mark(text, skipped);
    for (Paragraph& paragraph : text) {
        for (Span& span : paragraph.spans) {
            span.text = span.term.isEmpty() ? span.text : u'<' + span.term + u':' + span.text + u'>';
        }
    }
    return plainText(text);
}

} // namespace

class GlossaryTest : public QObject {
    Q_OBJECT

private slots:
    void marksTheFirstUseOfTheLongestTerm() {
        QCOMPARE(marked("A net force is two Forces.\nThe net force, a force."),
                 "A <net-force:net force> is two <force:Forces>.\nThe net force, a force.");
        QCOMPARE(marked("The **net** force, $mass$ and mass.\n> weight"),
                 "The <net-force:net><net-force: force>, mass and <mass:mass>.\nweight");
        QCOMPARE(marked("A net force.", {"net-force"}), "A net force.");
    }

    void leavesEverydaySensesAlone() {
        for (const char* everyday :
             {"Work it out, and it works.", "It speeds up.", "Drag the ball.", "Newton sat down.",
              "A massive sledge is on the slope.", "What does it mean?"}) {
            QCOMPARE(marked(everyday), everyday);
        }
        QCOMPARE(marked("Work out how much work is done."), "Work out how much <work:work> is done.");
        QCOMPARE(marked("Drag it. The drag grows."), "Drag it. The <drag:drag> grows.");
    }

    void withholdsADefinitionUntilTheLastPrediction() {
        Lesson lesson;
        lesson.id = "mass";
        for (const char* phase : {"question", "predict", "observe", "predict", "observe"}) {
            lesson.steps.emplace_back().phase = phase;
        }
        for (int index = 0; index < 5; ++index) {
            const QStringList withheld = Glossary::builtIn().withheldAt(lesson, index);
            QCOMPARE(withheld.contains("weight"), index <= 3);
            QVERIFY(!withheld.contains("speed"));
        }
    }

    void searchesNamesBeforeDefinitions() {
        const auto first = [](const QString& query) { return Glossary::builtIn().search(query).at(0)->id; };
        QCOMPARE(first(" FORCE "), "force");
        QCOMPARE(first("air resistance"), "drag");
        QCOMPARE(first("hooke's"), "hookes-law");
        QCOMPARE(first("véloc term"), "terminal-velocity");
        QCOMPARE(first("hertz"), "frequency");
        QVERIFY(Glossary::builtIn().search("(.*").empty());
        QCOMPARE(Glossary::builtIn().search("").size(), Glossary::builtIn().terms().size());
    }

    void namesOnlyLessonsThatExist() {
        const Course course = readCourse();
        for (const Term& term : Glossary::builtIn().terms()) {
            for (const QString& lesson : term.givesAway) {
                QVERIFY2(course.unitOf(lesson) != nullptr, qPrintable(term.id + ": " + lesson));
            }
        }
    }

    void refusesABrokenFile() {
        const QTemporaryDir folder;
        const auto refusal = [&](const QByteArray& terms) {
            writeFile(folder.filePath("g.json"), R"({"format": 1, "terms": [)" + terms + "]}");
            return refusalOf([&] { Glossary(folder.filePath("g.json")); });
        };
        const QByteArray good = R"({"id": "a", "name": "A", "definition": "B."})";
        QCOMPARE(refusal(good), QString());
        QVERIFY(refusal(good + ',' + good).contains("Another term"));
        QVERIFY(refusal(R"({"id": "a", "name": "A", "definition": "$B."})").contains("definition"));
    }
};

WINDFALL_SUITE(GlossaryTest)
#include "GlossaryTest.moc"
