#pragma once

#include "physics/fast/ContactPoints.h"
#include "physics/fast/Movers.h"

namespace windfall::physics {

/// The impacts of bouncy bodies. Each is between two bodies, at the speeds that they have just then, so none
/// can add energy. A contact that bears a load does not bounce, which lets a pile come to rest.
class Bounces {
public:
    /// The points must outlive their use here.
    void load(std::span<const ContactPoint> points);
    [[nodiscard]] bool empty() const { return m_patches.empty(); }

    /// Turns back all that would strike within the next substep faster than `leastSpeed`, in m/s. Returns the
    /// work that belts and driven bodies did, in joules.
    double resolve(double leastSpeed, Movers& movers) const;

private:
    /// Points of one pair with one normal, such as the two ends of a face.
    std::vector<std::span<const ContactPoint>> m_patches;
};

} // namespace windfall::physics
