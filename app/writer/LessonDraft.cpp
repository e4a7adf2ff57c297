#include "app/writer/LessonDraft.h"

#include "app/files/InputError.h"
#include "app/lessons/LessonFile.h"
#include "app/lessons/SharedFile.h"
#include "app/writer/Edits.h"
#include "app/writer/Parts.h"

#include <QDir>

namespace windfall::app {
namespace {

constexpr std::size_t mostUndos = 200;
constexpr int spareMilliseconds = 1000;

} // namespace

LessonDraft::LessonDraft(Json document, QString path, QString sparePath)
    : m_document(std::move(document)), m_path(std::move(path)), m_sparePath(std::move(sparePath)) {
    tidyKeys(m_document, m_path);
    if (!QFile::exists(m_sparePath)) {
        m_saved = m_document;
    }
    m_spareTimer.setSingleShot(true);
    m_spareTimer.setInterval(spareMilliseconds);
    connect(&m_spareTimer, &QTimer::timeout, this, &LessonDraft::keepSpare);
}

LessonDraft::~LessonDraft() {
    if (m_spareTimer.isActive()) {
        blockSignals(true);
        keepSpare();
    }
}

const SceneWords& LessonDraft::sceneOf(const JsonPath& step) {
    const QString name = sceneNameOf(m_document, step);
    if (!m_scenes.contains(name)) {
        m_scenes[name] = wordsOfScene(valueAt(m_document, {"scenes", name}));
    }
    return m_scenes.at(name);
}

void LessonDraft::change(const std::function<void(Json&)>& edit, const JsonPath& typingAt) {
    Json edited = m_document;
    edit(edited);
    if (edited == m_document) {
        return;
    }
    // What the writer could not open again would be lost.
    if (valueAt(edited, {"controls"}) != valueAt(m_document, {"controls"}) ||
        keysAt(edited, {"scenes"}) != keysAt(m_document, {"scenes"})) {
        requireSafeParts(edited);
    }
    if (typingAt.isEmpty() || typingAt != m_typingAt) {
        m_past.push_back(m_document);
    }
    if (m_past.size() > mostUndos) {
        m_past.pop_front();
    }
    m_future.clear();
    m_typingAt = typingAt;
    replace(std::move(edited));
}

JsonPath LessonDraft::undo() {
    return travel(m_past, m_future);
}

JsonPath LessonDraft::redo() {
    return travel(m_future, m_past);
}

JsonPath LessonDraft::travel(std::deque<Json>& from, std::deque<Json>& to) {
    if (from.empty()) {
        return {};
    }
    to.push_back(m_document);
    Json next = std::move(from.back());
    from.pop_back();
    m_typingAt.clear();
    replace(std::move(next));
    for (const JsonPath& step : stepsOf(m_document)) {
        if (valueAt(m_document, step) != valueAt(to.back(), step)) {
            return step;
        }
    }
    return {};
}

void LessonDraft::replace(Json document) {
    if (valueAt(document, {"scenes"}) != valueAt(m_document, {"scenes"})) {
        m_scenes.clear();
    }
    m_document = std::move(document);
    if (!m_spareTimer.isActive()) {
        m_spareTimer.start();
    }
    emit changed();
}

void LessonDraft::save(const QString& path) {
    saveSharedFile(path, m_document, mostLessonFileBytes);
    m_path = path;
    m_saved = m_document;
    m_typingAt.clear();
    keepSpare();
    emit changed();
}

void LessonDraft::keepSpare() {
    m_spareTimer.stop();
    QString notice;
    if (!isUnsaved()) {
        QFile::remove(m_sparePath);
    } else {
        try {
            QDir().mkpath(QFileInfo(m_sparePath).absolutePath());
            saveSharedFile(m_sparePath, m_document, mostLessonFileBytes);
        } catch (const InputError& error) {
            notice = tr("Windfall cannot keep a spare copy, so save the lesson before you leave it. %1")
                         .arg(error.message());
        }
    }
    if (std::exchange(m_notice, notice) != notice) {
        emit noticeChanged();
    }
}

} // namespace windfall::app
