#include "app/lessons/PreparedStep.h"

#include "app/lessons/StepReader.h"
#include "app/lessons/StepRun.h"
#include "app/lessons/Task.h"

#include <cmath>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(PreparedStep)
};

/// Runs `action`, and blames whatever the physics refuses on a place in the lesson.
template <typename Action>
void blaming(const Lesson& lesson, const QString& place, const Action& action) {
    try {
        action();
    } catch (const physics::Error& error) {
        throw InputError(lesson.file(), place, InputError({}, error).message());
    }
}

SceneFile prepareScene(const Lesson& lesson, const Step& step, quint32 seed) {
    SceneFile file = lesson.scene(step.setup.scene);
    try {
        std::ignore = physics::Simulation(file.scene);
    } catch (const physics::Error& error) {
        throw InputError(file.path, error);
    }
    Settings settings = step.setup.settings;
    for (const Variation& variation : step.setup.variations) {
        settings[variation.name] = variation.pick(seed);
    }
    blaming(lesson, "steps." + step.id, [&] {
        file.scene = withSettings(file.scene, settings);
        const physics::Simulation start(file.scene);
        if (!step.setup.run.until.isEmpty()) {
            std::ignore = start.expression(step.setup.run.until.toStdString());
        }
    });
    return file;
}

Values findValues(const Lesson& lesson, const Setup& setup, const physics::Scene& scene, quint32 seed) {
    Values values;
    std::optional<physics::Simulation> stopped;
    for (const ValueSpec& spec : setup.values) {
        if (spec.pick) {
            values.add(spec.name, spec.pick->pick(seed), spec.unit.value_or(QString()), spec.decimals);
            continue;
        }
        blaming(lesson, spec.place, [&] {
            if (!spec.at && spec.settings.empty()) {
                if (!stopped) {
                    stopped = runToLimit(scene, setup.run);
                }
                addValue(spec, *stopped, values);
                return;
            }
            const RunLimit limit = spec.at.value_or(setup.run).within(setup.run);
            const physics::Simulation own = runToLimit(withSettings(scene, spec.settings), limit);
            if (spec.at && !limit.until.isEmpty() && own.time() >= limit.duration) {
                throw InputError(lesson.file(), spec.place,
                                 Words::tr("“%1” never turns true in the run.").arg(limit.until));
            }
            addValue(spec, own, values);
        });
        if (!std::isfinite(values.evaluate(spec.name))) {
            throw InputError(lesson.file(), spec.place, Words::tr("This does not come to a finite number."));
        }
    }
    return values;
}

} // namespace

PreparedStep prepareStep(const Lesson& lesson, int index, const LessonProgress& progress) {
    const Step& step = lesson.steps.at(index);
    const Lesson& source = lesson.sourceOf(index);
    PreparedStep prepared;
    prepared.id = step.id;
    prepared.kind = step.kind;
    prepared.phaseLabel = phaseLabel(step.phase);
    prepared.title = step.title;
    prepared.isPrediction = step.isPrediction;
    prepared.response = progress.step(step.id).response;
    prepared.scene = prepareScene(source, step, progress.seed);
    prepared.run = step.setup.run;
    prepared.display = step.display;
    prepared.task = step.task;

    prepared.values = findValues(source, step.setup, prepared.scene.scene, progress.seed);
    prepared.text = prepared.values.fill(step.text);
    prepared.question = prepared.values.fill(step.question);
    for (const QString& hint : step.hints) {
        prepared.hints.push_back(prepared.values.fill(hint));
    }
    blaming(source, "steps." + step.id, [&] { step.task->present(prepared, progress); });
    return prepared;
}

Verdict judgeAnswer(const PreparedStep& step, const QString& response) {
    Verdict verdict = step.task->judgeAnswer(step, response);
    if (step.isPrediction && (verdict.outcome == Outcome::Right || verdict.outcome == Outcome::Wrong)) {
        return {Outcome::Noted, Words::tr("Prediction made"),
                plainWords(Words::tr("It is not marked. Go on, and see what really happens.")), response,
                verdict.misconception};
    }
    return verdict;
}

Verdict judgeRun(const PreparedStep& step, const physics::Simulation& simulation) {
    return step.task->judgeRun(step, simulation);
}

std::vector<KeyEntry> answerKey(const Lesson& lesson, const LessonProgress& progress) {
    std::vector<KeyEntry> key;
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        const PreparedStep step = prepareStep(lesson, index, progress);
        RichText answer = step.task->answer(step);
        if (!answer.empty()) {
            key.push_back({step.title, std::move(answer)});
        }
    }
    return key;
}

} // namespace windfall::app
