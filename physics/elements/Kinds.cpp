#include "physics/elements/Kinds.h"

namespace windfall::physics {

const std::vector<Kind>& allKinds() {
    static const std::vector<Kind> all = [] {
        std::vector<Kind> kinds{
            parameterKind(), worldKind(), pointKind(),   circleKind(),  boxKind(),          polygonKind(),
            planeKind(),     trackKind(), ragdollKind(), softBoxKind(), softTriangleKind(), softBallKind(),
            chainKind(),     clothKind(), contactKind(), springKind(),  rodKind(),          ropeKind(),
            pulleyKind(),    pinKind(),   forceKind(),   impulseKind(), changeKind(),
        };
        for (Kind& kind : kinds) {
            kind.properties.push_back(
                {.name = "label", .label = TRANSLATABLE("physics", "Name"), .type = ValueType::Text});
        }
        return kinds;
    }();
    return all;
}

} // namespace windfall::physics
