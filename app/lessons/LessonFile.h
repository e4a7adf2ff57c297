#pragma once

#include "app/files/JsonFile.h"
#include "app/lessons/Lesson.h"

namespace windfall::app {

// A lesson file holds a lesson with its scenes and its form. It may come from a stranger, so nothing in it
// names anything outside it. See docs/lesson-file.md. Every function that reads one throws InputError.

inline constexpr int lessonFileFormat = 1;
inline constexpr qint64 mostLessonFileBytes = 4'000'000;
inline constexpr std::size_t mostLessonScenes = 50;
inline constexpr QStringView lessonFileSuffix = u".windfall-lesson";

/// The scenes and the form of a lesson file.
struct Bundle {
    QString path;
    Json scenes;     ///< by name
    QByteArray form; ///< as safeForm() gives it, or empty

    /// For messages.
    [[nodiscard]] QString nameOfPart(const QString& part) const {
        return path.isEmpty() ? part : path + QStringLiteral(": ") + part;
    }
};

/// By its name, or else by its first few words. It does not throw.
bool isLessonFile(const QString& path);

/// Checks the file's size, version and parts, but not the steps, which a writer may not have finished.
Json readLessonDocument(const QString& path);
/// Makes the same checks of the scenes and the form of contents that are in memory.
void requireSafeParts(const Json& document);
/// Reads a lesson file's contents without simulating. `path` is only for messages.
Lesson lessonOf(const Json& document, const QString& path = {});
/// Both of those, and it checks every scene with its stage too.
Lesson readLessonFile(const QString& path);

/// The contents of a lesson file with the same lesson as a folder.
Json bundleFolder(const QString& folder);
/// A short fingerprint of all that a lesson file says, whatever its spacing and encoding.
QString editionOf(const Json& document);

} // namespace windfall::app
