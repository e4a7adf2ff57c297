#pragma once

#include "app/settings/StoredFile.h"

namespace windfall::app {

/// The scene files that were last opened or saved. Nothing throws.
class RecentFiles {
public:
    static constexpr qsizetype most = 8;

    explicit RecentFiles(QString path);

    /// The latest first, without those that are no longer there.
    [[nodiscard]] QStringList paths() const;
    void add(const QString& path);

private:
    [[nodiscard]] StoredFile::Reader reader();

    StoredFile m_file;
    QStringList m_paths;
};

} // namespace windfall::app
