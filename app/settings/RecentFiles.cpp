#include "app/settings/RecentFiles.h"

#include <QFileInfo>

namespace windfall::app {
namespace {

constexpr int recentFormat = 1;

} // namespace

RecentFiles::RecentFiles(QString path) : m_file(std::move(path), recentFormat) {
    m_file.load(reader());
}

StoredFile::Reader RecentFiles::reader() {
    return [this](const JsonNode& root) {
        root.formatVersion(recentFormat);
        QStringList paths;
        for (const JsonNode& item : root.itemsOf("files")) {
            paths << item.text();
        }
        m_paths = paths.mid(0, most);
    };
}

QStringList RecentFiles::paths() const {
    QStringList present = m_paths;
    present.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return present;
}

void RecentFiles::add(const QString& path) {
    m_file.update(reader(), [&] {
        m_paths.prepend(QFileInfo(path).absoluteFilePath());
        m_paths.removeDuplicates();
        m_paths = m_paths.mid(0, most);
        Json files = Json::array();
        for (const QString& entry : std::as_const(m_paths)) {
            files.push_back(entry.toStdString());
        }
        return Json{{"format", recentFormat}, {"files", files}};
    });
}

} // namespace windfall::app
