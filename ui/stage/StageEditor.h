#pragma once

#include "ui/stage/Picture.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace windfall::ui {

/// What turns a stage into one that is built on. It has the first say on input, and draws last.
class StageEditor {
public:
    StageEditor() = default;
    virtual ~StageEditor() = default;
    Q_DISABLE_COPY_MOVE(StageEditor)

    /// Whether the scene stands at its start, where a drag edits it and does not throw a body.
    [[nodiscard]] virtual bool isBuilding() const = 0;
    [[nodiscard]] virtual Camera camera(QSizeF size) = 0;
    /// Gives the picture the scene as it is written, if the experiment does not have that yet.
    virtual void pose(Picture& picture) = 0;
    virtual void paint(QPainter& painter, Picture& picture) = 0;

    /// Both return whether they have dealt with it.
    virtual bool mouse(const QMouseEvent& event, const Camera& camera) = 0;
    virtual bool key(const QKeyEvent& event, const Camera& camera) = 0;
    virtual void wheel(const QWheelEvent& event, const Camera& camera) = 0;
};

} // namespace windfall::ui
