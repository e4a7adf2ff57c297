#pragma once

#include "app/editor/Gesture.h"

namespace windfall::app {

/// Something to drop in whole. Its scene is :/scenes/things/ID.windfall.
struct ReadyThing {
    QString id;
    QString name;
    QString picture; ///< the path of an SVG file
    QString about;   ///< one sentence
};

/// In the order of the palette.
std::vector<ReadyThing> readyThings();

/// Puts the thing where the gesture ends.
Maker thingMaker(const QString& id);

} // namespace windfall::app
