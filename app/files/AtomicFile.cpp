#include "app/files/AtomicFile.h"

#include <QSaveFile>

namespace windfall::app {

QString writeAtomically(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    // In Qt 6.4 commit() overlooks a failure to write the last of its buffer, so that is flushed first.
    const QByteArrayView view(bytes);
    const bool saved = file.open(QIODevice::WriteOnly) &&
                       file.write(view.data(), view.size()) == view.size() && file.flush() && file.commit();
    return saved ? QString() : file.errorString();
}

} // namespace windfall::app
