#include "app/lessons/Course.h"

#include "app/lessons/Outline.h"
#include "app/lessons/Unit.h"
#include "app/lessons/kinds/OptionsTask.h"
#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace windfall::app;

namespace {

/// A number with its unit counts as one word, and a sign such as = as none.
int wordsIn(const QString& text) {
    static const QRegularExpression word(R"([^ \n]*[\p{L}\d][^ \n]*)");
    int words = 0;
    for (auto matches = word.globalMatch(text); matches.hasNext(); matches.next()) {
        ++words;
    }
    return words;
}

/// Stops at `enough`. Numbers that have been met before are not simulated again.
std::size_t differentSolutions(const Lesson& lesson, int index, std::size_t enough) {
    const Setup& setup = lesson.steps.at(index).setup;
    std::set<std::vector<double>> tried;
    std::set<QString> solutions;
    for (quint32 seed = 0; seed < 200 && solutions.size() < enough; ++seed) {
        std::vector<double> numbers;
        numbers.reserve(setup.variations.size() + setup.values.size());
        for (const Variation& variation : setup.variations) {
            numbers.push_back(variation.pick(seed));
        }
        for (const ValueSpec& spec : setup.values) {
            numbers.push_back(spec.pick ? spec.pick->pick(seed) : 0);
        }
        if (tried.insert(numbers).second) {
            solutions.insert(plainText(prepareStep(lesson, index, {seed}).hints.back()));
        }
    }
    return solutions.size();
}

} // namespace

/// The standard that every built-in lesson keeps, beyond what `windfall check` asks of any lesson.
class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        for (const Lesson* lesson : m_course.lessons()) {
            const Lesson whole = lesson->withReview();
            for (int index = 0; index < std::ssize(whole.steps); ++index) {
                m_steps[whole.id + u'/' + whole.steps[index].id] = prepareStep(whole, index, {});
            }
        }
    }

    /// A test notes every fault that it finds, so that one lesson's does not hide the next.
    void cleanup() {
        const QStringList faults = std::exchange(m_faults, {});
        QVERIFY2(faults.isEmpty(), qPrintable(u'\n' + faults.join(u'\n')));
    }

    void findsItsWayAround() {
        QCOMPARE(m_course.after("apple")->id, "motion");
        QVERIFY(m_course.after(m_course.lessons().back()->id) == nullptr);
        QCOMPARE(m_course.unitOf("mass")->id, "forces");
        QCOMPARE(m_course.unitOf("forces-review")->id, "forces");
        QVERIFY(
            windfall::tests::refusalOf([&] { std::ignore = m_course.lesson("aple"); }).contains("“apple”?"));
    }

    void theOutlineAgreesWithTheLessons() {
        const auto shownOnHome = [](const Lesson& lesson) {
            QStringList shown{lesson.id, lesson.title, lesson.summary, lesson.card};
            for (const Step& step : lesson.steps) {
                shown << step.id;
            }
            for (const ReviewQuestion& question : lesson.review) {
                shown << question.step.id << question.misconceptions;
            }
            return shown;
        };
        const Course outline = readCourseOutline();
        for (const Lesson* lesson : m_course.lessons()) {
            QCOMPARE(shownOnHome(outline.lesson(lesson->id)), shownOnHome(*lesson));
        }
    }

    void listsEveryLessonFolder() {
        for (const QString& folder : QDir(":/lessons").entryList(QDir::Dirs)) {
            expect(m_course.unitOf(folder) != nullptr, folder, "is not in course.json");
        }
    }

    void everyLessonIsWhole() {
        for (const Lesson* lesson : m_course.lessons()) {
            std::set<QString> phases;
            std::set<QString> kinds;
            for (const Step& step : lesson->steps) {
                phases.insert(step.phase);
                kinds.insert(step.kind);
            }
            const auto among = [&](const QStringList& wanted) {
                return std::ranges::count_if(wanted,
                                             [&](const QString& kind) { return kinds.contains(kind); });
            };
            const QString& id = lesson->id;
            expect(lesson->steps.size() >= 6 && lesson->steps.size() <= 9, id, "needs 6 to 9 steps");
            expect(phases.size() == 6, id, "needs all six phases");
            expect(among({"goal", "match", "practical"}) > 0, id, "needs a goal, a match or a practical");
            expect(kinds.contains("number"), id, "needs a number step");
            expect(among({"sketch", "forces", "match", "rank", "practical", "words"}) >= 2, id,
                   "needs two of sketch, forces, match, rank, practical and words");
            expect(!lesson->summary.isEmpty() && QFile::exists(":/art/cards/" + lesson->card + ".svg"), id,
                   "needs a summary and a card");
            expect(std::ranges::any_of(lesson->steps,
                                       [&](const Step& step) {
                                           return std::ranges::any_of(m_steps.at(id + u'/' + step.id).text,
                                                                      &Paragraph::formula);
                                       }),
                   id, "needs a formula that is set apart");
        }
    }

    void everyLessonHasNotesForTheTeacher() {
        for (const Lesson* lesson : m_course.lessons()) {
            const TeacherNotes& notes = lesson->teacher;
            expect(!notes.aim.isEmpty() && !notes.priorKnowledge.isEmpty() && !notes.simplified.isEmpty() &&
                       !notes.ask.isEmpty() && !notes.syllabus.isEmpty(),
                   lesson->id, "has incomplete notes");
            expect(notes.minutes >= 10 && notes.minutes <= 15, lesson->id, "must take 10 to 15 minutes");
        }
    }

    void everyLessonHasAReview() {
        for (const Lesson* lesson : m_course.lessons()) {
            expect(lesson->review.size() >= 2, lesson->id, "needs at least two review questions");
            std::map<QString, int> named;
            for (const ReviewQuestion& question : lesson->review) {
                expect(!question.misconceptions.isEmpty(), lesson->id + u'/' + question.step.id,
                       "names no misconception");
                for (const QString& idea : question.misconceptions) {
                    ++named[idea];
                }
            }
            expect(std::ranges::any_of(named, [](const auto& entry) { return entry.second >= 2; }),
                   lesson->id, "needs its main misconception in two review questions");
        }
    }

    void everyStepIsShort() {
        for (const auto& [name, step] : m_steps) {
            const int words = wordsIn(plainText(step.text) + u' ' + plainText(step.question));
            expect(words <= 60, name, QString("has %1 words").arg(words));
            expect(step.display.graphs.size() <= 3 && step.display.controls.size() <= 4, name,
                   "shows too many graphs or controls");
        }
    }

    void everyAnswersUnitCanBeTyped() {
        for (const auto& [name, step] : m_steps) {
            expect(parseUnit(step.answerUnit).has_value(), name,
                   "asks for an unknown unit, " + step.answerUnit);
        }
    }

    void rightOptionsCannotBeGuessed() {
        int questions = 0;
        int longest = 0;
        std::map<std::ptrdiff_t, int> atPlace;
        for (const auto& [name, step] : m_steps) {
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
        constexpr std::size_t fewest = 4;
        for (const Lesson* lesson : m_course.lessons()) {
            const Lesson whole = lesson->withReview();
            for (const Step& step : whole.steps) {
                expect(step.kind != "number" ||
                           differentSolutions(whole, whole.indexOf(step.id), fewest) == fewest,
                       whole.id + u'/' + step.id, "needs four different sets of numbers");
            }
        }
    }

private:
    void expect(bool holds, const QString& place, const QString& fault) {
        if (!holds) {
            m_faults << place + u' ' + fault;
        }
    }

    Course m_course = readCourse();
    std::map<QString, PreparedStep> m_steps; ///< each prepared once, review questions too
    QStringList m_faults;
};

WINDFALL_SUITE(CourseTest)
#include "CourseTest.moc"
