#pragma once

#include <QImage>
#include <QPointF>
#include <QStringList>

namespace windfall::tests {

// Reads saved pictures as another program would. Each throws if it cannot.

QByteArray bytesOf(const QString& path);
/// A PNG, or an SVG as librsvg draws it, or a PDF as Poppler does, at 96 dots to the inch.
QImage pictureIn(const QString& path);
/// The text of an SVG or a PDF, through squeezed().
QString textIn(const QString& path);
/// Whether an SVG or a PDF has any pixels in it.
bool hasBitmaps(const QString& path);

/// The box around the pixels within `area` that have this colour; null if there are none.
QRectF boxOfColour(const QImage& image, const QColor& colour, const QRect& area);
/// The share of the pixels that clearly differ, once both pictures are blurred.
double differenceOf(const QImage& one, const QImage& other);

} // namespace windfall::tests
