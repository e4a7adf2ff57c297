#pragma once

#include "app/files/SceneFile.h"
#include "app/lessons/Setup.h"
#include "app/lessons/Values.h"
#include "physics/run/Simulation.h"

namespace windfall::app {

// All of these throw physics::Error.

physics::Scene withSettings(physics::Scene scene, const Settings& settings);

/// Throws InputError too.
Settings settingsOf(const Formulas& formulas, const Values& values);

/// Runs a scene from its start until it stops. Throws InputError if its thread is asked to stop.
physics::Simulation runToLimit(const physics::Scene& scene, const RunLimit& limit);

/// Whether the run so far was exact, or else the scene itself calls for the fast solver or a simple
/// integrator.
bool isAsExactAsAsked(const physics::Simulation& simulation);

/// The unit of a single quantity; none for any other expression.
QString unitOfReading(const physics::Simulation& simulation, const QString& formula);

/// Adds the value that `spec` has now: read from the simulation, or worked out from earlier values.
void addValue(const ValueSpec& spec, const physics::Simulation& simulation, Values& values);

} // namespace windfall::app
