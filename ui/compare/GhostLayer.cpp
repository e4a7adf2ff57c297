#include "ui/compare/GhostLayer.h"

#include "app/compare/Comparison.h"
#include "app/compare/Ghosts.h"
#include "ui/charts/MeasuredPoints.h"
#include "ui/stage/Picture.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QPainter>

namespace windfall::ui {

void paintGhosts(QPainter& painter, Picture& picture) {
    const std::vector<app::Ghost> ghosts = app::ghostsOf(picture.experiment);
    if (ghosts.empty()) {
        return;
    }
    const bool needsLighter = picture.isDark && picture.theme.mode() == Theme::Mode::Light;
    const ThemeScope inks(needsLighter ? Theme::Mode::Dark : picture.theme.mode());
    for (const app::Ghost& ghost : ghosts) {
        const Vec2 offset = picture.stage().bodies[ghost.body].offset;
        // Seen from a body, the places of the past are elsewhere.
        for (const Vec2 point : picture.options.seenFrom.isEmpty() ? ghost.trail : std::vector<Vec2>()) {
            paintMeasuredMarker(painter, picture.camera.toScreen(point + offset), ghost.measurement, 3);
        }
        const QPointF centre = picture.camera.toScreen(ghost.position + offset);
        painter.setOpacity(ghost.hasEnded ? 0.25 : 0.5);
        paintBody(painter, picture, ghost.body, centre, picture.frame().bodies[ghost.body].angle);
        painter.setOpacity(1);

        const QSizeF size = picture.boxOf(ghost.body).size();
        const double radius = 0.6 * std::max(size.width(), size.height()) + 4;
        const app::ColourRole role = colourOfMeasurement(ghost.measurement);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(Theme::current().colour(role), 2, Qt::DashLine));
        painter.drawEllipse(centre, radius, radius);
        if (picture.camera.viewport().contains(centre)) {
            const QString name = picture.experiment.comparison().all()[ghost.measurement].name();
            const QString words = ghosts.size() > 1
                                      ? QFontMetrics(fontOf(13)).elidedText(name, Qt::ElideMiddle, 150)
                                      : QCoreApplication::translate("Stage", "Measured");
            picture.labels.add({words, picture.theme.colour(role), centre - QPointF(radius, 0), {-1, 0}});
        }
    }
}

} // namespace windfall::ui
