#pragma once

#include "app/lessons/Unit.h"

#include <QLocale>

namespace windfall::app {

/// A number with a unit, as a pupil typed it.
struct TypedAnswer {
    double number = 0;
    std::optional<Unit> unit{}; ///< none was typed if this is empty
    QString unitText{};
    QString problem{}; ///< why it could not be read, in words for the pupil; empty if it could
};

/// Reads 9,8 or 9.8 m/s^2, −9.8, 1/2, 1.2e3, 1.2 × 10³, "v = 36 km/h". The locale only settles whether a
/// number like 1,200 is in doubt.
TypedAnswer readTypedAnswer(const QString& typed, const QLocale& locale = {});

/// A typed answer as it is stored and judged: with a decimal point, so that it means the same in every
/// locale.
QString storedAnswer(const QString& typed, const QLocale& locale = {});
/// A stored answer as the user would have typed it.
QString shownAnswer(const QString& stored);

} // namespace windfall::app
