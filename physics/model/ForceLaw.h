#pragma once

#include "physics/model/Loads.h"

namespace windfall::physics {

struct Model;

/// A force that follows from positions, velocities and the time, with the energy that goes with it.
class ForceLaw {
public:
    virtual ~ForceLaw() = default;

    virtual void apply(const Model& model, const Instant& instant, Loads& loads) const = 0;
    /// J
    [[nodiscard]] virtual double potential(const Model&, const Instant&) const { return 0; }
};

} // namespace windfall::physics
