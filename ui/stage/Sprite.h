#pragma once

#include <QPixmap>

#include <functional>

namespace windfall::ui {

// Small pictures that every frame needs are drawn once and then copied, which is many times faster.

/// Whether it writes an SVG or PDF file, which wants shapes and text rather than pictures of them.
bool drawsVectors(const QPainter& painter);

struct Sprite {
    QSizeF size; ///< in pixels of the painter that will show it
    QPixmap pixmap{};
    std::function<void(QPainter&)> paint{}; ///< in the pixmap's place, for a painter that draws vectors
};

/// `key` must name all that `paint` depends on. What `paint` refers to must last until the sprite is shown.
Sprite sprite(const QPainter& target, const QString& key, QSize size,
              const std::function<void(QPainter&)>& paint);
/// One line of plain text, cropped to its width.
Sprite textSprite(const QPainter& target, const QString& text, int pixels, const QColor& colour);
/// A pixmap goes to the nearest whole pixel.
void paintCentred(QPainter& painter, QPointF centre, const Sprite& picture);

} // namespace windfall::ui
