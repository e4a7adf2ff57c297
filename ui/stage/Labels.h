#pragma once

#include "ui/theme/Theme.h"

#include <QLineF>
#include <QRectF>

#include <vector>

class QPainter;

namespace windfall::ui {

/// Places the labels of one picture so that none covers another, and few cover an arrow or a body.
class Labels {
public:
    struct Label {
        QString text;
        QColor colour;
        QPointF anchor;
        QPointF away{0, -1}; ///< a unit vector from the anchor to where it would best be
        QRectF box{};        ///< set by place()
    };

    /// Where a number was written.
    struct Figure {
        QString name; ///< the words around it, which stay the same while it changes
        QRectF box;
    };

    explicit Labels(const QRectF& bounds = {}) : m_bounds(bounds) {}

    /// Earlier labels get the better places.
    void add(Label label) { m_labels.push_back(std::move(label)); }
    void avoid(const QLineF& line) { m_lines.push_back(line); }
    void avoid(const QRectF& box) { m_boxes.push_back(box); }
    /// Whether a label would stay within the bounds in the place that it asks for.
    [[nodiscard]] bool hasRoomFor(const Label& label) const;
    /// No label may go here.
    void reserve(const QRectF& box) { m_taken.push_back(box); }

    /// Notes a number that is no label, but was written in `box` as part of `text`.
    void noteFigure(const QString& text, const QRectF& box);

    void place();
    void paint(QPainter& painter, const Theme& theme) const;
    [[nodiscard]] const std::vector<Label>& labels() const { return m_labels; }
    /// Those that were noted, and those in the placed labels.
    [[nodiscard]] std::vector<Figure> figures() const;

private:
    [[nodiscard]] QRectF bestBox(const Label& label, QSizeF size) const;
    [[nodiscard]] double clutterUnder(const QRectF& box) const;

    QRectF m_bounds;
    std::vector<Label> m_labels;
    std::vector<QLineF> m_lines;
    std::vector<QRectF> m_boxes;
    std::vector<QRectF> m_taken;
    std::vector<Figure> m_noted;
};

/// A rounded patch of the surface's colour, on which text can be read over any scenery. It is opaque, or a
/// dark body behind it would take coloured words below the contrast that they need.
void paintPlate(QPainter& painter, const QRectF& box, const Theme& theme);

} // namespace windfall::ui
