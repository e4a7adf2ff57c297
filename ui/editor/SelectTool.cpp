#include "ui/editor/SelectTool.h"

#include "app/editor/Moves.h"
#include "app/editor/Pushes.h"
#include "ui/editor/Marks.h"

#include <algorithm>
#include <set>

namespace windfall::ui {

using Kind = app::Handle::Kind;

void SelectTool::look(const Pointer& pointer) {
    const app::Layout& layout = document().layout();
    const auto isAt = [&](Vec2 point) { return length(point - pointer.point) <= 0.9 * pointer.snap.reach(); };
    m_handle.reset();
    if (document().selection().size() == 1) {
        m_target = document().selection().front();
        for (const app::Handle& handle : app::handlesOf(layout, m_target, pointer.snap)) {
            if (isAt(handle.point)) {
                m_handle = handle;
                return;
            }
        }
    }
    for (const app::EditArrow& arrow : app::arrowsIn(layout)) {
        if (const Vec2 tip = arrow.tip(pointer.snap);
            isAt(tip) && length(tip - arrow.tail) > 2 * pointer.snap.reach()) {
            m_target = arrow.id;
            m_handle = {Kind::Arrow, tip};
            return;
        }
    }
    m_target = app::elementAt(layout, layout.frame(), pointer.point, pointer.snap.reach());
}

bool SelectTool::isSelected(const app::Id& id) const {
    return std::ranges::count(document().selection(), id) > 0;
}

/// A drag that starts on the ground draws a band, unless the ground was picked first.
bool SelectTool::canMove() const {
    const physics::Element* element = document().draft().find(m_target);
    return element != nullptr && (element->kind->name != "plane" || isSelected(m_target));
}

void SelectTool::hover(const Pointer& pointer) {
    look(pointer);
}

void SelectTool::press(const Pointer& pointer) {
    look(pointer);
    m_pressed = pointer.point;
    m_band = canMove() ? std::nullopt : std::optional(app::Bounds{});
    if (m_handle || (canMove() && !pointer.shift && !isSelected(m_target))) {
        document().select({m_target});
    }
    document().beginGesture();
}

void SelectTool::drag(const Pointer& pointer) {
    if (m_band) {
        m_band = app::Bounds{};
        m_band->add(m_pressed);
        m_band->add(pointer.point);
    } else if (m_handle) {
        const auto dragIt = [this](app::Draft& draft, const app::Gesture& gesture) {
            return app::Made{{}, app::dragHandle(draft, m_target, *m_handle, gesture)};
        };
        make(tr("change %1").arg(document().draft().label(m_target)), dragIt, {pointer.point}, pointer.snap);
    } else {
        move(pointer);
    }
}

void SelectTool::move(const Pointer& pointer) {
    app::Ids ids = document().selection();
    std::erase(ids, m_target);
    ids.insert(ids.begin(), m_target);
    const auto moveThem = [&](app::Draft& draft, const app::Gesture& gesture) {
        // The centre goes to the grid, unless it is the corners that were drawn on it.
        const app::Layout& layout = gesture.layout;
        const Vec2 origin =
            draft.value(m_target, "points") == nullptr ? layout.vector(m_target, "x", "y") : Vec2{};
        const Vec2 shift = gesture.snap.point(origin + gesture.to() - gesture.from()) - origin;
        app::moveAndSeat(draft, layout, app::carriedWith(layout, ids), shift, gesture.snap);
        return app::Made{};
    };
    if (make(tr("move"), moveThem, {m_pressed, pointer.point}, pointer.snap) &&
        document().layout().isPlaced(m_target)) {
        setReadout(app::placeInWords(document().layout().vector(m_target, "x", "y")));
    }
}

bool SelectTool::release(const Pointer& pointer, bool dragged) {
    const app::Layout& layout = document().layout();
    app::Ids ids = pointer.shift ? document().selection() : app::Ids();
    if (dragged && m_band) {
        const std::set<app::Id> had(ids.begin(), ids.end());
        std::ranges::copy_if(app::elementsWithin(layout, layout.frame(), *m_band), std::back_inserter(ids),
                             [&](const app::Id& id) { return !had.contains(id); });
        document().select(ids);
    } else if (!dragged && !m_handle) {
        if (std::erase(ids, m_target) == 0) {
            ids.push_back(m_target);
        }
        document().select(ids);
    }
    m_band.reset();
    setReadout({});
    document().endGesture();
    look(pointer);
    return false;
}

bool SelectTool::cancel() {
    const bool wasBusy = document().isInGesture();
    document().cancelGesture();
    m_band.reset();
    m_handle.reset();
    setReadout({});
    return wasBusy;
}

void SelectTool::paint(QPainter& painter, Picture& picture) const {
    if (m_band) {
        paintBand(painter, picture, *m_band);
    }
}

Qt::CursorShape SelectTool::cursor() const {
    if (m_handle) {
        return Qt::PointingHandCursor;
    }
    return canMove() && !m_band ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

QString SelectTool::hint() const {
    if (!m_handle || document().draft().find(m_target) == nullptr) {
        return {};
    }
    switch (m_handle->kind) {
    case Kind::Arrow:
        return document().layout().isPlaced(m_target) ? tr("Drag to set the velocity that it starts with.")
                                                      : tr("Drag to set its size and direction.");
    case Kind::Turn:
        return tr("Drag to turn it. Ctrl frees the angle.");
    case Kind::RampTop:
        return tr("Drag to change its slope and size.");
    case Kind::LinkEnd:
        return tr("Drag this end to another place, or onto another body.");
    case Kind::Wheel:
        return tr("Drag to move the pulley.");
    default:
        return tr("Drag to resize it. Ctrl frees it from the grid.");
    }
}

} // namespace windfall::ui
