#include "ui/stage/Sprite.h"

#include "ui/theme/Theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace windfall::ui {
namespace {

QPixmap cached(const QPainter& target, const QString& key, const std::function<QSize()>& size,
               const std::function<void(QPainter&)>& paint) {
    const double ratio = pixelRatioOf(target);
    const QString fullKey = key + u'@' + QString::number(qRound(100 * ratio));
    QPixmap picture;
    if (!QPixmapCache::find(fullKey, &picture)) {
        picture = QPixmap(size() * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
        painter.end();
        QPixmapCache::insert(fullKey, picture);
    }
    return picture;
}

} // namespace

QPixmap sprite(const QPainter& target, const QString& key, QSize size,
               const std::function<void(QPainter&)>& paint) {
    return cached(target, key, [size] { return size; }, paint);
}

QPixmap textSprite(const QPainter& target, const QString& text, int pixels, const QColor& colour) {
    const auto size = [&] {
        return QFontMetrics(fontOf(pixels)).size(Qt::TextSingleLine, text) + QSize(2, 0);
    };
    const QString key = QString::number(pixels) + u' ' + QString::number(colour.rgba()) + u' ' + text;
    return cached(target, key, size, [&](QPainter& painter) {
        painter.setFont(fontOf(pixels));
        painter.setPen(colour);
        painter.drawText(QRect({}, size()), Qt::AlignCenter, text);
    });
}

void paintCentred(QPainter& painter, QPointF centre, const QPixmap& picture) {
    const QSizeF size = picture.deviceIndependentSize();
    painter.drawPixmap((centre - QPointF(size.width(), size.height()) / 2).toPoint(), picture);
}

} // namespace windfall::ui
