#pragma once

#include <QPixmap>

#include <functional>

namespace windfall::ui {

// Small pictures that every frame needs are drawn once and then copied, which is many times faster.

/// `key` must name all that `paint` depends on. The size is in pixels of the painter that will show it.
QPixmap sprite(const QPainter& target, const QString& key, QSize size,
               const std::function<void(QPainter&)>& paint);
/// One line of plain text, cropped to its width.
QPixmap textSprite(const QPainter& target, const QString& text, int pixels, const QColor& colour);
/// To the nearest whole pixel.
void paintCentred(QPainter& painter, QPointF centre, const QPixmap& picture);

} // namespace windfall::ui
