#include "app/writer/DraftCheck.h"

#include "app/lessons/LessonCheck.h"
#include "app/lessons/LessonFile.h"
#include "app/lessons/Task.h"
#include "app/stage/StageReader.h"
#include "app/writer/Parts.h"
#include "app/writer/PlainWords.h"

#include <QThread>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(DraftCheck)
};

/// Gives the message of the error that `action` throws, or nothing.
template <typename Action>
QString refusalOf(const Action& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.message();
    } catch (const physics::Error& error) {
        return InputError({}, error).message();
    }
    return {};
}

/// A lesson needs a step, even while only something else is being checked.
Json standIn(const Json& document) {
    return {{"id", "0-stand-in"},
            {"kind", "explain"},
            {"title", "-"},
            {"text", "-"},
            {"scene", keysAt(document, {"scenes"}).value(0).toStdString()}};
}

/// The lesson with some of its steps, and none of the words about it.
Json withOnly(const Json& document, const std::vector<JsonPath>& steps) {
    Json cut = document;
    Json& lesson = cut["lesson"] = {{"format", lessonFormat}, {"id", "draft"}, {"title", "-"}};
    lesson["scene"] = textAt(document, {"lesson", "scene"}).toStdString();
    for (const QString& id : keysAt(document, {"lesson", "misconceptions"})) {
        lesson["misconceptions"][id.toStdString()] = "-";
    }
    for (const JsonPath& step : steps) {
        lesson[step[1].toStdString()].push_back(valueAt(document, step));
    }
    if (!lesson.contains("steps")) {
        lesson["steps"].push_back(standIn(document));
    }
    return cut;
}

Json alone(const Json& document, const JsonPath& step) {
    std::vector<JsonPath> lineage = lineageOf(document, step);
    std::ranges::reverse(lineage);
    return withOnly(document, lineage);
}

std::vector<Problem> gapsIn(const Json& document, const JsonPath& part) {
    std::vector<Problem> gaps;
    const StepKind& kind = *std::ranges::find(
        stepKinds(), formOfKind(textAt(document, below(part, "kind"))).kind, &StepKind::name);
    visitFields(document, part, [&](const Field& field, const JsonPath& path, const QString& where) {
        const Json& value = valueAt(document, path);
        const auto isRight = [&](const QString& index) {
            return flagAt(document, path + JsonPath{index, "right"});
        };
        if (field.key == u"hints" && isBlank(value) && kind.needsHints && !isPrediction(document, part)) {
            gaps.push_back(
                {path, where, Words::tr("Add the worked solution as a hint, so that nobody is stuck.")});
        } else if (field.key == u"solution" && !field.isRequired &&
                   isBlank(value) == isBlank(valueAt(document, below(part, "route")))) {
            gaps.push_back(
                {path, where, Words::tr("Give either the settings of the target run, or a route.")});
        } else if (field.isRequired && isBlank(value)) {
            gaps.push_back({path, where, requestFor(field)});
        } else if (field.key == u"options" && std::ranges::none_of(keysAt(document, path), isRight)) {
            gaps.push_back({path, where, Words::tr("Tick the right one.")});
        } else if ((field.key == u"like" || field.key == u"of") && !isBlank(value) &&
                   lineageOf(document, part).size() == 1) {
            gaps.push_back({path, where,
                            Words::tr("That step is gone, or comes later now. Move it, or choose another.")});
        }
    });
    return gaps;
}

PartCheck checkLessonItself(const Json& document) {
    PartCheck check{lessonPart(), gapsIn(document, lessonPart())};
    if (keysAt(document, {"lesson", "steps"}).isEmpty()) {
        check.problems.push_back({lessonPart(), {}, Words::tr("Add a step.")});
    }
    Json bare = document;
    bare["lesson"]["steps"] = Json::array({standIn(document)});
    bare["lesson"].erase("review");
    const QString refusal = refusalOf([&] {
        const Lesson lesson = lessonOf(bare);
        for (const QString& name : lesson.sceneNames()) {
            std::ignore = readStage(lesson.scene(name));
        }
    });
    if (check.problems.empty() && !refusal.isEmpty()) {
        check.problems.push_back(inPlainWords(refusal, document, lessonPart()));
    }
    return check;
}

} // namespace

DraftChecker::Played DraftChecker::play(const Json& alone, bool isReview) {
    Played played;
    const QString refusal = refusalOf([&] {
        const Lesson lesson = isReview ? lessonOf(alone).withReview() : lessonOf(alone);
        const int last = static_cast<int>(lesson.steps.size()) - 1;
        const PreparedStep step = prepareStep(lesson, last, {});
        played.words = step.text;
        append(played.words, step.question);
        for (const ValueSpec& spec : lesson.steps.back().setup.values) {
            played.values << spec.name + " = " + step.values.shown(spec.name);
        }
        played.errors = app::checkStep(lesson, last).faults;
    });
    if (!refusal.isEmpty()) {
        played.errors << refusal;
    }
    return played;
}

PartCheck DraftChecker::checkStep(const Json& document, const JsonPath& step,
                                  std::map<QString, Played>& kept) {
    PartCheck check{step, gapsIn(document, step)};
    if (!check.problems.empty()) {
        return check;
    }
    for (const JsonPath& elder : lineageOf(document, step)) {
        if (!gapsIn(document, elder).empty()) {
            check.problems.push_back(waitingFor(document, step, elder));
            return check;
        }
    }
    const Json cut = alone(document, step);
    const QString edition = editionOf(cut);
    const Played played = m_played.contains(edition) ? m_played.at(edition) : play(cut, step[1] == u"review");
    if (!QThread::currentThread()->isInterruptionRequested()) {
        kept[edition] = played;
    }
    check.values = played.values;
    check.words = played.words;
    for (const QString& error : played.errors) {
        check.problems.push_back(inPlainWords(error, document, step));
    }
    return check;
}

std::vector<PartCheck> DraftChecker::check(const Json& document) {
    std::vector<PartCheck> checks{checkLessonItself(document)};
    std::map<QString, Played> kept;
    for (const JsonPath& step : stepsOf(document)) {
        if (QThread::currentThread()->isInterruptionRequested()) {
            m_played.merge(kept);
            return {};
        }
        checks.push_back(checkStep(document, step, kept));
    }
    m_played = std::move(kept);
    // Some faults, such as two steps with one id, show only in the whole.
    if (std::ranges::all_of(checks, [](const PartCheck& each) { return each.problems.empty(); })) {
        if (const QString refusal = refusalOf([&] { lessonOf(document); }); !refusal.isEmpty()) {
            checks.front().problems.push_back({lessonPart(), {}, refusal});
        }
    }
    return checks;
}

Json readablePart(const Json& document) {
    std::vector<JsonPath> steps = stepsOf(document);
    std::erase_if(steps, [&](const JsonPath& step) {
        return !refusalOf([&] { lessonOf(alone(document, step)); }).isEmpty();
    });
    Json cut = withOnly(document, steps);
    for (const char* key : {"title", "card", "misconceptions", "teacher"}) {
        Json fuller = cut;
        fuller["lesson"][key] = valueAt(document, {"lesson", key});
        if (refusalOf([&] { lessonOf(fuller); }).isEmpty()) {
            cut = std::move(fuller);
        }
    }
    return cut;
}

} // namespace windfall::app
