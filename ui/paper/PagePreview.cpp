#include "ui/paper/PagePreview.h"

#include <QPaintEvent>
#include <QPainter>

namespace windfall::ui {
namespace {

constexpr double margin = 12;

} // namespace

void PagePreview::setPages(Pages pages) {
    setAccessibleName(tr("Preview of the pages"));
    m_pages = std::move(pages);
    fitHeight();
    update();
}

QRectF PagePreview::placeOf(int page) const {
    const QSizeF size = m_pages.size() * std::min(1.0, (width() - 2 * margin) / m_pages.size().width());
    return {QPointF(std::round((width() - size.width()) / 2), 1 + page * std::round(size.height() + margin)),
            size};
}

void PagePreview::fitHeight() {
    setMinimumHeight(m_pages.count() == 0 ? 0 : qRound(placeOf(m_pages.count()).top()));
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void PagePreview::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    for (int page = 0; page < m_pages.count(); ++page) {
        const QRectF place = placeOf(page);
        if (!place.intersects(event->rect().adjusted(-1, -1, 1, 1))) {
            continue;
        }
        painter.save();
        painter.setPen(Theme::current().colour(Ink::Faint));
        painter.setBrush(Theme(Theme::Mode::Paper).colour(Ink::Surface));
        painter.drawRect(place);
        painter.translate(place.topLeft());
        const double scale = place.width() / m_pages.size().width();
        painter.scale(scale, scale);
        m_pages.paint(painter, page);
        painter.restore();
    }
}

} // namespace windfall::ui
