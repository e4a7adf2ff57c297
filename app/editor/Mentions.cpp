#include "app/editor/Mentions.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace windfall::app {
namespace {

using physics::ValueType;
/// Sees an id, and may change it.
using Visit = std::function<void(std::string&)>;

constexpr std::array<std::string_view, 10> stageKeysWithNames{"add", "when",  "x",  "y",      "from",
                                                              "to",  "value", "on", "follow", "arrows"};
constexpr std::array<std::string_view, 4> stageKeysOverIds{"set", "bodies", "links", "forces"};

bool isOfName(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

/// A name is ID, ID.PROPERTY or ID.KIND.ID.PART, so its ids are its first and third words.
void visitText(std::string& text, const Visit& visit) {
    std::string result;
    int word = 0;
    for (std::size_t from = 0; from < text.size();) {
        if (!isOfName(text[from])) {
            word = text[from] == '.' ? word + 1 : 0;
            result += text[from++];
            continue;
        }
        std::size_t to = from;
        while (to < text.size() && isOfName(text[to])) {
            ++to;
        }
        std::string name = text.substr(from, to - from);
        const std::size_t next = text.find_first_not_of(' ', to);
        const bool isFunction = next != std::string::npos && text[next] == '(';
        if (word % 2 == 0 && !isFunction && std::isdigit(static_cast<unsigned char>(name.front())) == 0) {
            visit(name);
        }
        result += name;
        from = to;
    }
    text = result;
}

/// Of a Scalar or a Value.
template <typename Variant>
void visitFormula(Variant& value, const Visit& visit) {
    auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) {
        return;
    }
    visitText(*text, visit);
    bool isNumber = false;
    if (text->starts_with('(') && text->ends_with(')')) {
        const double number = toQString(*text).mid(1).chopped(1).toDouble(&isNumber);
        value = isNumber ? Variant(number) : value;
    }
}

void visitElement(physics::Element& element, const Visit& visit) {
    const auto visitPoint = [&](physics::WrittenPoint& point) {
        visitFormula(point.x, visit);
        visitFormula(point.y, visit);
    };
    for (auto& [name, value] : element.values) {
        if (auto* point = std::get_if<physics::WrittenPoint>(&value)) {
            visitPoint(*point);
        } else if (auto* points = std::get_if<std::vector<physics::WrittenPoint>>(&value)) {
            std::ranges::for_each(*points, visitPoint);
        } else if (std::holds_alternative<std::string>(value) && name != "label" && name != "unit" &&
                   element.kind->find(name)->type != ValueType::Choice) {
            visitFormula(value, visit);
        }
    }
}

void visitStage(Json& node, const Visit& visit, std::string_view key = {}) {
    if (node.is_string() && std::ranges::count(stageKeysWithNames, key) > 0) {
        visitText(node.get_ref<std::string&>(), visit);
    } else if (node.is_array()) {
        for (Json& item : node) {
            visitStage(item, visit, key);
        }
    } else if (node.is_object()) {
        const bool keysAreIds = std::ranges::count(stageKeysOverIds, key) > 0;
        Json visited = Json::object();
        for (const auto& member : node.items()) {
            std::string name = member.key();
            if (keysAreIds) {
                visitText(name, visit);
            }
            visitStage(member.value(), visit, keysAreIds ? std::string() : name);
            visited.get_ref<Json::object_t&>().emplace_back(name, std::move(member.value()));
        }
        node = std::move(visited);
    }
}

Visit replacing(const Replacements& replacements) {
    return [&replacements](std::string& id) {
        const auto found = replacements.find(id);
        id = found == replacements.end() ? id : found->second;
    };
}

/// Takes out of the list or object under `key` whatever mentions one of the ids.
void forgetUnder(Json& owner, const std::string& key, const IdSet& ids) {
    Json& container = owner[key];
    Json kept = container.is_array() ? Json::array() : Json::object();
    for (const auto& member : container.items()) {
        Json& entry = member.value();
        const bool isGraph = entry.contains("curves");
        if (isGraph) {
            forgetUnder(entry, "curves", ids);
        }
        const Json alone = container.is_array() ? Json::array({entry}) : Json{{member.key(), entry}};
        const bool mentions = std::ranges::any_of(mentionedByStage({{key, alone}}),
                                                  [&](const Id& id) { return ids.contains(id); });
        if (mentions || (isGraph && !entry.contains("curves"))) {
            continue;
        }
        if (container.is_array()) {
            kept.push_back(entry);
        } else {
            kept.get_ref<Json::object_t&>().emplace_back(member.key(), entry);
        }
    }
    if (kept.empty() && !container.empty()) { // Left out, it takes its standard value again.
        owner.erase(key);
    } else {
        container = std::move(kept);
    }
}

} // namespace

IdSet mentionedBy(const physics::Element& element) {
    IdSet ids;
    physics::Element copy = element;
    visitElement(copy, [&](const std::string& id) { ids.insert(id); });
    return ids;
}

IdSet mentionedByStage(const Json& stage) {
    IdSet ids;
    Json copy = stage;
    visitStage(copy, [&](const std::string& id) { ids.insert(id); });
    return ids;
}

physics::Element withReplacements(physics::Element element, const Replacements& replacements) {
    visitElement(element, replacing(replacements));
    return element;
}

Json withReplacements(Json stage, const Replacements& replacements) {
    visitStage(stage, replacing(replacements));
    return stage;
}

void forgetButtons(Json& stage, const IdSet& ids) {
    if (stage.contains("soft") && stage["soft"].contains("buttons")) {
        forgetUnder(stage["soft"], "buttons", ids);
    }
}

void forgetInStage(Json& stage, const IdSet& ids) {
    for (const char* key : {"places", "follow", "bodies", "links", "props", "zones", "arrows", "forces",
                            "graphs", "readouts"}) {
        if (stage.contains(key)) {
            forgetUnder(stage, key, ids);
        }
    }
}

} // namespace windfall::app
