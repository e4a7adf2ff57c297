#pragma once

#include "ui/editor/Tool.h"

namespace windfall::ui {

/// Makes something from a click or a drag. It is there, and changes, all through the drag.
class DragTool : public Tool {
public:
    /// `name` is for the history.
    DragTool(Document& document, QString name, app::Maker maker)
        : Tool(document), m_name(std::move(name)), m_maker(std::move(maker)) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool release(const Pointer& pointer, bool dragged) override;
    bool cancel() override;
    void paint(QPainter& painter, Picture& picture) const override;

private:
    QString m_name;
    app::Maker m_maker;
    std::vector<Vec2> m_points;
    bool m_made = false;
};

} // namespace windfall::ui
