#pragma once

#include "physics/model/Error.h"

#include <QString>
#include <QStringList>

#include <stdexcept>

namespace windfall::app {

/// Bad input, in the user's language: "file: place: cause. Did you mean ...?"
class InputError : public std::runtime_error {
public:
    /// `file`, `place` and `suggestion` may be empty.
    InputError(const QString& file, const QString& place, const QString& cause,
               const QString& suggestion = {});
    InputError(const QString& file, const physics::Error& error);

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// Translates text that the physics core marked as TRANSLATABLE.
QString translatePhysics(const char* text);

/// The candidate that `name` is most likely a misspelling of, or "" if none is close.
QString nearestName(const QString& name, const QStringList& candidates);

} // namespace windfall::app
