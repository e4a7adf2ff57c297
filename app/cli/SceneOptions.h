#pragma once

#include <QStringList>

namespace windfall::physics {
class Scene;
}

namespace windfall::app {

// The options that the commands on one scene file share. Both throw InputError, which names the file.

/// The value of an option such as --for.
double readSeconds(const QString& file, const QString& option, const QString& text);
/// The values of --set, each of the form NAME=VALUE.
void applySetOptions(const QString& file, const QStringList& settings, physics::Scene& scene);

} // namespace windfall::app
