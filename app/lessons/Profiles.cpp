#include "app/lessons/Profiles.h"

#include "app/files/InputError.h"

#include <QCollator>
#include <QDir>
#include <QRegularExpression>
#include <QUuid>

#include <algorithm>

namespace windfall::app {

QString tidyName(QString typed) {
    static const QRegularExpression control(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    return typed.replace(control, " ").normalized(QString::NormalizationForm_C).simplified();
}

QString likeness(const QString& name) {
    static const QRegularExpression invisible(R"([\p{Cf}\x{FE00}-\x{FE0F}])");
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(invisible).simplified();
}

Profiles::Profiles(const QString& guestFile) : m_folder(QFileInfo(guestFile).absolutePath()) {
    m_entries.push_back(std::make_unique<Entry>(Entry{guestFile}));
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"pupil-*.json"}, QDir::Files, QDir::Name)) {
        list(file.filePath());
    }
    m_current = (m_entries.size() == 2 ? m_entries.back() : m_entries.front()).get();
}

/// Takes only the name, so that a whole school's files do not hold up the launch.
void Profiles::list(const QString& path) {
    QString name;
    try {
        const Json document = readJsonFile(path);
        name = JsonNode(document, path).textOr("name");
    } catch (const InputError&) {
        m_problems << ProgressStore(path).notice();
        return;
    }
    name = tidyName(name.left(qsizetype{2} * longestName));
    if (likeness(name).isEmpty()) {
        name = tr("Pupil");
    }
    // Files copied in from another computer may share a name.
    QString distinct = name;
    for (int number = 2; find(distinct) != nullptr; ++number) {
        distinct = name + u' ' + QString::number(number);
    }
    m_entries.push_back(std::make_unique<Entry>(Entry{path, distinct}));
}

ProgressStore& Profiles::open(Entry& entry) {
    if (!entry.store) {
        entry.store = std::make_unique<ProgressStore>(entry.path);
        // Its file was set aside, so the one that takes its place needs the name.
        if (entry.store->name().isEmpty() && !entry.name.isEmpty()) {
            entry.store->setName(entry.name);
        }
    }
    return *entry.store;
}

Profiles::Entry* Profiles::find(const QString& name) const {
    const QString wanted = likeness(name);
    const auto found =
        std::ranges::find_if(m_entries, [&](const auto& entry) { return likeness(entry->name) == wanted; });
    return found == m_entries.end() ? nullptr : found->get();
}

QStringList Profiles::names() const {
    QStringList all;
    for (const auto& entry : m_entries) {
        all << entry->name;
    }
    all.removeFirst();
    std::ranges::sort(all, [collator = QCollator()](const QString& first, const QString& second) {
        return collator(first.toCaseFolded(), second.toCaseFolded());
    });
    return all;
}

QString Profiles::notice() {
    QStringList all = m_problems + QStringList{guest().notice(), current().notice()};
    all.removeAll(QString());
    all.removeDuplicates();
    return all.join(u'\n');
}

void Profiles::switchTo(const QString& name) {
    Entry* entry = find(name);
    m_current = entry != nullptr ? entry : m_entries.front().get();
}

QString Profiles::objectionTo(const QString& name, const Entry* owner) const {
    if (likeness(name).isEmpty()) {
        return tr("Type a name first.");
    }
    if (name.toUcs4().size() > longestName) {
        return tr("A name can have up to %1 characters.").arg(longestName);
    }
    if (likeness(name) == likeness(tr("Guest"))) {
        return tr("“%1” is kept for work without a name. Pick another.").arg(name);
    }
    if (const Entry* other = find(name); other != nullptr && other != owner) {
        return tr("“%1” is here already. If that is someone else, add a letter to tell you apart.")
            .arg(other->name);
    }
    return {};
}

QString Profiles::add(const QString& typed) {
    const QString name = tidyName(typed);
    QString objection = objectionTo(name, nullptr);
    if (objection.isEmpty()) {
        const QString file = "pupil-" + QUuid::createUuid().toString(QUuid::Id128) + ".json";
        m_entries.push_back(std::make_unique<Entry>(Entry{m_folder + u'/' + file, name}));
        m_current = m_entries.back().get();
        open(*m_current);
    }
    return objection;
}

QString Profiles::renameCurrent(const QString& typed) {
    if (currentName().isEmpty()) {
        return tr("The guest cannot be renamed. Add a name instead.");
    }
    const QString name = tidyName(typed);
    QString objection = objectionTo(name, m_current);
    if (objection.isEmpty()) {
        current().setName(name);
        m_current->name = name;
    }
    return objection;
}

QString Profiles::removeCurrent() {
    if (QFile file(m_current->path); file.exists() && !file.remove()) {
        return tr("%1 cannot be deleted: %2.")
            .arg(QDir::toNativeSeparators(m_current->path), file.errorString());
    }
    m_current->store.reset();
    const Entry* removed = std::exchange(m_current, m_entries.front().get());
    std::erase_if(m_entries,
                  [&](const auto& entry) { return entry.get() == removed && removed != m_current; });
    return {};
}

} // namespace windfall::app
