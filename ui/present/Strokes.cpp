#include "ui/present/Strokes.h"

#include "ui/theme/Theme.h"

#include <QPainter>

#include <algorithm>

namespace windfall::ui {

void Strokes::add(const QPolygonF& points, const std::vector<Surface>& surfaces) {
    const auto holdsIt = [&](const Surface& surface) {
        return std::ranges::all_of(points, [&](QPointF point) { return surface.box.contains(point); });
    };
    const Surface& surface = *std::find_if(surfaces.begin(), surfaces.end() - 1, holdsIt);
    Stroke stroke{surface.key, {}};
    for (const QPointF point : points) {
        stroke.points << surface.toOwn(point);
    }
    m_strokes.push_back(std::move(stroke));
}

void Strokes::undo() {
    if (!m_strokes.empty()) {
        m_strokes.pop_back();
    } else if (!m_cleared.empty()) {
        m_strokes = std::move(m_cleared.back());
        m_cleared.pop_back();
    }
}

void Strokes::clear() {
    if (!m_strokes.empty()) {
        m_cleared.push_back(std::exchange(m_strokes, {}));
    }
}

void Strokes::paint(QPainter& painter, const std::vector<Surface>& surfaces) const {
    for (const Stroke& stroke : m_strokes) {
        const auto surface = std::ranges::find(surfaces, stroke.surface, &Surface::key);
        if (surface == surfaces.end()) {
            continue;
        }
        QPolygonF points;
        for (const QPointF point : stroke.points) {
            points << surface->toView(point);
        }
        painter.save();
        painter.setClipRect(surface->box, Qt::IntersectClip);
        paintOne(painter, points);
        painter.restore();
    }
}

/// With a halo, to be seen over any scenery.
void Strokes::paintOne(QPainter& painter, const QPolygonF& points) {
    const Theme theme = Theme::current();
    for (const auto& [colour, thickness] : {std::pair{theme.colour(Ink::Surface), width + 2.5},
                                            std::pair{theme.colour(app::ColourRole::First), width}}) {
        painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        points.size() == 1 ? painter.drawPoints(points) : painter.drawPolyline(points);
    }
}

} // namespace windfall::ui
