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
    QString response{};      ///< the option's id, or what was typed
    QString misconception{}; ///< the id of the one that the response showed, if any

    [[nodiscard]] bool completesStep() const {
        return outcome == Outcome::Noted || outcome == Outcome::Right;
    }
};

} // namespace windfall::app
