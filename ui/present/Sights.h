#pragma once

#include <QRectF>
#include <QString>

#include <vector>

class QWidget;

namespace windfall::ui {

// Where things are in the class's view just now. A key names the same thing from one moment to the next.

/// A stage or a graph, with the map from its own units, such as metres, to the view's pixels.
struct Surface {
    QString key;
    QRectF box;
    QPointF origin;
    QPointF scale;

    [[nodiscard]] QPointF toView(QPointF own) const {
        return origin + QPointF(own.x() * scale.x(), own.y() * scale.y());
    }
    [[nodiscard]] QPointF toOwn(QPointF point) const {
        return {(point.x() - origin.x()) / scale.x(), (point.y() - origin.y()) / scale.y()};
    }
};

/// The last is the whole view, in shares of its size.
std::vector<Surface> surfacesIn(const QWidget& view);

/// A graph or a number that a curtain can hide. One that is in several places has an entry for each.
struct Coverable {
    QString key;
    QRectF box;
};

std::vector<Coverable> coverablesIn(const QWidget& view);

/// The part of a widget that is not scrolled out of sight, in the pixels of `view`.
QRectF boxIn(const QWidget& view, const QWidget& widget);

} // namespace windfall::ui
