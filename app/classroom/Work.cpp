#include "app/classroom/Work.h"

#include "app/lessons/LessonFile.h"
#include "app/lessons/Sheet.h"
#include "app/lessons/Task.h"

#include <cmath>
#include <numbers>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Work)
};

Role roleOf(const Step& step) {
    if (step.isPrediction) {
        return Role::Prediction;
    }
    if (step.kind == u"words") {
        return Role::Words;
    }
    if (step.kind == u"goal" || step.kind == u"match") {
        return Role::Challenge;
    }
    return step.question.isEmpty() ? Role::Reading : Role::Question;
}

QString inWords(const RankSheet& sheet, const QString& response) {
    const Ranking ranking = rankingFromText(response);
    std::map<int, QStringList> atPlace;
    for (const RankCase& each : sheet.cases) {
        if (ranking.contains(each.id)) {
            atPlace[ranking.at(each.id)] << plainText(each.text);
        }
    }
    QStringList places;
    for (const auto& [place, cases] : atPlace) {
        places << cases.join(" = ");
    }
    return places.join(" > ");
}

QString inWords(const ForceSheet& sheet, const QString& response) {
    static const QString compass = QStringLiteral("→↗↑↖←↙↓↘");
    QStringList arrows;
    for (const NamedForce& force : forcesFromText(response)) {
        const long eighths = std::lround(std::atan2(force.vector.y, force.vector.x) * 4 / std::numbers::pi);
        arrows << sheet.named(force.name).label + u' ' + compass.at((eighths + 8) % 8);
    }
    arrows.sort();
    return arrows.isEmpty() ? Words::tr("No forces") : arrows.join(", ");
}

/// Empty for a curve, which words would not do justice to.
QString inWords(const PreparedStep& step, const QString& response) {
    for (const ShownOption& option : step.options) {
        if (option.id == response) {
            return plainText(option.text);
        }
    }
    if (!step.sheet) {
        return response;
    }
    if (const auto* sheet = step.sheet->as<RankSheet>()) {
        return inWords(*sheet, response);
    }
    if (const auto* sheet = step.sheet->as<ForceSheet>()) {
        return inWords(*sheet, response);
    }
    if (const auto* plan = step.sheet->as<TrialPlan>()) {
        return Notebook::fromText(response, plan->columns.size()).answer;
    }
    return {};
}

void addAnswers(StepWork& work, const PreparedStep& step, const StepProgress& progress) {
    QStringList responses = progress.wrongAnswers;
    // What is left in a step that is not done may be a draft, unless it is all that an older Windfall kept.
    if (progress.done || responses.isEmpty()) {
        responses << progress.response;
    }
    work.question = plainText(step.question);
    work.rightFirstTime = step.isPrediction
                              ? step.task->judgeAnswer(step, progress.response).outcome == Outcome::Right
                              : work.role != Role::Words && progress.done && progress.wrongTries == 0;
    for (const QString& response : std::as_const(responses)) {
        work.answers << inWords(step, response);
    }
    work.answers.removeAll(QString());
    if (const SketchSheet* sheet = step.sheet ? step.sheet->as<SketchSheet>() : nullptr) {
        const GraphPaper& paper = sheet->paper;
        work.drawing =
            Drawing{paper.graph.title, paper.graph.unit,           paper.seconds,    paper.range.min,
                    paper.range.max,   toText(sheet->truth.curve), responses.first()};
    }
}

void addMisconceptions(LessonWork& work, const Lesson& source, const QString& prefix,
                       const QStringList& shown) {
    for (const Misconception& idea : source.misconceptions) {
        if (!shown.contains(idea.id)) {
            continue;
        }
        const QString id = prefix + idea.id;
        work.steps.back().misconceptions << id;
        if (std::ranges::count(work.misconceptions, id, &Misconception::id) == 0) {
            work.misconceptions.push_back({id, plainText(parseMarkup(idea.text, {}))});
        }
    }
}

} // namespace

LessonWork workOf(const Lesson& lesson, const LessonProgress& progress) {
    const bool isReview = !lesson.sources.empty();
    LessonWork work{lesson.writtenId(), lesson.id.section(u'@', 1), lesson.title};
    if (!lesson.bundle && !isReview) {
        work.edition = editionOf(bundleFolder(lesson.folder));
    }
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        const Step& step = lesson.steps[index];
        const StepProgress made = progress.step(step.id);
        work.steps.push_back({.id = step.id,
                              .role = roleOf(step),
                              .title = step.title,
                              .done = made.done,
                              .wrongTries = made.wrongTries,
                              .hintsSeen = made.hintsSeen});
        // Words that were written but not handed in are worth the teacher's reading too.
        const bool hasDraft = step.kind == u"words" && !made.response.isEmpty();
        if (work.steps.back().isAnswered() || hasDraft) {
            addAnswers(work.steps.back(), prepareStep(lesson, index, progress), made);
        }
        const Lesson& source = lesson.sourceOf(index);
        addMisconceptions(work, source, isReview ? source.id + u'/' : QString(), made.misconceptions);
    }
    return work;
}

} // namespace windfall::app
