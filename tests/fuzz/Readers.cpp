#include "tests/fuzz/Readers.h"

#include "app/classroom/ClassReport.h"
#include "app/classroom/Gradebook.h"
#include "app/classroom/LessonShelf.h"
#include "app/data/Table.h"
#include "app/editor/DraftFile.h"
#include "app/editor/Recovery.h"
#include "app/files/InputError.h"
#include "app/lessons/LessonFile.h"
#include "app/lessons/Outline.h"
#include "app/lessons/ProgressFile.h"
#include "app/lessons/Review.h"
#include "app/lessons/Task.h"
#include "app/lessons/TypedAnswer.h"
#include "app/settings/RecentFiles.h"
#include "app/settings/SettingsStore.h"
#include "app/stage/StageReader.h"
#include "app/worker/Apparatus.h"
#include "app/worker/LiveRun.h"
#include "tests/fuzz/Seeds.h"

#include <QTemporaryDir>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace windfall::tests {
namespace {

using namespace app;

void require(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

/// Alone in a folder of its own, for the readers that take a path.
class InputFile {
public:
    InputFile(const QString& name, const QByteArray& bytes) : m_path(m_folder.filePath(name)) {
        QFile file(m_path);
        require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "No temporary file.");
    }

    [[nodiscard]] QString folder() const { return m_folder.path(); }
    [[nodiscard]] const QString& path() const { return m_path; }

private:
    QTemporaryDir m_folder;
    QString m_path;
};

/// What the program wrote, it must read.
template <typename Read>
auto readAgain(const std::string& text, const Read& read) {
    try {
        const Json document = parseJson(QByteArray::fromStdString(text), "saved");
        return read(JsonNode(document, "saved"));
    } catch (const InputError& error) {
        throw std::logic_error(std::string("What was saved is refused: ") + error.what());
    }
}

void saveAndReopen(const Draft& draft) {
    std::ignore = readAgain(textOf(draft), readDraft);
}

void runScene(const QByteArray& bytes) {
    constexpr double moment = 0.02; // s
    const Json document = parseJson(bytes, "scene");
    const SceneFile file = readScene(JsonNode(document, "scene"));
    const RunPlan plan = planOf({file, readStage(file)});
    try {
        LiveRun run(plan);
        run.advanceTo(std::min(moment, plan.lookAhead));
        std::ignore = run.readings();
        std::ignore = run.simulation().frame();
    } catch (const physics::Error& error) {
        throw InputError(file.path, error);
    }
}

/// A lesson may rightly ask for days of simulated time, which would hold up the search.
bool isBrief(const Setup& setup) {
    constexpr double longest = 30; // s
    return setup.run.duration <= longest && std::ranges::all_of(setup.values, [](const ValueSpec& value) {
               return !value.at || !value.at->until.isEmpty() || value.at->duration <= longest;
           });
}

void prepareLesson(const QByteArray& bytes) {
    const Lesson lesson = readLessonFile(InputFile("lesson", bytes).path()).withReview();
    if (!std::ranges::all_of(lesson.steps, isBrief, &Step::setup)) {
        return;
    }
    const PreparedStep step = prepareStep(lesson, static_cast<int>(lesson.steps.size()) - 1, {});
    std::ignore = step.task->answer(step);
    std::ignore = judgeAnswer(step, "1");
    for (const ShownOption& option : step.options) {
        std::ignore = judgeAnswer(step, option.id);
    }
}

void reportHandIn(const QByteArray& bytes) {
    const InputFile file("pupil.windfall-work", bytes);
    std::ignore = readHandIn(file.path());
    QFile::copy(frozenSample("hand-in-1.windfall-work"), file.folder() + "/classmate.windfall-work");
    const ClassWork work = readClassWork(file.folder());
    std::ignore = classReport(work);
    std::ignore = gradebookOf(work);
}

void resumeProgress(const QByteArray& bytes) {
    const Json document = parseJson(bytes, "progress");
    const Json saved = toJson(readProfile(JsonNode(document, "progress")));
    require(toJson(readAgain(saved.dump(), readProfile)) == saved, "Saving altered the progress.");

    static const Course course = readCourseOutline();
    const InputFile file("progress.json", bytes);
    const ProgressStore store(file.path());
    LessonShelf shelf(file.folder());
    std::ignore = homeworkOf(store, course, shelf);
    std::ignore = pickQuestions(course.units.front(), store, 1);
}

void readMeasurements(const QByteArray& bytes) {
    // Some inputs are read as the user may ask, too.
    const bool isHinted = bytes.endsWith('!');
    const Table table = readTable(bytes, "table", isHinted ? TableHints{u' ', u',', true} : TableHints());
    const auto isFinite = [](double value) { return std::isfinite(value); };
    for (const Series& read : seriesOf(table)) {
        const bool hasUnits = findDataUnit(read.unit) && findDataUnit(read.timeUnit);
        for (const Series& series : {read, hasUnits ? inSiUnits(read) : read}) {
            require(series.times.size() == series.values.size(), "A value has no time.");
            require(std::ranges::is_sorted(series.times), "The times fall.");
            require(std::ranges::all_of(series.times, isFinite) &&
                        std::ranges::all_of(series.values, isFinite),
                    "A measurement is not finite.");
        }
    }
}

/// What is typed, and what a board keeps of a drawing or a table, goes to a step of every kind.
void judgeResponse(const QByteArray& bytes) {
    const QString response = QString::fromUtf8(bytes);
    for (const QLocale::Language language : {QLocale::English, QLocale::German}) {
        const TypedAnswer answer = readTypedAnswer(response, QLocale(language));
        require(!answer.problem.isEmpty() || std::isfinite(answer.number), "An answer is not finite.");
    }
    static const std::vector<PreparedStep> steps = [] {
        std::vector<PreparedStep> all;
        for (const QString& folder : sampleLessonFolders()) {
            const Lesson lesson = readLesson(folder);
            for (int index = 0; index < std::ssize(lesson.steps); ++index) {
                all.push_back(prepareStep(lesson, index, {}));
            }
        }
        return all;
    }();
    for (const PreparedStep& step : steps) {
        std::ignore = judgeAnswer(step, response);
    }
}

void applySettings(const QByteArray& bytes) {
    static const physics::Scene room = readSceneFile(":/scenes/room.windfall").scene;
    const InputFile file("settings.json", bytes);
    for (const NamedSettings& settings : SettingsStore(file.path()).saved("room")) {
        std::ignore = withSavedValues(room, settings.values);
    }
}

void listRecentFiles(const QByteArray& bytes) {
    const InputFile file("recent.json", bytes);
    require(RecentFiles(file.path()).paths().size() <= RecentFiles::most, "There are too many files.");
}

void recoverWork(const QByteArray& bytes) {
    const InputFile file("left.json", bytes);
    if (const std::optional<Work> work = Recovery(file.folder()).adopt()) {
        saveAndReopen(work->draft);
    }
}

} // namespace

bool Reader::accepts(const QByteArray& bytes) const {
    try {
        read(bytes);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

const std::vector<Reader>& allReaders() {
    static const std::vector<Reader> all{
        {"scene", runScene, sceneSeeds},
        {"lesson", prepareLesson, lessonSeeds},
        {"hand-in", reportHandIn, [] { return frozenSamples("hand-in-*"); }},
        {"progress", resumeProgress, progressSeeds},
        {"table", readMeasurements, tableSeeds, false},
        {"answer", judgeResponse, answerSeeds, false},
        {"settings", applySettings, [] { return frozenSamples("settings-*"); }},
        {"recent", listRecentFiles, [] { return frozenSamples("recent-*"); }},
        {"recovery", recoverWork, recoverySeeds},
    };
    return all;
}

const Reader& readerNamed(const QString& name) {
    const auto found = std::ranges::find(allReaders(), name, &Reader::name);
    if (found == allReaders().end()) {
        throw std::invalid_argument("There is no reader named " + name.toStdString());
    }
    return *found;
}

} // namespace windfall::tests
