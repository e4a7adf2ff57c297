#include "app/classroom/ClassReport.h"

#include "app/classroom/Findings.h"
#include "app/lessons/Profiles.h"
#include "app/lessons/Values.h"
#include "app/lessons/judges/Trace.h"

#include <QCoreApplication>

#include <cmath>

namespace windfall::app {
namespace {

class Report {
    Q_DECLARE_TR_FUNCTIONS(ClassReport)

public:
    explicit Report(const ClassWork& work) : m_work(work) {}

    QStringList write() {
        add(0, tr("Pupils: %1. Lessons: %2. Hand-ins read: %3.")
                   .arg(m_work.pupils.size())
                   .arg(m_work.assignments.size())
                   .arg(m_work.files));
        add(0, cheatingCaveat());
        for (int index = 0; index < std::ssize(m_work.assignments); ++index) {
            const Assignment& assignment = m_work.assignments[index];
            const Findings findings = findingsOf(m_work, index);
            m_lines << QString();
            add(0, assignment.title);
            addIdeas(findings, assignment);
            addAnswers(findings);
            addSketches(findings);
            addWords(findings);
            addPupils(assignment);
        }
        if (!m_work.notes.empty()) {
            m_lines << QString();
            add(0, tr("Files to look at"));
        }
        for (const FileNote& note : m_work.notes) {
            add(1, tr("%1: %2: %3").arg(describe(note.kind), note.file, note.words));
        }
        return m_lines;
    }

private:
    void add(qsizetype depth, const QString& line) { m_lines << QString(2 * depth, u' ') + tidyName(line); }

    static QString share(qsizetype some, qsizetype all) { return tr("%1 of %2").arg(some).arg(all); }

    void addIdeas(const Findings& findings, const Assignment& assignment) {
        add(1, findings.ideas.empty() ? tr("No misconception was shown.") : tr("Commonest misconceptions"));
        for (const WrongIdea& idea : findings.ideas) {
            QStringList names;
            for (const int pupil : idea.pupils) {
                names << m_work.pupils[pupil];
            }
            add(2, tr("%1 (%2 beyond a prediction): %3")
                       .arg(share(names.size(), std::ssize(assignment.works)),
                            QString::number(idea.inQuestions), idea.text));
            add(3, names.join(", "));
        }
    }

    void addAnswers(const Findings& findings) {
        const Movement& movement = findings.movement;
        add(1, tr("From the first prediction to the last question"));
        add(2, describe(movement));
        if (movement.pupils() > 0) {
            add(2, tr("Wrong to right: %1. Right both times: %2. Wrong both times: %3. Right to wrong: %4.")
                       .arg(movement.becameRight)
                       .arg(movement.stayedRight)
                       .arg(movement.stayedWrong)
                       .arg(movement.becameWrong));
        }
        add(1, tr("First answers"));
        for (const StepTally& step : findings.steps) {
            add(2, tr("%1: %2 right first time").arg(step.title, share(step.right, step.answered)));
            for (const GivenAnswer& answer : step.answers) {
                add(3, (answer.right ? tr("%1 right: %2") : tr("%1 wrong: %2"))
                           .arg(QString::number(answer.pupils), answer.text));
            }
        }
    }

    /// A curve's values at the start, the end and each quarter between.
    static QString quartersOf(const QString& curve, const Drawing& paper) {
        const Trace trace = completed(traceFromText(curve)).value_or(blankTrace());
        QStringList values;
        for (const double place : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            const double height = trace[columnAt(place)];
            values << (std::isfinite(height) ? showNumber(height * (paper.max - paper.min), {}) : "?");
        }
        return values.join("; ");
    }

    void addSketches(const Findings& findings) {
        for (const std::vector<PupilsStep>& pile : findings.sketches) {
            const Drawing& paper = *pile.front().step->drawing;
            add(1,
                tr("Sketches for “%1”: %2 (%3) at each quarter of %4")
                    .arg(pile.front().step->title, paper.title, paper.unit, showNumber(paper.seconds, "s")));
            add(2, tr("True curve: %1").arg(quartersOf(paper.truth, paper)));
            for (const auto& [pupil, step] : pile) {
                add(2, (step->rightFirstTime ? tr("%1, right shape: %2") : tr("%1, wrong shape: %2"))
                           .arg(m_work.pupils[pupil], quartersOf(step->drawing->sketch, paper)));
            }
        }
    }

    void addWords(const Findings& findings) {
        for (const std::vector<PupilsStep>& pile : findings.words) {
            add(1, tr("In their own words: %1").arg(pile.front().step->question));
            for (const auto& [pupil, step] : pile) {
                add(2, tr("%1: %2").arg(m_work.pupils[pupil], step->answers.last()));
            }
        }
    }

    void addPupils(const Assignment& assignment) {
        add(1, tr("Pupils"));
        for (int pupil = 0; pupil < m_work.pupils.size(); ++pupil) {
            const auto found = assignment.works.find(pupil);
            if (found == assignment.works.end()) {
                add(2, tr("%1: not handed in").arg(m_work.pupils[pupil]));
                continue;
            }
            const Score score = scoreOf(found->second);
            add(2, tr("%1: %2 steps done, %3 questions right first time")
                       .arg(m_work.pupils[pupil], share(score.done, score.steps),
                            share(score.right, score.questions)));
        }
    }

    const ClassWork& m_work;
    QStringList m_lines;
};

} // namespace

QStringList classReport(const ClassWork& work) {
    return Report(work).write();
}

} // namespace windfall::app
