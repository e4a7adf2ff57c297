#include "ui/present/Curtains.h"

#include "ui/theme/Theme.h"

#include <QPainter>

#include <ranges>

namespace windfall::ui {
namespace {

constexpr double fingerRoom = 4; ///< px around a number that still count as on it
constexpr double foldWidth = 26;

void paintCurtain(QPainter& painter, const QRectF& box) {
    const Theme theme = Theme::current();
    const QColor cloth = theme.colour(Ink::Accent);
    QLinearGradient folds(box.topLeft(), box.topLeft() + QPointF(foldWidth / 2, 0));
    folds.setSpread(QGradient::ReflectSpread);
    folds.setStops({{0, cloth}, {1, cloth.darker(122)}});
    const bool isLarge = box.height() > 2 * foldWidth;
    painter.setPen(Qt::NoPen);
    painter.setBrush(isLarge ? QBrush(folds) : QBrush(cloth));
    painter.drawRoundedRect(box.adjusted(-1, 0, 1, 0), 4, 4);
    painter.setPen(theme.colour(Ink::OnAccent));
    painter.setFont(fontOf(isLarge ? 40 : 14, true));
    painter.drawText(box, Qt::AlignCenter, QStringLiteral("?"));
}

} // namespace

void Curtains::toggle(const QString& key) {
    if (!m_drawn.remove(key)) {
        m_drawn.insert(key);
    }
}

QString Curtains::keyAt(QPointF point, const std::vector<Coverable>& all, bool orBare) const {
    QString bare;
    for (const double room : {0.0, fingerRoom}) {
        for (const Coverable& each : std::views::reverse(all)) {
            if (!each.box.adjusted(-room, -room, room, room).contains(point)) {
                continue;
            }
            if (m_drawn.contains(each.key)) {
                return each.key;
            }
            bare = bare.isEmpty() ? each.key : bare;
        }
        if (orBare && !bare.isEmpty()) {
            return bare;
        }
    }
    return {};
}

void Curtains::paint(QPainter& painter, const std::vector<Coverable>& all) const {
    for (const Coverable& each : all) {
        if (m_drawn.contains(each.key)) {
            paintCurtain(painter, each.box);
        }
    }
}

void Curtains::paintOutlines(QPainter& painter, const std::vector<Coverable>& all, const QString& current) {
    const Theme theme = Theme::current();
    painter.setBrush(Qt::NoBrush);
    for (const Coverable& each : all) {
        painter.setPen(each.key == current ? QPen(theme.colour(Ink::Warning), 3)
                                           : QPen(theme.colour(Ink::Accent), 1.5, Qt::DashLine));
        painter.drawRoundedRect(each.box, 4, 4);
    }
}

} // namespace windfall::ui
