#include "ui/export/Still.h"

#include "ui/export/SvgPage.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace windfall::ui {
namespace {

constexpr int pixelsPerInch = 96;

void paintOn(QPaintDevice& device, const Still& still, double scale = 1) {
    QPainter painter(&device);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    still.paint(painter);
}

QByteArray pdfOf(const Still& still) {
    constexpr double pointsPerPixel = 72.0 / pixelsPerInch;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(still.title);
    writer.setCreator(QStringLiteral("Windfall"));
    writer.setResolution(pixelsPerInch);
    // A page is a whole number of points, and one that is rounded down has no white edge.
    const QSize points(static_cast<int>(still.size.width() * pointsPerPixel),
                       static_cast<int>(still.size.height() * pointsPerPixel));
    writer.setPageSize(QPageSize(points, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintOn(writer, still);
    return buffer.data();
}

} // namespace

QString suffixOf(PictureFormat format) {
    return QStringList{"png", "svg", "pdf"}[static_cast<int>(format)];
}

std::optional<PictureFormat> pictureFormatOf(const QString& path) {
    for (const PictureFormat format : {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Pdf}) {
        if (path.endsWith(u'.' + suffixOf(format), Qt::CaseInsensitive)) {
            return format;
        }
    }
    return std::nullopt;
}

QImage imageOf(const Still& still, double fineness) {
    constexpr double inchesPerMetre = 1 / 0.0254;
    QImage image(still.size * fineness, QImage::Format_RGB32);
    image.fill(Qt::white);
    paintOn(image, still, fineness);
    // So that a document shows it as large as it was on the screen.
    image.setDotsPerMeterX(qRound(fineness * pixelsPerInch * inchesPerMetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray fileOf(const Still& still, PictureFormat format, double fineness) {
    if (format == PictureFormat::Pdf) {
        return pdfOf(still);
    }
    if (format == PictureFormat::Svg) {
        SvgPage page(still.size, still.title);
        paintOn(page, still);
        return page.document();
    }
    QBuffer buffer;
    imageOf(still, fineness).save(&buffer, "PNG");
    return buffer.data();
}

} // namespace windfall::ui
