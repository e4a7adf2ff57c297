#pragma once

#include <QImage>

#include <functional>
#include <optional>

namespace windfall::ui {

/// Something that can be drawn on any painter, from its origin.
struct Still {
    QString title;
    QSize size; ///< px, 96 to the inch
    std::function<void(QPainter&)> paint;
};

enum class PictureFormat { Png, Svg, Pdf };

/// "png", "svg" or "pdf".
QString suffixOf(PictureFormat format);
/// By its suffix, in either case.
std::optional<PictureFormat> pictureFormatOf(const QString& path);

/// With `fineness` dots to each pixel across.
QImage imageOf(const Still& still, double fineness);
/// The bytes of a file. SVG and PDF have shapes and text, and so no fineness.
QByteArray fileOf(const Still& still, PictureFormat format, double fineness);

} // namespace windfall::ui
