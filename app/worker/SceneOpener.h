#pragma once

#include "app/worker/Apparatus.h"

#include <QObject>
#include <QThreadPool>

namespace windfall::app {

/// Reads and checks a scene file and its stage. Throws InputError.
Apparatus readApparatus(const QString& path);

/// Does the same on another thread, since a big scene or a slow disk would freeze the window.
class SceneOpener : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Only the latest request is answered.
    void open(const QString& path);
    void cancel() { ++m_request; }

signals:
    void opened(const QString& path, const windfall::app::Apparatus& apparatus);
    void failed(const QString& message);

private:
    int m_request = 0;
    QThreadPool m_pool; ///< on its way out it waits for what it is reading
};

} // namespace windfall::app
