#pragma once

#include "app/lessons/TypedAnswer.h"

namespace windfall::ui {

/// An answer from a hand-in. A typed number was stored with a decimal point, and is shown in the locale.
inline QString shownIfNumber(const QString& answer) {
    const QString shown = app::shownAnswer(answer);
    return !answer.contains(u',') && app::readTypedAnswer(shown).problem.isEmpty() ? shown : answer;
}

} // namespace windfall::ui
