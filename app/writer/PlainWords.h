#pragma once

#include "app/writer/DraftCheck.h"
#include "app/writer/Field.h"

namespace windfall::app {

/// Turns a message of `windfall check` about a part into one that points at a field, and has labels for ids.
Problem inPlainWords(const QString& message, const Json& document, const JsonPath& part);

/// What to say of a field that must not stay empty.
QString requestFor(const Field& field);
/// Of a step that cannot be checked until one that it builds on is put right.
Problem waitingFor(const Json& document, const JsonPath& step, const JsonPath& elder);

} // namespace windfall::app
