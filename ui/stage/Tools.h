#pragma once

#include "ui/stage/Picture.h"

#include <QCoreApplication>

namespace windfall::ui {

/// The measuring tools that lie on the stage. Each is a few handles, at points of the world.
class Tools {
    Q_DECLARE_TR_FUNCTIONS(Tools)

public:
    struct Handle {
        Overlay tool;
        Vec2 point;

        [[nodiscard]] bool isOnLevelLine() const {
            return tool == Overlay::ZeroOfHeight || tool == Overlay::LevelGates;
        }
        [[nodiscard]] bool isOnUprightLine() const { return tool == Overlay::LightGates; }
        /// One on a line slides along it to stay in view.
        [[nodiscard]] QPointF onScreen(const Camera& camera) const;
    };

    /// Lays out the tools that were just switched on, and takes away those that were switched off.
    void match(const Picture& picture);
    void clear() { m_handles.clear(); }

    [[nodiscard]] const std::vector<Handle>& handles() const { return m_handles; }
    void move(std::size_t handle, Vec2 point) { m_handles[handle].point = point; }
    /// 0 unless its tool is out.
    [[nodiscard]] double zeroHeight() const;

    void paint(QPainter& painter, Picture& picture) const;

private:
    [[nodiscard]] std::vector<Vec2> pointsOf(Overlay tool) const;
    static void paintTape(QPainter& painter, Picture& picture, const std::vector<Vec2>& ends);
    static void paintProtractor(QPainter& painter, Picture& picture, const std::vector<Vec2>& points);
    void paintGates(QPainter& painter, Picture& picture, Overlay tool) const;

    std::vector<Handle> m_handles;
};

} // namespace windfall::ui
