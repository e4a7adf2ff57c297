#include "ui/editor/ClickTool.h"

#include "app/editor/Joining.h"
#include "ui/editor/Marks.h"

namespace windfall::ui {

void ClickTool::hover(const Pointer& pointer) {
    m_next = pointer;
    if (isOneShort()) {
        // What the next click would make is shown for real.
        std::vector<Vec2> points = m_points;
        points.push_back(pointer.point);
        make(m_name, m_maker, points, pointer.snap);
    } else if (m_count == 0 && !m_points.empty()) {
        setReadout(
            app::sizeAndAngle(pointer.snap.point(pointer.point) - pointer.snap.point(m_points.back()), "m"));
    }
}

void ClickTool::press(const Pointer& pointer) {
    if (m_points.empty()) {
        document().beginGesture();
    }
    add(pointer);
}

void ClickTool::add(const Pointer& pointer) {
    const auto isAt = [&](Vec2 point) { return length(point - pointer.point) < 0.4 * pointer.snap.reach(); };
    const bool isRepeat = !m_points.empty() && isAt(m_points.back());
    const bool closes = m_count == 0 && m_points.size() > 2 &&
                        length(m_points.front() - pointer.point) < pointer.snap.reach();
    if (!isRepeat && !m_complete) {
        m_points.push_back(closes ? m_points.front() : pointer.point);
    }
    m_complete = m_count == 0 ? closes || (isRepeat && m_points.size() > 1) : m_points.size() == m_count;
}

bool ClickTool::release(const Pointer& pointer, bool dragged) {
    if (dragged && !m_complete) {
        add(pointer);
    }
    if (!std::exchange(m_complete, false)) {
        return false;
    }
    const bool made = make(m_name, m_maker, std::exchange(m_points, {}), pointer.snap);
    setReadout({});
    document().endGesture();
    return made;
}

bool ClickTool::cancel() {
    document().cancelGesture();
    setReadout({});
    m_complete = false;
    return !std::exchange(m_points, {}).empty();
}

void ClickTool::paint(QPainter& painter, Picture& picture) const {
    std::vector<Vec2> points = m_points;
    if (m_next) {
        points.push_back(m_next->point);
        for (Vec2& point : points) {
            point = m_count == 0 ? m_next->snap.point(point)
                                 : app::holdAt(document().layout(), point, m_next->snap).point;
        }
    }
    if (!isOneShort() || readout().isEmpty()) {
        paintGuide(painter, picture, points);
    }
}

QString ClickTool::hint() const {
    return m_points.empty() ? QString() : m_prompts.value(std::ssize(m_points) - 1, m_prompts.last());
}

} // namespace windfall::ui
