#pragma once

#include "app/classroom/HandIn.h"

#include <functional>

namespace windfall::app {

/// One version of one lesson, with the work of all who handed it in.
struct Assignment {
    QString title;                   ///< it tells versions apart
    std::map<int, LessonWork> works; ///< by the pupil's index
};

/// A file, or a part of one, that a teacher should know about.
struct FileNote {
    enum class Kind { Damaged, Duplicate, OtherVersion, NotAHandIn };

    Kind kind;
    QString file; ///< within the folder
    QString words;
};

/// All the hand-ins of a folder.
struct ClassWork {
    QStringList pupils;                  ///< in alphabetical order
    std::vector<Assignment> assignments; ///< those that most pupils handed in come first
    std::vector<FileNote> notes;
    int files = 0; ///< that were read
};

inline constexpr int mostFilesInFolder = 20'000;

/// Told how many files are read, and of how many. It returns false to give up.
using ReadingProgress = std::function<bool(int done, int all)>;

/// Reads the hand-ins of a folder and its subfolders on every core. A bad file becomes a note.
/// Throws InputError if the folder cannot be read or holds too much, and when `progress` gives up.
ClassWork readClassWork(const QString& folder, const ReadingProgress& progress = {});

/// What a hand-in can and cannot show, in plain words.
QString cheatingCaveat();

} // namespace windfall::app
