#pragma once

#include "ui/stage/Picture.h"

namespace windfall::ui {

struct Arrow {
    enum class Style { Solid, Hollow, Slim, Dashed };

    QPointF tail;
    QPointF vector; ///< px
    QColor colour;
    QString text;
    Style style = Style::Solid;
    bool inLane = false; ///< clear of its body
    bool labelBehind = false;

    [[nodiscard]] QPointF tip() const { return tail + vector; }
    /// A unit vector; to the right for an arrow of no length.
    [[nodiscard]] QPointF direction() const;
};

/// Pixels for each m/s, m/s² and N. Arrows of one kind share one, and shrink together if one would not fit.
struct ArrowLengths {
    double velocity = 0;
    double acceleration = 0;
    double force = 0;
};

ArrowLengths arrowLengths(const Picture& picture);

/// Arrows from the centre of a small body would hide it, so they start this many pixels out.
double clearanceOf(const Picture& picture, std::size_t body);

/// Each force on a body, from `centre`, with its components if the options ask for them. On the stage they
/// keep their clearance, and start where they act if the stage says so.
std::vector<Arrow> forceArrows(const Picture& picture, std::size_t body, QPointF centre,
                               double pixelsPerNewton, bool onStage = false);
/// The other half of each of a body's forces, by Newton's third law, unless it has an arrow already.
std::vector<Arrow> partnerArrows(const Picture& picture, std::size_t body, double pixelsPerNewton);
Arrow netArrow(const Picture& picture, std::size_t body, double pixelsPerNewton);
/// All the arrows that the options ask for on one body.
std::vector<Arrow> arrowsOf(const Picture& picture, std::size_t body, const ArrowLengths& lengths);

/// Moves an arrow aside until it lies along none of the others.
void makeWay(Arrow& arrow, const std::vector<Arrow>& others);
void paintArrow(QPainter& painter, const Arrow& arrow, const Theme& theme, Labels& labels);

inline QPointF inPixels(Vec2 vector, double scale) {
    return QPointF(vector.x, -vector.y) * scale;
}

} // namespace windfall::ui
