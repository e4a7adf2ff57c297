#include "app/editor/Copy.h"

#include "app/editor/Sliders.h"

namespace windfall::app {

Draft copyToEdit(SceneFile file, const std::map<QString, double>& controls) {
    std::vector<std::pair<Id, const physics::Property*>> sliders;
    const Layout before{Draft(file)};
    for (const auto& [quantity, value] : controls) {
        const std::string name = quantity.toStdString();
        if (!file.scene.hasSetting(name)) {
            continue;
        }
        const auto [element, property] = file.scene.setting(name);
        // A control that shows a body's motion says nothing about its start.
        if (property->starting) {
            continue;
        }
        if (value != before.number(element->id, property->name)) {
            file.scene.set(name, value);
        }
        if (canBeSlider(*element->kind, *property) && before.reference(element->id, property->name).empty()) {
            sliders.emplace_back(element->id, property);
        }
    }
    Draft draft(file);
    const Layout layout(draft);
    for (const auto& [id, property] : sliders) {
        makeSlider(draft, layout, {id}, *property);
    }
    return draft;
}

} // namespace windfall::app
