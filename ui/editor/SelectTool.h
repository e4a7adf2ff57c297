#pragma once

#include "app/editor/Handles.h"
#include "app/editor/Picking.h"
#include "ui/editor/Tool.h"

#include <QCoreApplication>

namespace windfall::ui {

/// Selects by a click or a band, moves what is selected, and drags its handles.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    using Tool::Tool;

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool release(const Pointer& pointer, bool dragged) override;
    bool cancel() override;
    void paint(QPainter& painter, Picture& picture) const override;
    [[nodiscard]] Qt::CursorShape cursor() const override;
    [[nodiscard]] QString hint() const override;

private:
    /// Finds what lies under the pointer: a handle of `m_target`, or just `m_target`, or nothing.
    void look(const Pointer& pointer);
    [[nodiscard]] bool isSelected(const app::Id& id) const;
    [[nodiscard]] bool canMove() const;
    void move(const Pointer& pointer);

    app::Id m_target;
    std::optional<app::Handle> m_handle;
    Vec2 m_pressed;
    std::optional<app::Bounds> m_band;
};

} // namespace windfall::ui
