#pragma once

#include "ui/present/Sights.h"

#include <QSet>

class QPainter;

namespace windfall::ui {

/// Which graphs and numbers are hidden from the class. A curtain follows its number as that moves.
class Curtains {
public:
    [[nodiscard]] bool isEmpty() const { return m_drawn.isEmpty(); }
    void toggle(const QString& key);
    /// The key of the curtain at a point; or else, with `orBare`, of what could have one; or else nothing.
    [[nodiscard]] QString keyAt(QPointF point, const std::vector<Coverable>& all, bool orBare) const;

    void paint(QPainter& painter, const std::vector<Coverable>& all) const;
    /// Shows what can be covered, and which of it the keyboard has come to.
    static void paintOutlines(QPainter& painter, const std::vector<Coverable>& all, const QString& current);

private:
    QSet<QString> m_drawn;
};

} // namespace windfall::ui
