#pragma once

#include "app/data/Series.h"
#include "app/worker/Apparatus.h"

namespace windfall::app {

/// A small scene of a common school experiment, for someone who comes with data and no scene.
struct DataStarter {
    QString id; ///< its template is :/scenes/measured/ID.windfall
    QString title;
    QString summary;
    QString card; ///< in :/art/cards
    QString advice;
    QStringList unknowns; ///< the sliders to fit
};

std::vector<DataStarter> dataStarters();

struct StarterScene {
    Apparatus apparatus;
    QStringList unknowns; ///< those of the starter's that this data can tell
};

/// The scene at the size of the data, counting in its direction, and starting about where it does.
/// Throws InputError.
StarterScene starterScene(const DataStarter& starter, const std::vector<Series>& series);

/// Whether a file is named like a table, and is no scene.
bool isTableFile(const QString& path);

/// Made-up heights of a dropped ball, with seeded scatter, for trying things out.
Series exampleFall();

} // namespace windfall::app
