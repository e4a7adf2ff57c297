#include "app/lessons/Course.h"

#include "app/files/InputError.h"
#include "app/files/JsonNode.h"
#include "app/lessons/Language.h"
#include "app/lessons/Outline.h"

namespace windfall::app {
namespace {

constexpr int courseFormat = 1;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Course)
};

Course readUnits(const QString& folder, Lesson (*read)(const QString& folder)) {
    const QString file = folder + "/course.json";
    const Json document = readJsonFile(file);
    const JsonNode root(document, file);
    root.formatVersion(courseFormat);
    root.allowOnly({"format", "units"});

    Course course;
    for (const JsonNode& node : root.at("units").items()) {
        node.allowOnly({"id", "title", "lessons"});
        course.units.push_back({readId(node.at("id")), translateLessonText({}, node.at("title").text()), {}});
        for (const JsonNode& entry : node.at("lessons").items()) {
            const QString id = readId(entry);
            if (course.unitOf(id) != nullptr) {
                entry.fail(Words::tr("The lesson “%1” is listed twice.").arg(id));
            }
            if (id.endsWith("-review")) {
                entry.fail(Words::tr("Ids that end in “-review” are kept for the units’ reviews."));
            }
            Lesson lesson = read(folder + u'/' + id);
            if (lesson.id != id) {
                throw InputError(lesson.file(), "id",
                                 Words::tr("In a course, a lesson’s id is the name of its folder."), id);
            }
            course.units.back().lessons.push_back(std::move(lesson));
        }
    }
    return course;
}

} // namespace

bool CourseUnit::hasReview() const {
    return std::ranges::any_of(lessons, [](const Lesson& lesson) { return !lesson.review.empty(); });
}

std::vector<const Lesson*> Course::lessons() const {
    std::vector<const Lesson*> all;
    for (const CourseUnit& unit : units) {
        for (const Lesson& lesson : unit.lessons) {
            all.push_back(&lesson);
        }
    }
    return all;
}

const Lesson& Course::lesson(const QString& id) const {
    QStringList ids;
    for (const Lesson* lesson : lessons()) {
        if (lesson->id == id) {
            return *lesson;
        }
        ids << lesson->id;
    }
    throw InputError({}, {}, Words::tr("There is no lesson named “%1”.").arg(id), nearestName(id, ids));
}

const CourseUnit* Course::unitOf(const QString& lessonId) const {
    for (const CourseUnit& unit : units) {
        if (std::ranges::find(unit.lessons, lessonId, &Lesson::id) != unit.lessons.end() ||
            (lessonId == unit.reviewId() && unit.hasReview())) {
            return &unit;
        }
    }
    return nullptr;
}

QString Course::sectionOf(const QString& lessonId) const {
    const CourseUnit* unit = unitOf(lessonId);
    return unit != nullptr ? unit->title : Words::tr("From your teacher");
}

const Lesson* Course::after(const QString& lessonId) const {
    const std::vector<const Lesson*> all = lessons();
    const auto found = std::ranges::find(all, lessonId, &Lesson::id);
    return found == all.end() || found + 1 == all.end() ? nullptr : *(found + 1);
}

Course readCourse(const QString& folder) {
    return readUnits(folder, readLesson);
}

Course readCourseOutline(const QString& folder) {
    return readUnits(folder, readOutline);
}

} // namespace windfall::app
