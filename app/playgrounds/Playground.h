#pragma once

#include "app/settings/NamedSettings.h"

class QRandomGenerator;

namespace windfall::app {

/// A ready scene with a slider for each of its parameters, and no steps. Its text is translated as it is
/// read.
struct Playground {
    QString id;
    QString title;
    QString summary;
    QString card;       ///< its picture is :/art/cards/CARD.svg
    QString file;       ///< the path of its scene
    QStringList arrows; ///< the kinds that are shown at first
    /// Each lists only what differs from the scene's file.
    std::vector<NamedSettings> presets;
    /// The parameters that a random launch picks. Empty if it has none.
    std::map<QString, physics::Range> launch;
};

/// Reads playgrounds.json without opening the scenes. Install the language first. Throws InputError.
std::vector<Playground> readPlaygrounds(const QString& folder = QStringLiteral(":/scenes"));

/// A value for each parameter in `launch`, in round steps of at most a fiftieth of its range.
Settings randomLaunch(const Playground& playground, QRandomGenerator& generator);

} // namespace windfall::app
