#pragma once

#include "app/lessons/RichText.h"

namespace windfall::app {

enum class Outcome {
    None,    ///< nothing to show or record
    Noted,   ///< the step is done and is not marked: a prediction made, or a run watched
    Right,   ///< the step is done
    Wrong,   ///< try again
    Unclear, ///< the answer could not be read, which is not a mistake
};

struct Verdict {
    Outcome outcome = Outcome::None;
    QString heading{}; ///< a few plain words above the reply
    RichText reply{};
    QString response{};             ///< what the pupil chose, typed or drew, as text
    QString misconception{};        ///< the id of the one that the response showed, if any
    bool isExpected = false;        ///< the lesson has a reply of its own to this mistake
    std::vector<double> readings{}; ///< what a practical measured in a run

    [[nodiscard]] bool completesStep() const {
        return outcome == Outcome::Noted || outcome == Outcome::Right;
    }
};

/// Words that take no markup.
inline RichText plainWords(const QString& words) {
    return {Paragraph{{Span{words}}}};
}

inline void append(RichText& text, const RichText& more) {
    text.insert(text.end(), more.begin(), more.end());
}

} // namespace windfall::app
