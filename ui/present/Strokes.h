#pragma once

#include "ui/present/Sights.h"

#include <QPolygonF>

#include <optional>

class QPainter;

namespace windfall::ui {

/// What the pen has drawn on one step. A stroke that lies on one stage or graph is kept in that one's own
/// units, so it marks the same place or values when the layout changes.
class Strokes {
public:
    static constexpr double width = 3.5; ///< px

    /// `points` are in the view's pixels.
    void add(const QPolygonF& points, const std::vector<Surface>& surfaces);
    /// Takes back the last stroke, or the last clear().
    void undo();
    void clear();
    [[nodiscard]] bool isEmpty() const { return m_strokes.empty(); }
    [[nodiscard]] bool canUndo() const { return !m_strokes.empty() || !m_cleared.empty(); }

    void paint(QPainter& painter, const std::vector<Surface>& surfaces) const;
    static void paintOne(QPainter& painter, const QPolygonF& points);

private:
    struct Stroke {
        QString surface;
        QPolygonF points;
    };

    std::vector<Stroke> m_strokes;
    std::vector<std::vector<Stroke>> m_cleared;
};

} // namespace windfall::ui
