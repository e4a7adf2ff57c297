#pragma once

#include "app/editor/Draft.h"

namespace windfall::app {

/// What a new scene starts as: a floor, and gravity.
Draft emptyDraft();

/// A scene file, with an entry to a line.
std::string textOf(const Draft& draft);

/// Both check the scene and its stage, but take a scene whose bodies overlap or whose links do not fit, since
/// the editor can mend that. Both throw InputError.
Draft readDraft(const JsonNode& root);
Draft readDraftFile(const QString& path);

/// Replaces the file whole or not at all, and never one from a newer Windfall. Throws InputError.
void saveDraft(const Draft& draft, const QString& path);

} // namespace windfall::app
