#pragma once

#include "app/access/CurveWords.h"

class QWidget;

namespace windfall::ui {

struct Graph;

/// Whether it is the stage, a graph or some bars.
bool hasLiveDescription(const QWidget& widget);

/// What such a widget shows at this instant, in sentences. They are fewer while the run plays. They tell no
/// more than a lesson's step lets a pupil find out by eye or with the instruments.
QStringList liveDescription(const QWidget& widget);

app::SpokenAxis axisAcross(const Graph& graph);
app::SpokenAxis axisUp(const Graph& graph);
/// The name and value now of one of a graph's curves, and its shape up to the cursor.
QStringList describeCurveSoFar(const Graph& graph, std::size_t curve);

} // namespace windfall::ui
