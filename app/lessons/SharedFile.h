#pragma once

#include "app/files/JsonFile.h"

namespace windfall::app {

// Lesson files and hand-ins travel between people. Each is JSON whose member "windfall" says which it is.

/// By its name, to which a download may have added, or else by its first few words. It does not throw.
bool isSharedFile(const QString& path, QStringView suffix, const QString& type);

/// Refuses a file that is too large, of another type or of a newer format. Throws InputError.
Json readSharedFile(const QString& path, const QString& type, int newestFormat, qint64 mostBytes);

/// Both replace the file atomically, and throw InputError.
void saveBytes(const QString& path, const QByteArray& bytes);
void saveSharedFile(const QString& path, const Json& document, qint64 mostBytes);

/// Somebody's words as the name of one file, on any system.
QString fileNameFor(const QString& words, QStringView suffix);

} // namespace windfall::app
