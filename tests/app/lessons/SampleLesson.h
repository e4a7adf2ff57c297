#pragma once

#include "app/files/InputError.h"
#include "app/files/JsonFile.h"
#include "tests/support/Paths.h"

#include <QDir>
#include <QTemporaryDir>

namespace windfall::tests {

inline void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

/// The message of the InputError that `action` throws, or "".
template <typename Action>
QString refusalOf(const Action& action) {
    try {
        action();
    } catch (const app::InputError& error) {
        return error.message();
    }
    return {};
}

/// A scratch copy of the lesson in sample/ or boards/, to be broken. The originals stay in format 1 for good.
class SampleLesson {
public:
    explicit SampleLesson(const QString& lesson = "sample") {
        const QDir original(WINDFALL_SOURCE_DIR "/tests/app/lessons/" + lesson);
        for (const QString& name : original.entryList(QDir::Files)) {
            writeFile(path(name), app::readBytes(original.filePath(name)));
        }
    }

    [[nodiscard]] QString folder() const { return m_folder.path(); }
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Sets the member of lesson.json at a JSON pointer.
    void set(const QString& pointer, const QString& json) const {
        app::Json lesson = app::readJsonFile(path("lesson.json"));
        lesson[app::Json::json_pointer(pointer.toStdString())] = app::Json::parse(json.toStdString());
        writeFile(path("lesson.json"), QByteArray::fromStdString(lesson.dump()));
    }

    void replace(const QString& name, const QByteArray& before, const QByteArray& after) const {
        writeFile(path(name), app::readBytes(path(name)).replace(before, after));
    }

private:
    QTemporaryDir m_folder;
};

} // namespace windfall::tests
