#pragma once

#include "app/editor/Draft.h"

#include <QLockFile>
#include <QObject>
#include <QThreadPool>

namespace windfall::app {

/// A draft, and where it belongs.
struct Work {
    Draft draft;
    QString path{}; ///< empty until it is saved
    QString title{};
};

/// Keeps a copy of unsaved work, so that it outlives a crash. Each running copy of the program locks its own
/// file in one folder, so a file that is not locked was left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    static constexpr int format = 1;

    explicit Recovery(QString folder, QObject* parent = nullptr);

    /// Whether the folder has work that was left behind.
    static bool hasWork(const QString& folder);
    /// Takes over the latest work that was left behind, which then counts as kept by this object. A file that
    /// cannot be read is left as it is.
    std::optional<Work> adopt();

    /// Both work on another thread, in order. The destructor waits for them.
    void keep(const Work& work);
    void forget();

signals:
    void failed(const QString& message);

private:
    QString m_folder;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    QThreadPool m_writer;
};

} // namespace windfall::app
