#pragma once

#include "app/writer/Field.h"

namespace windfall::app {

// A part of a draft is the lesson itself, at {"lesson"}, or one step, such as {"lesson", "steps", "2"} or
// {"lesson", "review", "0"}. These functions find their way among the parts of a lesson file's contents.

inline JsonPath lessonPart() {
    return {QStringLiteral("lesson")};
}

/// The part in which a place lies.
JsonPath partOf(const JsonPath& path);
/// The steps, and then the review questions.
std::vector<JsonPath> stepsOf(const Json& document);
/// The earlier steps that one builds on, the nearest first, after the step itself.
std::vector<JsonPath> lineageOf(const Json& document, const JsonPath& step);
/// Where the value that a step has for a key is written: in the step, or in one that it builds on.
JsonPath inheritedPlace(const Json& document, const JsonPath& step, const QString& key);

QString sceneNameOf(const Json& document, const JsonPath& step);
bool isPrediction(const Json& document, const JsonPath& step);
/// Such as "3. Watch it fall".
QString titleOfPart(const Json& document, const JsonPath& part);

/// The names that a text or formula of the step may use, and where each is written, if it is.
std::vector<std::pair<QString, JsonPath>> namesInScope(const Json& document, const JsonPath& step,
                                                       Scope scope);
/// Every place that names a misconception.
std::vector<JsonPath> usesOfIdea(const Json& document, const QString& id);

} // namespace windfall::app
