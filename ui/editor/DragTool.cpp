#include "ui/editor/DragTool.h"

#include "ui/editor/Marks.h"

namespace windfall::ui {

void DragTool::press(const Pointer& pointer) {
    m_points = {pointer.point};
    document().beginGesture();
}

void DragTool::drag(const Pointer& pointer) {
    m_points = {m_points.front(), pointer.point};
    m_made = make(m_name, m_maker, m_points, pointer.snap);
}

bool DragTool::release(const Pointer& pointer, bool dragged) {
    if (!dragged) {
        m_made = make(m_name, m_maker, m_points, pointer.snap);
    }
    m_points.clear();
    setReadout({});
    document().endGesture();
    return m_made;
}

bool DragTool::cancel() {
    document().cancelGesture();
    setReadout({});
    return !std::exchange(m_points, {}).empty();
}

void DragTool::paint(QPainter& painter, Picture& picture) const {
    paintGuide(painter, picture, m_points);
}

} // namespace windfall::ui
