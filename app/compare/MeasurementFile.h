#pragma once

#include "app/compare/Measurement.h"
#include "app/files/SceneFile.h"

// The "measurements" of a scene file. See docs/scene-format.md.

namespace windfall::app {

/// Throws InputError.
SharedMeasurements readMeasurements(const JsonNode& list);

/// A JSON list that reads back bit for bit, indented to be a member of the file's root.
std::string textOf(const Measurements& list);

/// About how long that text is, without writing it.
qint64 bytesToSave(const Measurements& list);

} // namespace windfall::app
