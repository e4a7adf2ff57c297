#include "app/writer/Parts.h"

#include "app/lessons/Task.h"

#include <algorithm>

namespace windfall::app {

JsonPath partOf(const JsonPath& path) {
    const bool isInStep = path.size() >= 3 && (path[1] == u"steps" || path[1] == u"review");
    return isInStep ? path.mid(0, 3) : lessonPart();
}

std::vector<JsonPath> stepsOf(const Json& document) {
    std::vector<JsonPath> steps;
    for (const char* list : {"steps", "review"}) {
        for (const QString& index : keysAt(document, {"lesson", list})) {
            steps.push_back({"lesson", list, index});
        }
    }
    return steps;
}

std::vector<JsonPath> lineageOf(const Json& document, const JsonPath& step) {
    const std::vector<JsonPath> steps = stepsOf(document);
    std::vector<JsonPath> lineage{step};
    for (auto earlier = std::make_reverse_iterator(std::ranges::find(steps, step)); earlier != steps.rend();
         ++earlier) {
        const QString wanted =
            textAt(document, below(lineage.back(), "like")) + textAt(document, below(lineage.back(), "of"));
        if (!wanted.isEmpty() && textAt(document, below(*earlier, "id")).trimmed() == wanted.trimmed()) {
            lineage.push_back(*earlier);
        }
    }
    return lineage;
}

JsonPath inheritedPlace(const Json& document, const JsonPath& step, const QString& key) {
    for (const JsonPath& each : lineageOf(document, step)) {
        if (!valueAt(document, below(each, key)).is_null()) {
            return below(each, key);
        }
    }
    return below(step, key);
}

QString sceneNameOf(const Json& document, const JsonPath& step) {
    const QString own = textAt(document, inheritedPlace(document, step, "scene")).trimmed();
    return own.isEmpty() ? textAt(document, {"lesson", "scene"}).trimmed() : own;
}

bool isPrediction(const Json& document, const JsonPath& step) {
    const QString name = formOfKind(textAt(document, below(step, "kind"))).kind;
    const StepKind& kind = *std::ranges::find(stepKinds(), name, &StepKind::name);
    const QString phase = textAt(document, below(step, "phase")).trimmed().toLower();
    return step.value(1) == u"steps" && kind.canPredict &&
           (!kind.needsHints || (phase.isEmpty() ? kind.phase : phase) == u"predict");
}

QString titleOfPart(const Json& document, const JsonPath& part) {
    const QString title = textAt(document, below(part, "title")).simplified();
    if (part == lessonPart()) {
        return title.isEmpty() ? QCoreApplication::translate("Parts", "A new lesson") : title;
    }
    const QString pattern = part[1] == u"steps" ? QCoreApplication::translate("Parts", "%1. %2")
                                                : QCoreApplication::translate("Parts", "Review %1. %2");
    return pattern.arg(QString::number(part[2].toInt() + 1), title);
}

std::vector<std::pair<QString, JsonPath>> namesInScope(const Json& document, const JsonPath& step,
                                                       Scope scope) {
    std::vector<std::pair<QString, JsonPath>> names;
    const auto addAll = [&](const JsonPath& object) {
        for (const QString& name : keysAt(document, object)) {
            names.emplace_back(name, object + JsonPath{name});
        }
    };
    if (scope == Scope::Nothing) {
        return names;
    }
    for (const JsonPath& each : lineageOf(document, step)) {
        addAll(below(each, "values"));
    }
    if (scope == Scope::Measured || scope == Scope::Table) {
        addAll(below(step, scope == Scope::Table ? "columns" : "measure"));
    } else if (scope == Scope::Line) {
        names.insert(names.end(), {{"slope", {}}, {"intercept", {}}, {"result", {}}});
    }
    return names;
}

std::vector<JsonPath> usesOfIdea(const Json& document, const QString& id) {
    std::vector<JsonPath> uses;
    for (const JsonPath& step : stepsOf(document)) {
        for (const char* list : {"options", "mistakes"}) {
            for (const QString& index : keysAt(document, below(step, list))) {
                const JsonPath use = step + JsonPath{list, index, "misconception"};
                if (textAt(document, use).trimmed() == id) {
                    uses.push_back(use);
                }
            }
        }
    }
    return uses;
}

} // namespace windfall::app
