#include "app/classroom/HandIn.h"

#include "app/files/JsonNode.h"
#include "app/lessons/Profiles.h"
#include "app/lessons/SharedFile.h"

#include <algorithm>

namespace windfall::app {
namespace {

constexpr std::size_t mostLessons = 200;
constexpr std::size_t mostSteps = 100;
constexpr std::size_t mostEntries = 100; ///< of answers or misconceptions in a step
constexpr qsizetype longestLine = 300;   ///< characters
constexpr qsizetype longestText = 5000;

class Words {
    Q_DECLARE_TR_FUNCTIONS(HandIn)
};

/// In the order of Role.
const QStringList& roleNames() {
    static const QStringList names{"reading", "prediction", "question", "challenge", "words"};
    return names;
}

std::vector<JsonNode> itemsUpTo(const JsonNode& list, std::size_t most) {
    std::vector<JsonNode> items = list.items();
    if (items.size() > most) {
        list.fail(Words::tr("This list may have at most %1 entries.").arg(most));
    }
    return items;
}

QString readLine(const JsonNode& node) {
    return tidyName(node.text().left(longestLine));
}

QStringList readTexts(const JsonNode& list) {
    QStringList texts;
    for (const JsonNode& item : itemsUpTo(list, mostEntries)) {
        texts << item.text().left(longestText);
    }
    return texts;
}

Drawing readDrawing(const JsonNode& node) {
    constexpr double largest = 1e100;
    Drawing drawing{readLine(node.at("title")),
                    readLine(node.at("unit")),
                    node.at("seconds").number(1 / largest, largest),
                    node.at("min").number(-largest, 0),
                    node.at("max").number(0, largest),
                    node.at("truth").text().left(longestText),
                    node.at("sketch").text().left(longestText)};
    if (drawing.max - drawing.min < 1 / largest) {
        node.fail(Words::tr("“min” must be below “max”."));
    }
    return drawing;
}

/// One pass over the members, since a school's hand-ins hold hundreds of thousands of steps.
StepWork readStep(const JsonNode& node) {
    constexpr double mostTries = 1e6;
    StepWork step;
    for (const auto& [written, value] : node.members()) {
        const QString key = written.toLower();
        if (key == u"id") {
            step.id = value.text().left(longestLine);
        } else if (key == u"role") {
            step.role = static_cast<Role>(value.choice(roleNames()));
        } else if (key == u"title") {
            step.title = value.text().left(longestLine);
        } else if (key == u"question") {
            step.question = value.text().left(longestText);
        } else if (key == u"done") {
            step.done = value.flag();
        } else if (key == u"right_first_time") {
            step.rightFirstTime = value.flag();
        } else if (key == u"wrong_tries") {
            step.wrongTries = static_cast<int>(value.number(0, mostTries));
        } else if (key == u"hints_seen") {
            step.hintsSeen = static_cast<int>(value.number(0, mostTries));
        } else if (key == u"answers") {
            step.answers = readTexts(value);
        } else if (key == u"misconceptions") {
            step.misconceptions = readTexts(value);
        } else if (key == u"drawing") {
            step.drawing = readDrawing(value);
        } else {
            node.fail(Words::tr("“%1” is not known here.").arg(written));
        }
    }
    if (step.id.isEmpty()) {
        node.fail(Words::tr("“id” is missing."));
    }
    return step;
}

LessonWork readLessonWork(const JsonNode& node) {
    LessonWork lesson{readLine(node.at("id")), readLine(node.at("edition")), readLine(node.at("title"))};
    for (const auto& [id, text] : node.at("misconceptions").members()) {
        lesson.misconceptions.push_back({id, text.text().left(longestText)});
    }
    for (const JsonNode& entry : itemsUpTo(node.at("steps"), mostSteps)) {
        StepWork step = readStep(entry);
        if (lesson.step(step.id) != nullptr) {
            entry.fail(Words::tr("Another step has the id “%1”.").arg(step.id));
        }
        lesson.steps.push_back(std::move(step));
    }
    return lesson;
}

Json toJson(const StepWork& step) {
    Json json{{"id", step.id.toStdString()},
              {"role", roleNames().at(static_cast<int>(step.role)).toStdString()},
              {"title", step.title.toStdString()}};
    const auto addIf = [&](bool isWorthIt, const char* key, const Json& value) {
        if (isWorthIt) {
            json[key] = value;
        }
    };
    addIf(!step.question.isEmpty(), "question", step.question.toStdString());
    addIf(step.done, "done", true);
    addIf(step.rightFirstTime, "right_first_time", true);
    addIf(step.wrongTries > 0, "wrong_tries", step.wrongTries);
    addIf(step.hintsSeen > 0, "hints_seen", step.hintsSeen);
    for (const QString& answer : step.answers) {
        json["answers"].push_back(answer.toStdString());
    }
    for (const QString& id : step.misconceptions) {
        json["misconceptions"].push_back(id.toStdString());
    }
    if (const std::optional<Drawing>& drawing = step.drawing) {
        json["drawing"] = {{"title", drawing->title.toStdString()},
                           {"unit", drawing->unit.toStdString()},
                           {"seconds", drawing->seconds},
                           {"min", drawing->min},
                           {"max", drawing->max},
                           {"truth", drawing->truth.toStdString()},
                           {"sketch", drawing->sketch.toStdString()}};
    }
    return json;
}

Json toJson(const LessonWork& lesson) {
    Json json{{"id", lesson.id.toStdString()},
              {"edition", lesson.edition.toStdString()},
              {"title", lesson.title.toStdString()},
              {"misconceptions", Json::object()},
              {"steps", Json::array()}};
    for (const Misconception& idea : lesson.misconceptions) {
        json["misconceptions"][idea.id.toStdString()] = idea.text.toStdString();
    }
    for (const StepWork& step : lesson.steps) {
        json["steps"].push_back(toJson(step));
    }
    return json;
}

} // namespace

bool Drawing::sharesPaperWith(const Drawing& other) const {
    // Another computer may find the end of a run in the last digits elsewhere.
    constexpr double slack = 1e-6;
    return truth == other.truth && min == other.min && max == other.max &&
           qAbs(seconds - other.seconds) <= slack * seconds;
}

const StepWork* LessonWork::step(const QString& stepId) const {
    const auto found = std::ranges::find(steps, stepId, &StepWork::id);
    return found == steps.end() ? nullptr : &*found;
}

bool isHandIn(const QString& path) {
    return isSharedFile(path, handInSuffix, "hand-in");
}

HandIn readHandIn(const QString& path) {
    const Json document = readSharedFile(path, "hand-in", handInFormat, mostHandInBytes);
    const JsonNode root(document, path);
    HandIn handIn{readLine(root.at("pupil")).left(qsizetype{2} * Profiles::longestName),
                  QDateTime::fromString(root.at("made").text().trimmed(), Qt::ISODateWithMs)};
    if (likeness(handIn.pupil).isEmpty()) {
        root.at("pupil").fail(Words::tr("The pupil has no name."));
    }
    if (!handIn.made.isValid()) {
        root.at("made").fail(Words::tr("This must be a time, such as 2026-03-01T09:30:00Z."));
    }
    for (const JsonNode& entry : itemsUpTo(root.at("lessons"), mostLessons)) {
        handIn.lessons.push_back(readLessonWork(entry));
    }
    if (handIn.lessons.empty()) {
        root.fail(Words::tr("It holds no work."));
    }
    return handIn;
}

void saveHandIn(const QString& path, const HandIn& handIn) {
    Json document{{"windfall", "hand-in"},
                  {"format", handInFormat},
                  {"pupil", handIn.pupil.toStdString()},
                  {"made", handIn.made.toUTC().toString(Qt::ISODateWithMs).toStdString()},
                  {"lessons", Json::array()}};
    for (const LessonWork& lesson : handIn.lessons) {
        document["lessons"].push_back(toJson(lesson));
    }
    saveSharedFile(path, document, mostHandInBytes);
}

} // namespace windfall::app
