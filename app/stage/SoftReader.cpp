#include "app/stage/StageFields.h"

namespace windfall::app {
namespace {

constexpr std::size_t mostButtons = 12;

ButtonSpec readButton(const JsonNode& node, const StageFields& fields) {
    node.allowOnly({"label", "set", "add"});
    ButtonSpec button{fields.translated(node.at("label").text()), {}, {}};
    for (const auto& [name, value] : StageFields::membersOf(node, "set")) {
        const physics::Range valid = fields.rangeOfSetting(name, value);
        button.set[name] = value.number(valid.min, valid.max);
    }
    if (const auto add = node.find("add")) {
        button.add = add->text() + ".count";
        std::ignore = fields.rangeOfSetting(button.add, *add);
    }
    if (button.set.empty() == button.add.isEmpty()) {
        node.fail(QCoreApplication::translate("StageFields", "A button needs either “set” or “add”."));
    }
    return button;
}

} // namespace

void readSoft(const JsonNode& root, const StageFields& fields, SoftSpec& soft) {
    const std::optional<JsonNode> node = root.find("soft");
    if (!node) {
        return;
    }
    node->allowOnly({"show", "tool", "buttons"});
    for (const JsonNode& view : StageFields::listOf(*node, "show")) {
        soft.views << softViewNames()[view.choice(softViewNames())];
    }
    if (const auto tool = node->find("tool")) {
        soft.tool = static_cast<int>(tool->choice(softToolNames()));
    }
    for (const JsonNode& button : StageFields::listOf(*node, "buttons", mostButtons)) {
        soft.buttons.push_back(readButton(button, fields));
    }
}

} // namespace windfall::app
