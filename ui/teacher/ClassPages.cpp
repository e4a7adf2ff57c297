#include "ui/teacher/ClassPages.h"

#include "app/classroom/Findings.h"
#include "ui/controls/WrappingRow.h"
#include "ui/teacher/GivenAnswers.h"
#include "ui/teacher/Pieces.h"
#include "ui/teacher/PlainPage.h"
#include "ui/teacher/Shares.h"
#include "ui/teacher/SketchPile.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QScrollArea>

namespace windfall::ui {
namespace {

constexpr std::size_t mostIdeas = 12;
constexpr std::size_t mostAnswers = 6;
constexpr std::size_t mostNames = 30;

class Words {
    Q_DECLARE_TR_FUNCTIONS(ClassPages)
};

struct Columns {
    QScrollArea* page;
    QVBoxLayout* left;
    QVBoxLayout* right;

    [[nodiscard]] QWidget* finished() const {
        left->addStretch();
        right->addStretch();
        return page;
    }
};

Columns makeColumns(const QString& name) {
    const Columns columns{new QScrollArea, new QVBoxLayout, new QVBoxLayout};
    columns.page->setAccessibleName(name);
    auto* row = new QHBoxLayout;
    fillAfresh(columns.page)->addLayout(row);
    row->addLayout(columns.left, 1);
    row->addLayout(columns.right, 1);
    return columns;
}

QString namesOf(const app::ClassWork& work, const std::vector<int>& pupils) {
    QStringList names;
    for (std::size_t index = 0; index < std::min(pupils.size(), mostNames); ++index) {
        names << work.pupils[pupils[index]];
    }
    const QString list = names.join(", ");
    return pupils.size() <= mostNames
               ? list
               : Words::tr("%1 and %2 more").arg(list, QLocale().toString(pupils.size() - mostNames));
}

void addIdea(QVBoxLayout* card, const app::ClassWork& work, const app::WrongIdea& idea, bool isFirst,
             bool namesLesson) {
    const app::Assignment& assignment = work.assignments[idea.assignment];
    const int pupils = static_cast<int>(idea.pupils.size());
    const int all = static_cast<int>(assignment.works.size());
    card->addWidget(makeProse(isFirst ? "hero" : "question", Words::tr("“%1”").arg(idea.text), "idea"));
    card->addWidget(new ShareBar(idea.inQuestions, pupils - idea.inQuestions, all, Ink::Warning));
    QString count = Words::tr("%L1 of %L2 pupils").arg(pupils).arg(all);
    count =
        idea.inQuestions == 0
            ? Words::tr("%1, only in a prediction").arg(count)
            : Words::tr("%1; %2 of them in a marked step").arg(count, QLocale().toString(idea.inQuestions));
    card->addWidget(
        makeProse("", namesLesson ? Words::tr("%1 · %2").arg(assignment.title, count) : count, "count"));
    card->addWidget(makeProse("muted", namesOf(work, idea.pupils), "holders"));
}

void addIdeas(QVBoxLayout* column, const app::ClassWork& work, const std::vector<app::WrongIdea>& ideas,
              bool namesLessons) {
    if (ideas.empty()) {
        addCard(column, Words::tr("✓ No wrong idea showed"), "good")
            ->addWidget(
                makeProse("prose", Words::tr("Nobody made one of the mistakes that the lesson looks for. "
                                             "“Answers” shows any others.")));
        return;
    }
    QVBoxLayout* first = addCard(column, {}, "warning");
    first->addWidget(makeLabel("eyebrow", Words::tr("RETEACH THIS FIRST: THE COMMONEST WRONG IDEA")));
    addIdea(first, work, ideas.front(), true, namesLessons);
    for (std::size_t index = 1; index < std::min(ideas.size(), mostIdeas); ++index) {
        addIdea(addCard(column, {}), work, ideas[index], false, namesLessons);
    }
    if (ideas.size() > mostIdeas) {
        column->addWidget(
            makeProse("muted", Words::tr("Rarer ones are in the gradebook, and under each pupil.")));
    }
}

void addSketches(QVBoxLayout* column, const app::ClassWork& work, const std::vector<app::PupilsStep>& pile,
                 int height) {
    QVBoxLayout* card = addCard(column, Words::tr("Sketches: %1").arg(pile.front().step->title));
    card->addWidget(makeProse("muted", pile.front().step->question));
    auto* picture = new SketchPile(pile, work.pupils);
    picture->setFixedHeight(height);
    card->addWidget(picture);
}

void addTally(QVBoxLayout* column, const app::StepTally& step) {
    QVBoxLayout* card =
        addCard(column, step.role == app::Role::Prediction ? Words::tr("%1 (prediction)").arg(step.title)
                                                           : step.title);
    if (step.answered == 0) {
        card->addWidget(makeProse("muted", Words::tr("Nobody has answered this yet.")));
        return;
    }
    card->addWidget(makeProse("muted", step.question));
    card->addWidget(makeProse(2 * step.right > step.answered ? "praise" : "objection",
                              Words::tr("%L1 of %L2 right first time").arg(step.right).arg(step.answered)));
    if (step.answers.empty()) {
        card->addWidget(new ShareBar(step.right, 0, step.answered, Ink::Good));
    }
    for (std::size_t index = 0; index < std::min(step.answers.size(), mostAnswers); ++index) {
        const app::GivenAnswer& answer = step.answers[index];
        auto* bar = new ShareBar(answer.pupils, 0, step.answered, answer.right ? Ink::Good : Ink::Warning);
        bar->setFixedWidth(110);
        auto* row = new QHBoxLayout;
        row->addWidget(
            makeProse("",
                      (answer.right ? Words::tr("✓ %1") : Words::tr("✗ %1")).arg(shownIfNumber(answer.text)),
                      "given"),
            1);
        row->addWidget(makeLabel("", QLocale().toString(answer.pupils)));
        row->addWidget(bar);
        card->addLayout(row);
    }
    if (step.answers.size() > mostAnswers) {
        card->addWidget(
            makeProse("muted", Words::tr("Other answers: %L1").arg(step.answers.size() - mostAnswers)));
    }
}

} // namespace

QWidget* makeOverview(const app::ClassWork& work, int assignment) {
    const app::Findings findings = app::findingsOf(work, assignment);
    const Columns columns = makeColumns(Words::tr("What to reteach"));
    addIdeas(columns.left, work, findings.ideas, false);
    QVBoxLayout* card = addCard(columns.right, Words::tr("From the first prediction to the last question"));
    card->addWidget(makeProse("", app::describe(findings.movement), "movement"));
    if (findings.movement.pupils() > 0) {
        card->addWidget(new MovementView(findings.movement));
    }
    if (!findings.sketches.empty()) {
        addSketches(columns.right, work, findings.sketches.front(), 230);
    }
    return columns.finished();
}

QWidget* makeOverviewOfAll(const app::ClassWork& work, const std::function<void(int)>& open) {
    const Columns columns = makeColumns(Words::tr("What to reteach"));
    addIdeas(columns.left, work, app::commonestIdeas(work), true);
    for (int index = 0; index < std::ssize(work.assignments); ++index) {
        const app::Assignment& assignment = work.assignments[index];
        int right = 0;
        int questions = 0;
        for (const auto& [pupil, lesson] : assignment.works) {
            const app::Score score = app::scoreOf(lesson);
            right += score.right;
            questions += score.questions;
        }
        QVBoxLayout* card = addCard(columns.right, {});
        QPushButton* look = makeAction("", Words::tr("Look closer"), [open, index] { open(index); }, "chip");
        look->setObjectName(QStringLiteral("look %1").arg(index));
        look->setAccessibleDescription(assignment.title);
        QLabel* title = makeProse("question", assignment.title);
        title->setMinimumWidth(120);
        auto* row = new WrappingRow;
        row->addWidget(title, 1);
        row->addWidget(look);
        card->addLayout(row);
        card->addWidget(new ShareBar(right, 0, questions, Ink::Good));
        card->addWidget(makeProse(
            "muted", Words::tr("Handed in by %L1 of %L2. Right first time: %L3 of %L4 marked questions.")
                         .arg(assignment.works.size())
                         .arg(work.pupils.size())
                         .arg(right)
                         .arg(questions)));
    }
    return columns.finished();
}

QWidget* makeAnswersPage(const app::ClassWork& work, int assignment) {
    const app::Findings findings = app::findingsOf(work, assignment);
    const Columns columns = makeColumns(Words::tr("Answers"));
    for (std::size_t index = 0; index < findings.steps.size(); ++index) {
        addTally(2 * index < findings.steps.size() ? columns.left : columns.right, findings.steps[index]);
    }
    if (findings.steps.empty()) {
        addCard(columns.left, Words::tr("This lesson has no prediction or marked question."));
    }
    return columns.finished();
}

QWidget* makeSketchesPage(const app::ClassWork& work, int assignment) {
    const app::Findings findings = app::findingsOf(work, assignment);
    const Columns columns = makeColumns(Words::tr("Sketches"));
    const bool isAlone = findings.sketches.size() == 1;
    for (std::size_t index = 0; index < findings.sketches.size(); ++index) {
        addSketches(index % 2 == 0 ? columns.left : columns.right, work, findings.sketches[index],
                    isAlone ? 480 : 380);
    }
    if (findings.sketches.empty()) {
        addCard(columns.left, Words::tr("Nobody has sketched a graph in this lesson."));
    }
    if (isAlone) {
        qobject_cast<QHBoxLayout*>(columns.right->parent())->setStretchFactor(columns.right, 0);
    }
    return columns.finished();
}

QWidget* makeWordsPage(const app::ClassWork& work, int assignment) {
    const app::Findings findings = app::findingsOf(work, assignment);
    auto* page = new PlainPage("words", Words::tr("Own words"));
    for (const std::vector<app::PupilsStep>& pile : findings.words) {
        page->addHeading(pile.front().step->question);
        for (const auto& [pupil, step] : pile) {
            page->addLine(work.pupils[pupil], step->answers.last());
        }
    }
    if (findings.words.empty()) {
        page->addHeading(Words::tr("Nobody has written an explanation in this lesson."));
    }
    return page;
}

QWidget* makeFilesPage(const app::ClassWork& work) {
    auto* page = new PlainPage("files", Words::tr("Files"));
    page->addHeading(Words::tr("Hand-ins read: %L1").arg(work.files));
    std::optional<app::FileNote::Kind> kind;
    for (const app::FileNote& note : work.notes) {
        if (std::exchange(kind, note.kind) != note.kind) {
            page->addHeading(app::describe(note.kind));
        }
        page->addLine(note.file, note.words);
    }
    if (work.notes.empty()) {
        page->addLine({}, Words::tr("No file is damaged, a duplicate, or from another version of a lesson."));
    }
    return page;
}

} // namespace windfall::ui
