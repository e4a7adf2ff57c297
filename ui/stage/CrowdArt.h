#pragma once

#include "ui/stage/Picture.h"
#include "ui/stage/Sprite.h"

#include <unordered_map>

namespace windfall::ui {

/// Draws the small, plain bodies of a crowd by copying sprites, which is many times faster than drawing each.
class CrowdArt {
public:
    CrowdArt(QPainter& painter, const Picture& picture);

    /// Returns false for a body that has to be drawn in the ordinary way.
    bool paint(std::size_t body);

private:
    /// All that a sprite depends on.
    struct Stamp {
        const physics::BodyLook& look;
        double reach = 0; ///< px
        double angle = 0; ///< rad
        QPointF shift;    ///< from the middle of the sprite, px
        QColor ink;
        int tint = 0;
    };

    [[nodiscard]] Sprite spriteOf(const Stamp& stamp, std::size_t key) const;

    QPainter& m_painter;
    const Picture& m_picture;
    bool m_isCrowd;
    QColor m_accent;
    std::unordered_map<std::size_t, Sprite> m_sprites;
};

} // namespace windfall::ui
