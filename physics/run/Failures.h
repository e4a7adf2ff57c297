#pragma once

#include "physics/model/Error.h"

// Why a run cannot go on, whichever solver finds it out.

namespace windfall::physics {

inline Error tooFastToFollow(double time) {
    return Error(
        {},
        {TRANSLATABLE("physics", "At t = %1 s the motion changes too fast to follow. A force may be growing "
                                 "without limit, or a spring or a drag may be too strong for its mass."),
         {toShortText(time)}});
}

inline Error noFiniteMotion(double time) {
    return Error(
        {}, {TRANSLATABLE("physics", "The motion has no finite value at t = %1 s."), {toShortText(time)}});
}

} // namespace windfall::physics
