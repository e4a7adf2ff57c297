#pragma once

#include "ui/stage/ArtCache.h"
#include "ui/stage/Camera.h"
#include "ui/stage/Labels.h"

namespace windfall::ui {

/// What the layers of the stage draw one instant from.
struct Picture {
    const app::Experiment& experiment;
    const StageOptions& options;
    Camera camera;
    Theme theme;
    ArtCache& art;
    Labels labels;
    QStringList notices{}; ///< the lines of the panels, as they were written
    bool isDark = false;   ///< the backdrop is, whatever the theme
    /// While a scene is being edited, these stand in for the experiment's, which lags or is not open.
    std::shared_ptr<const physics::Frame> posedFrame{};
    std::shared_ptr<const app::StageSpec> posedStage{};

    [[nodiscard]] const app::StageSpec& stage() const {
        return posedStage ? *posedStage : experiment.stage();
    }
    [[nodiscard]] const physics::Frame& frame() const {
        return posedFrame ? *posedFrame : experiment.snapshot().frame;
    }
    /// Of a body that the stage has.
    [[nodiscard]] std::size_t indexOf(const QString& body) const {
        return static_cast<std::size_t>(stage().body(body) - stage().bodies.data());
    }
    /// The id of the body that the diagram shows and the gates time; empty if nothing moves.
    [[nodiscard]] QString subject() const {
        return options.subject.isEmpty() ? experiment.plan().watched.value(0) : options.subject;
    }
    /// Where a body's centre is drawn.
    [[nodiscard]] QPointF centreOf(std::size_t body) const {
        return camera.toScreen(frame().bodies[body].position + stage().bodies[body].offset);
    }
    /// The box on the screen that holds a body's drawing.
    [[nodiscard]] QRectF boxOf(std::size_t body) const;
    /// Whether an arrow would hide it.
    [[nodiscard]] bool isSmall(std::size_t body) const;
};

// The layers, from the back to the front.

void paintScenery(QPainter& painter, Picture& picture);
void paintGrid(QPainter& painter, Picture& picture);
void paintBackProps(QPainter& painter, Picture& picture);
/// Trails, strobe pictures, kept runs and the preview.
void paintTraces(QPainter& painter, Picture& picture);
void paintThings(QPainter& painter, Picture& picture);
void paintRulers(QPainter& painter, Picture& picture);
/// Readouts, constants and notices.
void paintPanels(QPainter& painter, Picture& picture);
void paintArrows(QPainter& painter, Picture& picture);
/// The free-body diagram that stands apart from the scene.
void paintDiagram(QPainter& painter, Picture& picture);

/// The simulated time between strobe pictures.
double strobeInterval(const app::Experiment& experiment);

/// One body, with its centre at a point on the screen. The angle is in radians.
void paintBody(QPainter& painter, Picture& picture, std::size_t body, QPointF centre, double angle);

} // namespace windfall::ui
