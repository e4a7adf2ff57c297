#pragma once

#include "app/editor/DraftFile.h"
#include "app/editor/Fields.h"
#include "app/editor/Gesture.h"
#include "app/editor/Sliders.h"
#include "physics/run/Simulation.h"

#include <algorithm>

namespace windfall::tests {

/// A draft, and the editor's makers to use on it, at the zoom at which the grid is 0.1 m.
struct Bench {
    app::Draft draft = app::emptyDraft();
    app::Snap snap{0.012};

    [[nodiscard]] app::Layout layout() const { return app::Layout(draft); }

    /// Returns the first id that was made.
    app::Id use(const app::Maker& maker, const std::vector<physics::Vec2>& points) {
        return maker(draft, {layout(), points, snap}).ids.at(0);
    }

    [[nodiscard]] const physics::Property& field(const app::Id& id, std::string_view name) const {
        const std::vector<const physics::Property*> fields = app::fieldsOf(layout(), {id});
        return *fields.at(static_cast<std::size_t>(std::ranges::find(fields, name, &physics::Property::name) -
                                                   fields.begin()));
    }

    void type(const app::Id& id, std::string_view name, const QString& text) {
        app::typeIntoField(draft, layout(), {id}, field(id, name), text);
    }

    [[nodiscard]] physics::Simulation runTo(double time) const {
        physics::Simulation simulation(draft.sceneFile().scene);
        simulation.advanceTo(time);
        return simulation;
    }
};

inline app::Draft draftOf(const QByteArray& text) {
    const app::Json document = app::parseJson(text, "test");
    return app::readDraft({document, "test"});
}

} // namespace windfall::tests
