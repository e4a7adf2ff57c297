#include "app/lessons/Course.h"

#include "app/lessons/kinds/OptionsTask.h"
#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace windfall::app;

/// The standard that every built-in lesson keeps, beyond what `windfall check` asks of any lesson.
class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void findsItsWayAround() {
        QCOMPARE(m_course.after("apple")->id, "motion");
        QVERIFY(m_course.after(m_course.lessons().back()->id) == nullptr);
        QCOMPARE(m_course.unitOf("mass")->id, "forces");
        QVERIFY(
            windfall::tests::refusalOf([&] { std::ignore = m_course.lesson("aple"); }).contains("“apple”?"));
    }

    void everyLessonIsWhole() {
        for (const Lesson* lesson : m_course.lessons()) {
            const QByteArray id = lesson->id.toUtf8();
            QVERIFY2(lesson->steps.size() >= 6 && lesson->steps.size() <= 9, id);
            std::set<QString> phases;
            std::set<QString> kinds;
            for (const Step& step : lesson->steps) {
                phases.insert(step.phase);
                kinds.insert(step.kind);
            }
            QVERIFY2(phases.size() == 6 && kinds.contains("goal") && kinds.contains("number"), id);
            const TeacherNotes& notes = lesson->teacher;
            QVERIFY2(!notes.aim.isEmpty() && !notes.priorKnowledge.isEmpty() && !notes.simplified.isEmpty(),
                     id);
            QVERIFY2(!notes.ask.isEmpty() && !notes.syllabus.isEmpty(), id);
            QVERIFY2(notes.minutes >= 10 && notes.minutes <= 15, id);
            QVERIFY2(QFile::exists(":/art/cards/" + lesson->card + ".svg"), id);
        }
    }

    void everyStepIsShort() {
        // A number with its unit counts as one word, and a sign such as = as none.
        static const QRegularExpression word(R"([^ \n]*[\p{L}\d][^ \n]*)");
        for (const auto& [name, step] : allSteps()) {
            const QString text = plainText(step.text) + u' ' + plainText(step.question);
            int words = 0;
            for (auto matches = word.globalMatch(text); matches.hasNext(); matches.next()) {
                ++words;
            }
            QVERIFY2(words <= 60, qPrintable(name + ": " + QString::number(words)));
            QVERIFY2(step.display.graphs.size() <= 3 && step.display.controls.size() <= 4, qPrintable(name));
        }
    }

    void rightOptionsCannotBeGuessed() {
        int questions = 0;
        int longest = 0;
        std::map<std::ptrdiff_t, int> atPlace;
        for (const auto& [name, step] : allSteps()) {
            if (const auto* task = dynamic_cast<const OptionsTask*>(step.task.get())) {
                const auto right = std::ranges::find(step.options, task->rightOption().id, &ShownOption::id);
                const auto length = [](const ShownOption& option) { return plainText(option.text).size(); };
                ++questions;
                ++atPlace[right - step.options.begin()];
                longest += std::ranges::max_element(step.options, {}, length) == right ? 1 : 0;
            }
        }
        QVERIFY(longest * 2 < questions);
        for (const auto& [place, count] : atPlace) {
            QVERIFY(count * 2 < questions);
        }
    }

    void calculationsDifferFromPupilToPupil() {
        for (const Lesson* lesson : m_course.lessons()) {
            for (const Step& step : lesson->steps) {
                std::set<QString> solutions;
                for (quint32 seed = 0; step.kind == "number" && seed < 20; ++seed) {
                    solutions.insert(
                        plainText(prepareStep(*lesson, lesson->indexOf(step.id), {seed}).hints.back()));
                }
                QVERIFY2(step.kind != "number" || solutions.size() >= 4,
                         qPrintable(lesson->id + u'/' + step.id));
            }
        }
    }

private:
    [[nodiscard]] std::map<QString, PreparedStep> allSteps() const {
        std::map<QString, PreparedStep> steps;
        for (const Lesson* lesson : m_course.lessons()) {
            for (const Step& step : lesson->steps) {
                steps[lesson->id + u'/' + step.id] = prepareStep(*lesson, lesson->indexOf(step.id), {});
            }
        }
        return steps;
    }

    Course m_course = readCourse();
};

WINDFALL_SUITE(CourseTest)
#include "CourseTest.moc"
