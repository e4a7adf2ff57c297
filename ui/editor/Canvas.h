#pragma once

#include "ui/editor/Tool.h"
#include "ui/editor/Toolbox.h"
#include "ui/editor/Viewfinder.h"
#include "ui/stage/StageEditor.h"

#include <QPointer>

namespace windfall::ui {

class Runner;
class StageView;

/// The stage as a place to build: it hands the pointer and the keys to the tool in hand, and pans and zooms.
class Canvas : public QObject, public StageEditor {
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.5;

    Canvas(Document& document, Runner& runner, StageView& stage, QObject* parent = nullptr);
    ~Canvas() override;

    [[nodiscard]] const std::vector<ToolInfo>& tools() const { return m_tools; }
    [[nodiscard]] const QString& toolId() const { return m_info->id; }
    void takeTool(const QString& id);
    /// Takes back a gesture that has been begun. Returns false if none was.
    bool cancel();
    /// While it is off the stage is only played with, as in a playground.
    void setEditing(bool editing);
    /// One line on what can be done now.
    [[nodiscard]] QString hint() const;

    /// The last place of the pointer, or the middle of the view.
    [[nodiscard]] Pointer pointer();
    void zoom(double factor);
    void showAll();

    [[nodiscard]] bool isBuilding() const override;
    [[nodiscard]] Camera camera(QSizeF size) override;
    void pose(Picture& picture) override;
    void paint(QPainter& painter, Picture& picture) override;
    bool mouse(const QMouseEvent& event, const Camera& camera) override;
    bool key(const QKeyEvent& event, const Camera& camera) override;
    void wheel(const QWheelEvent& event, const Camera& camera) override;

signals:
    /// The tool, or the hint.
    void changed();
    /// The user has begun something new, so an old complaint can go.
    void used();
    void menuWanted(QPoint onScreen);

private:
    [[nodiscard]] bool isSelecting() const { return m_info == &m_tools.front(); }
    [[nodiscard]] QSizeF stageSize() const;
    void fitAtFirst(QSizeF size);
    void refresh();
    bool pan(const QMouseEvent& event, const Camera& camera);
    bool selectInRun(const Pointer& pointer);
    void release(const Pointer& pointer);

    // In CanvasKeys.cpp.
    bool viewKey(const QKeyEvent& event, const Camera& camera);
    bool toolKey(const QKeyEvent& event);
    bool selectionKey(const QKeyEvent& event);
    void goToNext(int direction);
    void moveCrosshair(Vec2 point);

    Document& m_document;
    Runner& m_runner;
    QPointer<StageView> m_stage;
    std::vector<ToolInfo> m_tools = allTools();
    const ToolInfo* m_info = nullptr;
    std::unique_ptr<Tool> m_tool;
    Viewfinder m_view;
    std::optional<Vec2> m_point;      ///< of the pointer, or of the crosshair that the keys move
    std::optional<QPointF> m_pressed; ///< where the left button went down for the tool
    std::optional<QPointF> m_panning; ///< where the pointer last was
    app::Id m_visited;                ///< the element that the crosshair last jumped to
    bool m_dragged = false;
    bool m_byKeys = false;
    bool m_editing = true;
    bool m_fitted = false;
    bool m_follows = true; ///< the view goes along with a body that leaves it during a run
};

} // namespace windfall::ui
