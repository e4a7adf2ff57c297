#include "app/editor/Structure.h"

#include "app/compare/Measurement.h"
#include "app/editor/Mentions.h"
#include "physics/model/Error.h"

#include <algorithm>

namespace windfall::app {
namespace {

using physics::Element;
using physics::Section;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Structure)
};

bool isParameter(const Element& element) {
    return element.kind->section == Section::Parameters;
}

/// For each id, the elements that mention it.
std::multimap<Id, const Element*> dependantsIn(const Draft& draft) {
    std::multimap<Id, const Element*> dependants;
    for (const Draft::Entry& element : draft.elements()) {
        for (const Id& id : mentionedBy(*element)) {
            dependants.emplace(id, element.get());
        }
    }
    return dependants;
}

/// The ids, and all that cannot do without them.
IdSet withDependants(const Draft& draft, Ids waiting) {
    const std::multimap<Id, const Element*> dependants = dependantsIn(draft);
    IdSet all;
    while (!waiting.empty()) {
        const Id id = waiting.back();
        waiting.pop_back();
        if (id == "world" || !all.insert(id).second) {
            continue;
        }
        const auto [first, last] = dependants.equal_range(id);
        for (auto entry = first; entry != last; ++entry) {
            const auto* sets = std::get_if<std::string>(draft.value(entry->second->id, "set"));
            if (!isParameter(draft.at(id)) || (sets != nullptr && (*sets == id || *sets == id + ".value"))) {
                waiting.push_back(entry->second->id);
            }
        }
    }
    return all;
}

/// Those that only the elements in `gone` had a use for.
IdSet idleParameters(const Draft& draft, const IdSet& gone) {
    IdSet idle;
    IdSet used;
    for (const Draft::Entry& element : draft.elements()) {
        (gone.contains(element->id) ? idle : used).merge(mentionedBy(*element));
    }
    std::erase_if(idle, [&](const Id& id) {
        return used.contains(id) || draft.find(id) == nullptr || !isParameter(draft.at(id));
    });
    return idle;
}

void replaceEverywhere(Draft& draft, const Replacements& replacements) {
    for (const Draft::Entry& element : QList(draft.elements())) {
        if (std::ranges::any_of(mentionedBy(*element),
                                [&](const Id& id) { return replacements.contains(id); })) {
            draft.replace(withReplacements(*element, replacements));
        }
    }
    draft.stage() = withReplacements(draft.stage(), replacements);
    if (draft.measurements() && !replacements.empty()) {
        Measurements list = *draft.measurements();
        for (Measurement& measurement : list) {
            const Json curve =
                withReplacements(Json{{"value", measurement.quantity.toStdString()}}, replacements);
            measurement.quantity = QString::fromStdString(curve["value"].get<std::string>());
        }
        draft.setMeasurements(std::make_shared<const Measurements>(std::move(list)));
    }
}

/// A file may have only so many keys in one object, so beyond that bodies are drawn plainly.
bool hasRoomIn(const Json& stage, const std::string& key) {
    return !stage.contains(key) || std::ssize(stage[key]) < maxJsonKeys;
}

} // namespace

Draft without(const Layout& layout, const Ids& ids) {
    Draft draft = layout.draft();
    IdSet gone = withDependants(draft, ids);
    gone.merge(idleParameters(draft, gone));
    Replacements values;
    for (const Id& id : gone) {
        if (isParameter(draft.at(id))) {
            values[id] = '(' + physics::toText(layout.number(id, "value")) + ')';
        }
    }
    QList<Draft::Entry> kept = draft.elements();
    if (kept.removeIf([&](const Draft::Entry& element) { return gone.contains(element->id); }) > 0) {
        draft.replaceAll(kept);
        forgetButtons(draft.stage(), gone);
        replaceEverywhere(draft, values);
        forgetInStage(draft.stage(), gone);
    }
    return draft;
}

void rename(Draft& draft, const Id& id, const Id& newId) {
    if (id == newId) {
        return;
    }
    physics::Scene::checkId(newId);
    if (draft.find(newId) != nullptr) {
        refuse(Words::tr("“%1” is already the id of %2.").arg(toQString(newId), draft.label(newId)));
    }
    Element renamed = draft.at(id);
    renamed.id = newId;
    QList<Draft::Entry> elements = draft.elements();
    *std::ranges::find(elements, id, &Element::id) = std::make_shared<const Element>(std::move(renamed));
    draft.replaceAll(elements);
    replaceEverywhere(draft, {{id, newId}});
}

Draft excerpt(const Layout& layout, const Ids& ids) {
    const IdSet chosen(ids.begin(), ids.end());
    const auto isChosen = [&](const Id& id) { return id != "world" && chosen.contains(id); };
    Ids others;
    for (const Draft::Entry& element : layout.draft().elements()) {
        if (!chosen.contains(element->id) && !isParameter(*element) &&
            std::ranges::none_of(mentionedBy(*element), isChosen)) {
            others.push_back(element->id);
        }
    }
    Draft clip = without(layout, others);
    clip.replace(physics::Scene().world());
    const Json stage = std::exchange(clip.stage(), Json::object());
    for (const char* key : {"bodies", "links", "forces"}) {
        if (stage.contains(key)) {
            clip.stage()[key] = stage[key];
        }
    }

    // Parameters may be formulas of earlier ones, so the last is looked at first.
    IdSet used = mentionedByStage(clip.stage());
    QList<Draft::Entry> kept;
    const QList<Draft::Entry> backwards(clip.elements().rbegin(), clip.elements().rend());
    for (const bool parameters : {false, true}) {
        for (const Draft::Entry& element : backwards) {
            if (isParameter(*element) == parameters && (!parameters || used.contains(element->id))) {
                used.merge(mentionedBy(*element));
            }
        }
    }
    for (const Draft::Entry& element : clip.elements()) {
        if (!isParameter(*element) || used.contains(element->id)) {
            kept << element;
        }
    }
    clip.replaceAll(kept);
    return clip;
}

Ids insert(Draft& draft, const Draft& clip) {
    Replacements newIds;
    Ids added;
    for (const Draft::Entry& element : clip.elements().mid(1)) {
        added.push_back(newIds[element->id] = draft.add(*element));
    }
    for (const Id& id : added) {
        draft.replace(withReplacements(draft.at(id), newIds));
    }
    const Json stage = withReplacements(clip.stage(), newIds);
    for (const char* key : {"bodies", "links", "forces"}) {
        const Json entries = stage.value(key, Json::object());
        for (const auto& entry : entries.items()) {
            if (hasRoomIn(draft.stage(), key)) {
                draft.stage()[key][entry.key()] = entry.value();
            }
        }
    }
    return added;
}

void setLook(Draft& draft, const Id& body, const std::string& key, const Json& value) {
    Json& stage = draft.stage();
    const bool hasEntry = stage.contains("bodies") && stage["bodies"].contains(body);
    if (!value.is_null() && (hasEntry || hasRoomIn(stage, "bodies"))) {
        stage["bodies"][body][key] = value;
    } else if (value.is_null() && hasEntry) {
        stage["bodies"][body].erase(key);
    }
}

Ids bodiesWithArrows(const Layout& layout) {
    Ids ids;
    if (layout.draft().stage().contains("arrows")) {
        for (const JsonNode& item : JsonNode(layout.draft().stage(), {}).itemsOf("arrows")) {
            ids.push_back(item.text().toStdString());
        }
        return ids;
    }
    for (const BodySpec& body : layout.stage().bodies) {
        if (body.arrows) {
            ids.push_back(body.id.toStdString());
        }
    }
    return ids;
}

void showArrows(Draft& draft, const Layout& layout, const Id& body, bool shown) {
    Ids ids = bodiesWithArrows(layout);
    std::erase(ids, body);
    if (shown) {
        ids.push_back(body);
    }
    draft.stage()["arrows"] = ids;
}

} // namespace windfall::app
