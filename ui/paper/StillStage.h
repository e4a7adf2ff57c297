#pragma once

#include "ui/stage/Tools.h"

#include <QImage>

namespace windfall::ui {

/// Draws an open experiment's instant on any painter, from its origin and in the current theme. The measuring
/// tools may be null.
void paintStage(QPainter& painter, const app::Experiment& experiment, const StageOptions& options,
                QSizeF size, const Tools* tools = nullptr);

/// The same, in the theme for paper and fine enough to print.
QImage photograph(const app::Experiment& experiment, const StageOptions& options, QSize size,
                  const Tools* tools = nullptr);

} // namespace windfall::ui
