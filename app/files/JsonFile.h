#pragma once

#include <QByteArray>
#include <QString>

#include <nlohmann/json.hpp>

namespace windfall::app {

using Json = nlohmann::ordered_json;

inline constexpr qint64 maxFileBytes = 32'000'000;
inline constexpr int maxJsonDepth = 32;
inline constexpr int maxJsonKeys = 1000; ///< in one object

/// Reads a file of at most maxFileBytes. Throws InputError.
QByteArray readBytes(const QString& path);

/// Parses JSON in UTF-8, UTF-16 or Windows-1252, as editors save it. Throws InputError, naming `file` and
/// the line, for bad syntax, a key given twice, or nesting beyond maxJsonDepth.
Json parseJson(const QByteArray& bytes, const QString& file);

inline Json readJsonFile(const QString& path) {
    return parseJson(readBytes(path), path);
}

} // namespace windfall::app
