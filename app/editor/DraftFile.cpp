#include "app/editor/DraftFile.h"

#include "app/compare/MeasurementFile.h"
#include "app/files/AtomicFile.h"
#include "app/files/InputError.h"
#include "app/stage/StageReader.h"
#include "physics/model/Builder.h"

#include <QDir>

namespace windfall::app {
namespace {

using physics::Section;

class Words {
    Q_DECLARE_TR_FUNCTIONS(DraftFile)
};

std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Containers less than `depth` deep get a line for each member.
void append(std::string& text, const Json& value, int depth, const std::string& indent = {}) {
    if (!value.is_structured() || value.empty()) {
        text += dumped(value);
        return;
    }
    const bool spread = depth > 0 && value.front().is_structured();
    const std::string gap = spread || indent.empty() ? '\n' + indent + "  " : " ";
    const bool padded = value.is_object() || spread;
    text += value.is_object() ? '{' : '[';
    bool first = true;
    for (const auto& member : value.items()) {
        text += first ? (padded ? gap : "") : ',' + gap;
        text += value.is_object() ? dumped(member.key()) + ": " : "";
        append(text, member.value(), depth - 1, indent + "  ");
        first = false;
    }
    text += padded ? gap.substr(0, std::max<std::size_t>(gap.size(), 3) - 2) : "";
    text += value.is_object() ? '}' : ']';
}

Json entryOf(const physics::Element& element, const physics::SectionInfo& section) {
    Json entry = Json::object();
    if (section.section != Section::World) {
        entry["id"] = element.id;
    }
    if (const auto label = element.values.find("label"); label != element.values.end()) {
        entry["label"] = toJson(label->second);
    }
    if (!section.selector.empty()) {
        entry[std::string(section.selector)] = element.kind->name;
    }
    for (const physics::Property& property : element.kind->properties) {
        if (const auto value = element.values.find(property.name); value != element.values.end()) {
            entry[value->first] = toJson(value->second);
        }
    }
    return entry;
}

/// With every body fixed, nothing has to be parted or fitted before the stage can be checked.
SceneFile frozen(SceneFile file) {
    for (const physics::Element& element : file.scene.elements()) {
        if (element.kind->section == Section::Bodies) {
            file.scene.set(element.id + ".fixed", true);
        }
    }
    return file;
}

bool isFromNewerVersion(const QString& path) {
    try {
        const Json document = readJsonFile(path);
        return JsonNode(document, path).numberOr("format", 0) > sceneFormat;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

Draft emptyDraft() {
    Draft draft;
    draft.add(newElement(Section::Bodies, "plane", "floor", Words::tr("Floor")));
    return draft;
}

std::string textOf(const Draft& draft) {
    Json root{{"format", sceneFormat}};
    for (const physics::SectionInfo& section : physics::sections()) {
        Json entries = Json::array();
        for (const Draft::Entry& element : draft.elements()) {
            if (element->kind->section == section.section) {
                entries.push_back(entryOf(*element, section));
            }
        }
        if (!entries.empty() && !entries.front().empty()) {
            root[std::string(section.key)] = section.section == Section::World ? entries.front() : entries;
        }
    }
    if (!draft.stage().empty()) {
        root["stage"] = draft.stage();
    }
    std::string text;
    append(text, root, 3);
    if (draft.measurements()) {
        text.insert(text.rfind('\n'), ",\n  \"measurements\": " + textOf(*draft.measurements()));
    }
    return text + '\n';
}

Draft readDraft(const JsonNode& root) {
    const SceneFile file = readScene(root);
    try {
        std::ignore = physics::compile(file.scene);
    } catch (const physics::Error& error) {
        throw InputError(file.path, error);
    }
    std::ignore = readStage(frozen(file), {});
    return Draft(file);
}

Draft readDraftFile(const QString& path) {
    const Json document = readJsonFile(path);
    return readDraft(JsonNode(document, path));
}

void saveDraft(const Draft& draft, const QString& path) {
    const QString name = QDir::toNativeSeparators(path);
    if (isFromNewerVersion(path)) {
        refuse(Words::tr("%1 is from a newer Windfall, and is left as it is. Save under another name.")
                   .arg(name));
    }
    const std::string text = textOf(draft);
    if (std::ssize(text) > maxFileBytes && draft.measurements()) {
        refuse(Words::tr(
                   "Nothing was saved: with its measurements the scene takes %1 MB, and the limit is %2 MB. "
                   "Remove a series, or trim one and discard the trimmed points.")
                   .arg((std::ssize(text) + 999'999) / 1'000'000)
                   .arg(maxFileBytes / 1'000'000));
    }
    const QString failure = std::ssize(text) > maxFileBytes
                                ? Words::tr("The scene is too large to be opened again")
                                : writeAtomically(path, text);
    if (!failure.isEmpty()) {
        refuse(Words::tr("%1 could not be saved, and is as it was: %2.").arg(name, failure));
    }
}

} // namespace windfall::app
