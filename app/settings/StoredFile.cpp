#include "app/settings/StoredFile.h"

#include "app/files/AtomicFile.h"
#include "app/files/InputError.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QThread>

namespace windfall::app {
namespace {

/// Waits for as long as other copies take turns, and gives up only on one that keeps the lock. QLockFile's
/// own waiting sleeps for 100 ms and more, and so would miss every turn.
void waitForTurn(QLockFile& lock, const QString& lockPath) {
    constexpr int longestSave = 10'000; // ms, on a busy network drive
    // A copy that crashed on another computer can be told only by the age of its lock.
    lock.setStaleLockTime(longestSave / 2);
    QDeadlineTimer patience(longestSave);
    QDateTime lockedAt;
    while (!lock.tryLock() && lock.error() == QLockFile::LockFailedError && !patience.hasExpired()) {
        if (const QDateTime seen = QFileInfo(lockPath).lastModified(); seen != lockedAt) {
            lockedAt = seen;
            patience.setRemainingTime(longestSave);
        }
        QThread::msleep(2);
    }
}

} // namespace

QString StoredFile::inUserData(const QString& relativePath) {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u'/' + relativePath;
}

void StoredFile::load(const Reader& read) {
    if (!QFile::exists(m_path)) {
        return;
    }
    QByteArray bytes;
    try {
        bytes = readBytes(m_path);
    } catch (const InputError& error) {
        m_mayWrite = false;
        m_notice = tr("%1 What you do now will not be saved.").arg(error.message());
        return;
    }
    try {
        const Json document = parseJson(bytes, m_path);
        const JsonNode root(document, m_path);
        if (root.numberOr("format", 0) > m_format) {
            m_mayWrite = false;
            m_notice =
                tr("%1 is from a newer Windfall, and is left as it is. What you do now will not be saved.")
                    .arg(QDir::toNativeSeparators(m_path));
            return;
        }
        read(root);
    } catch (const InputError& error) {
        setAside();
        m_notice += u'\n' + error.message();
    }
}

void StoredFile::update(const Reader& read, const std::function<Json()>& edit) {
    QDir().mkpath(QFileInfo(m_path).absolutePath());
    const QString lockPath = m_path + ".lock";
    QLockFile lock(lockPath);
    waitForTurn(lock, lockPath);
    if (m_mayWrite && !m_unsaved) {
        load(read);
    }
    const Json document = edit();
    if (m_mayWrite) {
        save(document);
    }
}

void StoredFile::setAside() {
    QString aside = m_path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number) {
        aside = m_path + ".damaged-" + QString::number(number);
    }
    m_mayWrite = QFile::rename(m_path, aside);
    m_notice = m_mayWrite
                   ? tr("A saved file was damaged, so Windfall has begun a new one. The old one is %1.")
                         .arg(QDir::toNativeSeparators(aside))
                   : tr("%1 is damaged, and is left as it is. What you do now will not be saved.")
                         .arg(QDir::toNativeSeparators(m_path));
}

void StoredFile::save(const Json& document) {
    const std::string text = document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    const QString failure = writeAtomically(m_path, text);
    const bool saved = failure.isEmpty();
    if (!saved) {
        m_notice =
            tr("Your work cannot be saved in %1: %2. You can carry on, but it will be gone when Windfall "
               "closes.")
                .arg(QDir::toNativeSeparators(m_path), failure);
    } else if (m_unsaved) {
        m_notice.clear();
    }
    m_unsaved = !saved;
}

} // namespace windfall::app
