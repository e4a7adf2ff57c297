#pragma once

#include "app/lessons/Setup.h"
#include "physics/model/Scene.h"

namespace windfall::app {

/// The positions of a scene's sliders, under a name.
struct NamedSettings {
    QString name;
    Settings values;

    friend bool operator==(const NamedSettings&, const NamedSettings&) = default;
};

/// The scene with these values. Saved values may be older than the scene, so a name that it no longer has is
/// passed over, and a value beyond today's range goes to the nearer end. Throws physics::Error only if
/// `scene` itself is invalid.
physics::Scene withSavedValues(physics::Scene scene, const Settings& values);

} // namespace windfall::app
