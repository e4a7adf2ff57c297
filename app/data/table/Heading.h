#pragma once

#include "app/data/Series.h"

namespace windfall::app {

/// What the text above one column says.
struct Heading {
    QString run;
    QString name;
    QString unit;
};

/// Reads "Run 1: Time (s)", "Time (s) Run #1", "t / s", "t [s]", "Zeit in s", "time_ms" and the like.
Heading readHeading(const QString& text);

/// Whether text is a unit that is known, of any quantity.
bool isUnit(const QString& text);
/// Whether a name says "time", in a language that is known.
bool namesTime(const QString& name);
/// The unit decides if there is one, and else the name.
DataKind kindOf(const QString& name, const QString& unit);

} // namespace windfall::app
