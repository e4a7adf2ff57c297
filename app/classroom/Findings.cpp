#include "app/classroom/Findings.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Findings)
};

void sortByCount(std::vector<WrongIdea>& ideas) {
    std::ranges::sort(ideas, {}, [](const WrongIdea& idea) {
        return std::tuple(-std::ssize(idea.pupils), -idea.inQuestions, idea.assignment, idea.text);
    });
}

std::vector<WrongIdea> ideasOf(const ClassWork& work, int assignment) {
    std::map<QString, WrongIdea> byId;
    for (const auto& [pupil, lesson] : work.assignments[assignment].works) {
        for (const Misconception& shown : lesson.misconceptions) {
            WrongIdea& idea = byId.try_emplace(shown.id, WrongIdea{shown.text, assignment}).first->second;
            idea.pupils.push_back(pupil);
            const bool inQuestion = std::ranges::any_of(lesson.steps, [&](const StepWork& step) {
                return step.role != Role::Prediction && step.misconceptions.contains(shown.id);
            });
            idea.inQuestions += inQuestion ? 1 : 0;
        }
    }
    std::vector<WrongIdea> ideas;
    ideas.reserve(byId.size());
    for (auto& [id, idea] : byId) {
        ideas.push_back(std::move(idea));
    }
    sortByCount(ideas);
    return ideas;
}

/// For each step that asks something, everybody's work on it.
std::vector<std::vector<PupilsStep>> pilesOf(const Assignment& assignment) {
    std::vector<std::vector<PupilsStep>> piles;
    std::map<QString, std::size_t> places;
    for (const auto& [pupil, lesson] : assignment.works) {
        for (const StepWork& step : lesson.steps) {
            if (step.role == Role::Reading) {
                continue;
            }
            const auto [place, isNew] = places.emplace(step.id, piles.size());
            if (isNew) {
                piles.emplace_back();
            }
            piles[place->second].push_back({pupil, &step});
        }
    }
    return piles;
}

StepTally tallyOf(const std::vector<PupilsStep>& pile) {
    const StepWork& first = *pile.front().step;
    StepTally tally{first.id, first.role, first.title};
    std::map<std::pair<QString, bool>, int> counts;
    for (const auto& [pupil, step] : pile) {
        if (!step->isAnswered()) {
            continue;
        }
        tally.question = tally.question.isEmpty() ? step->question : tally.question;
        ++tally.answered;
        tally.right += step->rightFirstTime ? 1 : 0;
        if (!step->answers.isEmpty()) {
            ++counts[{step->answers.first().simplified(), step->rightFirstTime}];
        }
    }
    for (const auto& [answer, pupils] : counts) {
        tally.answers.push_back({answer.first, answer.second, pupils});
    }
    std::ranges::sort(tally.answers, {}, [](const GivenAnswer& answer) {
        return std::tuple(-answer.pupils, answer.text, answer.right);
    });
    return tally;
}

Movement movementOf(const Assignment& assignment, const std::vector<StepTally>& steps) {
    const auto first = std::ranges::find(steps, Role::Prediction, &StepTally::role);
    const auto last = std::ranges::find(steps.rbegin(), std::make_reverse_iterator(first), Role::Question,
                                        &StepTally::role);
    if (last.base() == first) {
        return {};
    }
    Movement movement{first->title, last->title};
    for (const auto& [pupil, lesson] : assignment.works) {
        const StepWork* before = lesson.step(first->id);
        const StepWork* after = lesson.step(last->id);
        if (before == nullptr || after == nullptr || !before->isAnswered() || !after->isAnswered()) {
            continue;
        }
        if (before->rightFirstTime) {
            ++(after->rightFirstTime ? movement.stayedRight : movement.becameWrong);
        } else {
            ++(after->rightFirstTime ? movement.becameRight : movement.stayedWrong);
        }
    }
    return movement;
}

void addSketches(Findings& findings, const std::vector<PupilsStep>& pile) {
    std::vector<std::vector<PupilsStep>> byPaper;
    for (const PupilsStep& each : pile) {
        if (!each.step->drawing) {
            continue;
        }
        const auto same = std::ranges::find_if(byPaper, [&](const std::vector<PupilsStep>& others) {
            return others.front().step->drawing->sharesPaperWith(*each.step->drawing);
        });
        (same == byPaper.end() ? byPaper.emplace_back() : *same).push_back(each);
    }
    findings.sketches.insert(findings.sketches.end(), byPaper.begin(), byPaper.end());
}

} // namespace

Score scoreOf(const LessonWork& work) {
    Score score;
    for (const StepWork& step : work.steps) {
        ++score.steps;
        score.done += step.done ? 1 : 0;
        score.wrongTries += step.wrongTries;
        score.hints += step.hintsSeen;
        if (step.role == Role::Question) {
            ++score.questions;
            score.right += step.rightFirstTime ? 1 : 0;
        } else if (step.role == Role::Prediction && step.done) {
            ++score.predictions;
            score.predictedRight += step.rightFirstTime ? 1 : 0;
        }
    }
    return score;
}

Findings findingsOf(const ClassWork& work, int assignment) {
    Findings findings;
    findings.ideas = ideasOf(work, assignment);
    for (std::vector<PupilsStep>& pile : pilesOf(work.assignments[assignment])) {
        if (pile.front().step->role != Role::Words) {
            findings.steps.push_back(tallyOf(pile));
            addSketches(findings, pile);
            continue;
        }
        std::erase_if(pile, [](const PupilsStep& each) { return each.step->answers.isEmpty(); });
        if (!pile.empty()) {
            findings.words.push_back(pile);
        }
    }
    findings.movement = movementOf(work.assignments[assignment], findings.steps);
    return findings;
}

std::vector<WrongIdea> commonestIdeas(const ClassWork& work) {
    std::vector<WrongIdea> all;
    for (int assignment = 0; assignment < std::ssize(work.assignments); ++assignment) {
        const std::vector<WrongIdea> ideas = ideasOf(work, assignment);
        all.insert(all.end(), ideas.begin(), ideas.end());
    }
    sortByCount(all);
    return all;
}

QString describe(const Movement& movement) {
    if (movement.from.isEmpty() && movement.to.isEmpty()) {
        return Words::tr("This lesson has no prediction with a marked question after it.");
    }
    if (movement.pupils() == 0) {
        return Words::tr("Nobody has answered both the first prediction and the last question yet.");
    }
    return Words::tr(
               "Of %L1 who answered both, %L2 predicted rightly at the start, and %L3 got the last question "
               "right first time.")
        .arg(movement.pupils())
        .arg(movement.stayedRight + movement.becameWrong)
        .arg(movement.stayedRight + movement.becameRight);
}

QString describe(FileNote::Kind kind) {
    const QStringList names{Words::tr("Cannot be read"), Words::tr("Duplicate"), Words::tr("Another version"),
                            Words::tr("Not a hand-in")};
    return names.at(static_cast<int>(kind));
}

} // namespace windfall::app
