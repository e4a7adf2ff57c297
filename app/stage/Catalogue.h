#pragma once

#include "app/stage/StageSpec.h"
#include "physics/model/Scene.h"
#include "physics/run/Frame.h"

#include <span>

namespace windfall::app {

/// The ids of the few bodies that the instruments follow: those with arrows, then those that the camera
/// follows.
QStringList leadingBodies(const StageSpec& stage);

/// What trails, gates and the view from a body need to know of it.
QStringList motionOf(const QString& body);
/// The quantities that every run records: the motion of the leading bodies, and the world's totals.
QStringList alwaysRecorded(const StageSpec& stage);

/// The names of the masses of the free bodies; none if there are too many to read in every frame.
QStringList massesOf(const StageSpec& stage);

/// Something of which quantities can be plotted.
struct Subject {
    QString id;
    QString label;
};

/// The bodies, leading ones first, then the links, the contacts and the world.
std::vector<Subject> subjectsOf(const physics::Scene& scene, const StageSpec& stage);
/// Every reading of a subject and, for a body, each force that acts on it in any of `frames`.
std::vector<ReadoutSpec> quantitiesOf(const QString& subject, const physics::Scene& scene,
                                      const StageSpec& stage, std::span<const physics::Frame> frames);

ColourRole colourOf(physics::ForceKind kind);

} // namespace windfall::app
