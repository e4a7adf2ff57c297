#pragma once

#include "app/lessons/RichText.h"
#include "app/writer/JsonPath.h"

namespace windfall::app {

/// Something that is wrong with a draft, in a teacher's words.
struct Problem {
    JsonPath path; ///< of the field, or else of the part
    QString where; ///< such as "Answer 2 › Reply"; may be empty
    QString words;
};

struct PartCheck {
    JsonPath part;
    std::vector<Problem> problems{};
    QStringList values{}; ///< what its values come to, for one pupil
    RichText words{};     ///< its text and question, as that pupil reads them
};

/// Makes the checks of `windfall check`, but of each step alone, so that one fault hides no other. It
/// remembers what it has played through. It simulates, so use it off the GUI thread. It does not throw.
class DraftChecker {
public:
    /// The lesson itself, and then each of its steps.
    std::vector<PartCheck> check(const Json& document);

private:
    /// What reading and playing one step gave.
    struct Played {
        QStringList errors;
        QStringList values;
        RichText words;
    };

    PartCheck checkStep(const Json& document, const JsonPath& step, std::map<QString, Played>& kept);
    static Played play(const Json& alone, bool isReview);

    std::map<QString, Played> m_played; ///< by the edition of the step alone
};

/// A lesson file's contents with only the steps that can be read, for a preview.
Json readablePart(const Json& document);

} // namespace windfall::app
