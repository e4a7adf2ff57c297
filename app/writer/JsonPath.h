#pragma once

#include "app/files/JsonFile.h"

#include <QStringList>

namespace windfall::app {

/// A place in a JSON document: keys, and indices from 0. None of these functions minds what the document
/// holds, since it may be unfinished or a stranger's.
using JsonPath = QStringList;

/// An empty key is the place itself.
JsonPath below(const JsonPath& path, const QString& key);
JsonPath below(const JsonPath& path, qsizetype index);
JsonPath parentOf(const JsonPath& path);

/// Null if there is nothing.
const Json& valueAt(const Json& document, const JsonPath& path);
/// Text, or a number as a formula has it. Anything else is empty.
QString textAt(const Json& document, const JsonPath& path);
QStringList textsAt(const Json& document, const JsonPath& path);
bool flagAt(const Json& document, const JsonPath& path);
/// The keys of an object, or the indices of a list.
QStringList keysAt(const Json& document, const JsonPath& path);
/// Null, blank text, or a list or object with nothing in it.
bool isBlank(const Json& value);

/// Makes the objects on the way to it, if need be.
Json& placeAt(Json& document, const JsonPath& path);
/// The same, and it makes the place a list.
Json& listAt(Json& document, const JsonPath& path);
void removeAt(Json& document, const JsonPath& path);
/// Gives a member another key, and leaves it where it stands.
void renameAt(Json& document, const JsonPath& path, const QString& key);

/// `wanted`, or else that with the least number after `joint` that makes it differ from all that are taken.
QString unusedName(const QString& wanted, const QStringList& taken, QChar joint = u'-');

} // namespace windfall::app
