#pragma once

#include "physics/model/Builder.h"

namespace windfall::physics {

/// Every kind of element. A new one is a file in this folder, a line below and a line in Kinds.cpp.
const std::vector<Kind>& allKinds();

Kind parameterKind();
Kind worldKind();
Kind pointKind();
Kind circleKind();
Kind boxKind();
Kind polygonKind();
Kind planeKind();
Kind trackKind();
Kind ragdollKind();
Kind softBoxKind();
Kind softTriangleKind();
Kind softBallKind();
Kind chainKind();
Kind clothKind();
Kind contactKind();
Kind springKind();
Kind rodKind();
Kind ropeKind();
Kind pulleyKind();
Kind pinKind();
Kind forceKind();
Kind impulseKind();
Kind changeKind();

} // namespace windfall::physics
