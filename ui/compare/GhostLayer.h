#pragma once

class QPainter;

namespace windfall::ui {

struct Picture;

/// The stage's layer for measurements: a pale twin of each measured body, in a dashed ring, with its trail.
void paintGhosts(QPainter& painter, Picture& picture);

} // namespace windfall::ui
