#include "app/files/AtomicFile.h"

#include <QSaveFile>

namespace windfall::app {

QString writeAtomically(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    // In Qt 6.4 commit() overlooks a failure to write the last of its buffer, so that is flushed first.
    const bool saved = file.open(QIODevice::WriteOnly) &&
                       file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) && file.flush() &&
                       file.commit();
    return saved ? QString() : file.errorString();
}

} // namespace windfall::app
