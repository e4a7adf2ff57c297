#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace windfall::app {

/// A curve at evenly spaced instants from the start of a run to its end. Each height is a value divided by
/// the length of its axis, so that it says what the eye sees. NaN is where nothing was drawn.
using Trace = std::vector<double>;

inline constexpr int traceColumns = 121;

/// How far along the run a column is, from 0 to 1.
double placeOfColumn(int column);
/// The column nearest to a place.
int columnAt(double place);

Trace blankTrace();
/// Joins what was drawn across its gaps, and carries it on level to both ends. Gives nothing if less than
/// three quarters was drawn.
std::optional<Trace> completed(const Trace& drawn);

/// As it is kept in a pupil's progress: thousandths, with _ for a gap. A blank trace is the empty text.
QString toText(const Trace& trace);
/// Anything else gives a blank trace.
Trace traceFromText(const QString& text);

} // namespace windfall::app
