#pragma once

#include "ui/export/Still.h"

class QWidget;

namespace windfall::ui {

class Lab;
class StageView;

// The widgets themselves do the drawing, so a still has all that they show, but for their buttons. It refers
// to them: use it at once.

Still stillOfStage(StageView& stage);
/// A graph or some bars, in its card.
Still stillOfCard(QWidget& card, const QString& title);
/// A graph that paints itself, such as a fit, a sketch or the plot of a practical.
Still stillOfGraph(QWidget& graph);
/// The stage beside the graphs, as far as they are on show.
Still stillOfLab(Lab& lab);

/// px between the two.
inline constexpr int gapBesideStage = 10;

} // namespace windfall::ui
