#pragma once

#include <QByteArray>
#include <QString>

namespace windfall::app {

/// Checks a stranger's Designer form against the lists of what a form may hold, and writes it afresh for the
/// loader, with every label as plain text. See docs/controls-form.md. Throws InputError.
QByteArray safeForm(const QString& xml, const QString& path);

} // namespace windfall::app
