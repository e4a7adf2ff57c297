#include "app/editor/Recovery.h"

#include "app/editor/DraftFile.h"
#include "app/files/AtomicFile.h"
#include "app/files/InputError.h"

#include <QDir>
#include <QUuid>

namespace windfall::app {
namespace {

/// Null if a running program has it.
std::unique_ptr<QLockFile> lockOn(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // Only the end of its process frees it.
    return lock->tryLock() ? std::move(lock) : nullptr;
}

struct LeftWork {
    Work work;
    QString file;
    std::unique_ptr<QLockFile> lock;
};

std::optional<LeftWork> latestLeftIn(const QString& folder) {
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString file = entry.filePath();
        try {
            if (std::unique_ptr<QLockFile> lock = lockOn(file)) {
                const Json document = readJsonFile(file);
                const JsonNode root(document, file);
                root.formatVersion(Recovery::format);
                return LeftWork{{readDraft(root.at("scene")), root.textOr("path"), root.textOr("title")},
                                file,
                                std::move(lock)};
            }
        } catch (const InputError&) {
            continue;
        }
    }
    return std::nullopt;
}

} // namespace

Recovery::Recovery(QString folder, QObject* parent) : QObject(parent), m_folder(std::move(folder)) {
    m_writer.setMaxThreadCount(1);
}

bool Recovery::hasWork(const QString& folder) {
    return latestLeftIn(folder).has_value();
}

std::optional<Work> Recovery::adopt() {
    std::optional<LeftWork> left = latestLeftIn(m_folder);
    if (!left) {
        return std::nullopt;
    }
    forget();
    m_writer.waitForDone();
    m_path = left->file;
    m_lock = std::move(left->lock);
    return left->work;
}

void Recovery::keep(const Work& work) {
    if (m_path.isEmpty()) {
        QDir().mkpath(m_folder);
        m_path = QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json");
        m_lock = lockOn(m_path);
    }
    m_writer.start([this, work, path = m_path] {
        std::string text =
            Json{{"format", format}, {"path", work.path.toStdString()}, {"title", work.title.toStdString()}}
                .dump();
        text.insert(text.size() - 1, ",\"scene\":" + textOf(work.draft));
        const QString failure =
            std::ssize(text) > maxFileBytes ? tr("it is too large") : writeAtomically(path, text);
        if (!failure.isEmpty()) {
            emit failed(tr("No spare copy of your work can be kept (%1), so save it often.").arg(failure));
        }
    });
}

void Recovery::forget() {
    if (!m_path.isEmpty()) {
        m_writer.start([path = m_path] { QFile::remove(path); });
    }
}

} // namespace windfall::app
