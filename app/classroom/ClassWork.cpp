#include "app/classroom/ClassWork.h"

#include "app/files/InputError.h"
#include "app/lessons/Profiles.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDirIterator>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <set>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(ClassWork)
};

struct Entry {
    QString file; ///< within the folder
    std::optional<HandIn> handIn{};
    QString problem{};
};

void giveUpUnless(bool goesOn) {
    if (!goesOn) {
        throw InputError({}, {}, Words::tr("The reading was given up."));
    }
}

std::vector<Entry> listFiles(const QDir& folder, const ReadingProgress& progress) {
    if (!folder.exists() || !folder.isReadable()) {
        throw InputError(folder.path(), {}, Words::tr("This is not a folder that can be read."));
    }
    std::vector<Entry> entries;
    // Hidden files, such as those that a Mac adds to a zip, are left out, and links to folders are not
    // followed.
    for (QDirIterator files(folder.absolutePath(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        entries.push_back({folder.relativeFilePath(files.next())});
        giveUpUnless(!progress || progress(0, 0));
        if (std::ssize(entries) > mostFilesInFolder) {
            throw InputError(
                folder.path(), {},
                Words::tr("The folder holds more than %L1 files. Put the hand-ins in one of their own.")
                    .arg(mostFilesInFolder));
        }
    }
    std::ranges::sort(entries, {}, &Entry::file);
    return entries;
}

void read(Entry& entry, const QString& path) {
    try {
        if (isHandIn(path)) {
            entry.handIn = readHandIn(path);
        }
    } catch (const InputError& error) {
        entry.problem = error.message().remove(path + ": ");
    }
}

void readAll(std::vector<Entry>& entries, const QString& folder, const ReadingProgress& progress) {
    const int all = static_cast<int>(entries.size());
    std::atomic<int> next = 0;
    QThreadPool pool;
    for (int thread = 0; thread < pool.maxThreadCount(); ++thread) {
        pool.start([&] {
            for (int index = next++; index < all; index = next++) {
                read(entries[index], folder + u'/' + entries[index].file);
            }
        });
    }
    constexpr int pauseMilliseconds = 40;
    bool goesOn = true;
    while (!pool.waitForDone(pauseMilliseconds)) {
        if (goesOn && progress && !progress(std::min(next.load(), all), all)) {
            goesOn = false;
            next = all;
        }
    }
    giveUpUnless(goesOn && (!progress || progress(all, all)));
}

/// Sorts hand-ins into pupils and versions of lessons.
class Collector {
public:
    ClassWork collect(std::vector<Entry>& entries) {
        std::vector<Entry*> newestFirst;
        for (Entry& entry : entries) {
            if (entry.handIn) {
                newestFirst.push_back(&entry);
            } else {
                noteUnread(entry);
            }
        }
        // Of two copies, the one to which a download added "(1)" is the duplicate.
        std::ranges::sort(newestFirst, {}, [](const Entry* entry) {
            return std::tuple(-entry->handIn->made.toMSecsSinceEpoch(), entry->file.size(), entry);
        });
        listPupils(newestFirst);
        for (Entry* entry : newestFirst) {
            take(*entry);
        }
        listAssignments();
        m_work.files = static_cast<int>(newestFirst.size());
        std::ranges::sort(m_work.notes, {},
                          [](const FileNote& note) { return std::tie(note.kind, note.file, note.words); });
        return std::move(m_work);
    }

private:
    struct Version {
        QString id;
        Assignment assignment;
        std::map<int, const Entry*> sources{};
    };

    void noteUnread(const Entry& entry) {
        if (!entry.problem.isEmpty()) {
            m_work.notes.push_back({FileNote::Kind::Damaged, entry.file, entry.problem});
            return;
        }
        m_work.notes.push_back({FileNote::Kind::NotAHandIn, entry.file,
                                entry.file.endsWith(".zip", Qt::CaseInsensitive)
                                    ? Words::tr("Unzip it first, if it holds hand-ins.")
                                    : Words::tr("It is left out.")});
    }

    void listPupils(const std::vector<Entry*>& entries) {
        for (const Entry* entry : entries) {
            if (m_pupils.emplace(likeness(entry->handIn->pupil), 0).second) {
                m_work.pupils << entry->handIn->pupil;
            }
        }
        std::ranges::sort(m_work.pupils, QCollator(),
                          [](const QString& name) { return name.toCaseFolded(); });
        for (int index = 0; index < m_work.pupils.size(); ++index) {
            m_pupils[likeness(m_work.pupils[index])] = index;
        }
    }

    void take(Entry& entry) {
        const int pupil = m_pupils.at(likeness(entry.handIn->pupil));
        std::map<const Entry*, QStringList> repeated;
        for (LessonWork& lesson : entry.handIn->lessons) {
            Version& version =
                m_versions.try_emplace({lesson.id, lesson.edition}, Version{lesson.id, {lesson.title, {}}})
                    .first->second;
            if (const auto [source, isFirst] = version.sources.emplace(pupil, &entry); isFirst) {
                version.assignment.works.emplace(pupil, std::move(lesson));
            } else {
                repeated[source->second] << lesson.title;
            }
        }
        for (const auto& [used, titles] : repeated) {
            const QString words =
                used->handIn->made == entry.handIn->made
                    ? Words::tr("It is a copy of %1, and counts once.").arg(used->file)
                    : Words::tr("%1 handed in “%2” again in %3, which is newer and is used. If these are two "
                                "pupils, ask one to hand in under another name.")
                          .arg(m_work.pupils[pupil], titles.join("”, “"), used->file);
            m_work.notes.push_back({FileNote::Kind::Duplicate, entry.file, words});
        }
    }

    void listAssignments() {
        std::vector<Version*> versions;
        versions.reserve(m_versions.size());
        for (auto& [key, version] : m_versions) {
            versions.push_back(&version);
        }
        std::ranges::sort(versions, {}, [](const Version* version) {
            return std::tuple(-std::ssize(version->sources), version->assignment.title.toCaseFolded(),
                              version->id, version->assignment.works.begin()->second.edition);
        });
        std::map<QString, int> seen;
        std::set<QString> titles;
        for (Version* version : versions) {
            Assignment& assignment = version->assignment;
            const QString title = assignment.title;
            if (const int number = ++seen[version->id]; number > 1) {
                assignment.title = Words::tr("%1 (version %2)").arg(title, QString::number(number));
                for (const auto& [pupil, source] : version->sources) {
                    m_work.notes.push_back(
                        {FileNote::Kind::OtherVersion, source->file,
                         Words::tr("%1 did another version of “%2”. It is shown apart, as “%3”.")
                             .arg(m_work.pupils[pupil], title, assignment.title)});
                }
            }
            // Two different lessons may share a title.
            for (int number = 2; !titles.insert(assignment.title).second; ++number) {
                assignment.title = Words::tr("%1 (%2)").arg(title, QString::number(number));
            }
            m_work.assignments.push_back(std::move(assignment));
        }
    }

    ClassWork m_work;
    std::map<QString, int> m_pupils;                           ///< their indices, by likeness
    std::map<std::pair<QString, QString>, Version> m_versions; ///< by id and edition
};

} // namespace

ClassWork readClassWork(const QString& folder, const ReadingProgress& progress) {
    std::vector<Entry> entries = listFiles(QDir(folder), progress);
    readAll(entries, folder, progress);
    return Collector().collect(entries);
}

QString cheatingCaveat() {
    return Words::tr("Hand-ins are not proof against cheating. A pupil can see the answers, start again, use "
                     "another name or edit the file. Use them to see what to teach next.");
}

} // namespace windfall::app
