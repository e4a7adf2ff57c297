#include "ui/import/Glimpse.h"

#include "ui/theme/Theme.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

#include <cmath>

namespace windfall::ui {

QString glimpseOf(const std::vector<double>& values) {
    constexpr qsizetype shown = 3;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const auto inWords = [&](double value) { return locale.toString(value, 'g', 5).replace(u'-', u'−'); };
    QStringList first;
    qsizetype count = 0;
    double last = 0;
    for (const double value : values) {
        if (!std::isnan(value)) {
            last = value;
            if (++count <= shown) {
                first << inWords(value);
            }
        }
    }
    const QString tail = count > shown ? (count > shown + 1 ? " … " : "; ") + inWords(last) : QString();
    return QCoreApplication::translate("Glimpse", "%1 (%L2 in all)").arg(first.join("; ") + tail).arg(count);
}

Sparkline::Sparkline(const std::vector<double>& values) {
    constexpr std::size_t mostPoints = 160;
    setFixedSize(80, 26);
    const std::size_t stride = 1 + values.size() / mostPoints;
    for (std::size_t row = 0; row < values.size(); row += stride) {
        if (!std::isnan(values[row])) {
            m_shape << QPointF(static_cast<double>(row) / static_cast<double>(values.size()), values[row]);
        }
    }
    const QRectF bounds = m_shape.boundingRect();
    for (QPointF& point : m_shape) {
        point.setY(bounds.height() > 0 ? (bounds.bottom() - point.y()) / bounds.height() : 0.5);
    }
}

void Sparkline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().colour(Ink::Accent), 1.5));
    painter.drawPolyline(QTransform(width() - 4, 0, 0, height() - 4, 2, 2).map(m_shape));
}

} // namespace windfall::ui
