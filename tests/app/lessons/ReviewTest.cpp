#include "app/lessons/Review.h"

#include "app/lessons/LessonCheck.h"
#include "app/lessons/PreparedStep.h"
#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <set>

using namespace windfall::app;
using namespace windfall::tests;

namespace {

/// A choice whose wrong option names the misconception `idea`.
QString questionOn(const QString& idea, const QString& claim = "1 > 0") {
    return QString(R"({"id": "on-%1", "kind": "choice", "title": "T", "text": "Look.", "question": "Which?",
        "hints": ["This."], "options": [{"id": "yes", "text": "Yes", "reply": "Good.", "right": true, "claim": "%2"},
                                        {"id": "no", "text": "No", "reply": "Look.", "misconception": "%1"}]})")
        .arg(idea, claim);
}

QStringList idsOf(const Lesson& review) {
    QStringList ids;
    for (const Step& step : review.steps) {
        ids << step.id;
    }
    return ids;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    /// A unit of six lessons, a to f, each with a question on each of the ideas x, y and z.
    void initTestCase() {
        for (const QString idea : {"x", "y", "z"}) {
            m_sample.set("/misconceptions/" + idea, "\"An idea.\"");
        }
        m_sample.set("/review",
                     u'[' + questionOn("x") + u',' + questionOn("y") + u',' + questionOn("z") + u']');
        for (const QChar id : QString("abcdef")) {
            m_unit.lessons.push_back(readLesson(m_sample.folder()));
            m_unit.lessons.back().id = id;
            m_unit.lessons.back().title = "The [odd] $ **title";
        }
    }

    void init() { QFile::remove(progressFile()); }

    void checkPlaysReviewQuestions() {
        const SampleLesson sample;
        sample.set("/review", u'[' + questionOn("steady") + u']');
        QCOMPARE(checkLesson(readLesson(sample.folder())).faults, QStringList());
        sample.set("/review", u'[' + questionOn("steady", "1 < 0") + u']');
        QVERIFY(checkLesson(readLesson(sample.folder())).faults.value(0).contains("on-steady"));
    }

    void refusesQuestionsThatAreNotMarkedOrRepeatAnId() {
        for (const auto& [key, value] :
             {std::pair{"kind", "\"predict\""}, {"phase", "\"predict\""}, {"id", "\"intro\""}}) {
            const SampleLesson sample;
            sample.set("/review", u'[' + questionOn("steady") + u']');
            sample.set(QString("/review/0/") + key, value);
            QVERIFY2(refusalOf([&] { readLesson(sample.folder()); }).contains("review"), key);
        }
    }

    void mixesLessonsAndPutsMissedIdeasFirst() {
        ProgressStore store(progressFile());
        store.record("e", "guess", {Outcome::Noted, {}, {}, "no", "y"});
        store.record("b", "work", {Outcome::Wrong, {}, {}, "no", "z"});
        QCOMPARE(ideasToRevisit(m_unit, store), 2);
        std::set<QString> seen;
        for (quint32 seed = 0; seed < 100; ++seed) {
            const std::vector<PickedQuestion> picked = pickQuestions(m_unit, store, seed);
            QCOMPARE(picked.size(), 5);
            QVERIFY((std::set{picked[0].id(), picked[1].id()} == std::set<QString>{"e/on-y", "b/on-z"}));
            std::set<QString> lessons;
            for (const PickedQuestion& question : picked) {
                lessons.insert(question.lesson);
                seen.insert(question.id());
            }
            QCOMPARE(lessons.size(), 5);
        }
        QCOMPARE(seen.size(), 2 + 4 * 3);
    }

    void saysThatAnIdeaIsBack() {
        ProgressStore store(progressFile());
        store.record("e", "guess", {Outcome::Noted, {}, {}, "no", "y"});
        const Lesson review = openReview(m_unit, store);
        QCOMPARE(plainText(prepareStep(review, 0, {}).text),
                 "Back for another go: a tricky idea from “The [odd] $ **title”.\nLook.");
        QCOMPARE(plainText(prepareStep(review, 1, {}).text), "Look.");
    }

    void staysTheSameUntilItIsFinished() {
        ProgressStore store(progressFile());
        const Lesson first = openReview(m_unit, store);
        answer(store, first, 0, "yes");
        store.record("a", "guess", {Outcome::Noted, {}, {}, "no", "x"});

        ProgressStore later(progressFile());
        QCOMPARE(idsOf(openReview(m_unit, later)), idsOf(first));
        QCOMPARE(standingInReview(m_unit, later).done, 1);
        for (int index = 1; index < 5; ++index) {
            answer(later, first, index, "yes");
        }
        const QStringList second = idsOf(openReview(m_unit, later));
        QCOMPARE(standingInReview(m_unit, later).done, 0);
        QCOMPARE(second.front(), "a/on-x");
        for (const QString& id : second.mid(1)) {
            QVERIFY2(!idsOf(first).contains(id), qPrintable(id));
        }
    }

    void onlyARightFirstAnswerPutsAnIdeaRight() {
        ProgressStore store(progressFile());
        store.record("a", "guess", {Outcome::Noted, {}, {}, "no", "x"});
        store.record("b", "guess", {Outcome::Noted, {}, {}, "no", "x"});
        const Lesson review = openReview(m_unit, store);
        answer(store, review, review.indexOf("a/on-x"), "yes");
        answer(store, review, review.indexOf("b/on-x"), "no");
        answer(store, review, review.indexOf("b/on-x"), "yes");
        answer(store, review, 4, "no");

        const ProgressStore later(progressFile());
        QCOMPARE(later.lesson("a").missed, QStringList());
        QCOMPARE(later.lesson("b").missed, QStringList{"x"});
        QCOMPARE(later.lesson(review.sourceOf(4).id).missed, QStringList{review.steps[4].id.right(1)});
    }

    void leavesOutQuestionsThatAreGone() {
        ProgressStore store(progressFile());
        store.startReview(m_unit.reviewId(), {{"gone", "on-x"}, {"a", "gone"}, {"c", "on-z"}});
        QCOMPARE(idsOf(openReview(m_unit, store)), QStringList{"c/on-z"});
        store.startReview(m_unit.reviewId(), {{"gone", "on-x"}});
        QCOMPARE(openReview(m_unit, store).steps.size(), 5);
    }

private:
    [[nodiscard]] QString progressFile() const { return m_sample.path("progress.json"); }

    static void answer(ProgressStore& store, const Lesson& review, int index, const QString& option) {
        const PreparedStep step = prepareStep(review, index, store.lesson(review.id));
        store.record(review.id, step.id, judgeAnswer(step, option));
    }

    SampleLesson m_sample;
    CourseUnit m_unit{"unit", "Unit", {}};
};

WINDFALL_SUITE(ReviewTest)
#include "ReviewTest.moc"
