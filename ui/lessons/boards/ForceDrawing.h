#pragma once

#include "app/lessons/Sheet.h"
#include "ui/stage/Arrow.h"

#include <QCoreApplication>

namespace windfall::ui {

/// One body by itself with arrows on it, in the middle of a `room` on any painter.
class ForceDrawing {
    Q_DECLARE_TR_FUNCTIONS(ForceDrawing)

public:
    ForceDrawing(app::ForceSheet sheet, app::BodySpec body)
        : m_sheet(std::move(sheet)), m_body(std::move(body)) {}

    [[nodiscard]] const app::ForceSheet& sheet() const { return m_sheet; }
    /// The radius of the outer ring, which an arrow of length 1 reaches. In pixels.
    static double reach(QSizeF room);
    /// The pupil's arrows, in order, and then the true ones if they are revealed.
    [[nodiscard]] std::vector<Arrow> arrows(QSizeF room, const std::vector<app::NamedForce>& drawn,
                                            bool revealed) const;

    /// With the surfaces that it rests on, and rings for comparing lengths.
    void paintBody(QPainter& painter, QSizeF room);
    static void paintArrows(QPainter& painter, const std::vector<Arrow>& arrows, Labels& labels);

private:
    [[nodiscard]] QString labelBesideTruth(const app::NamedForce& own) const;

    app::ForceSheet m_sheet;
    app::BodySpec m_body;
    ArtCache m_art;
};

} // namespace windfall::ui
