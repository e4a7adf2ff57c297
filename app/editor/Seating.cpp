#include "app/editor/Seating.h"

#include "app/editor/Picking.h"

#include <algorithm>
#include <set>

namespace windfall::app {
namespace {

using physics::Body;
using physics::Feature;
using physics::heading;
using Form = physics::Shape::Form;

constexpr double touching = 1e-9;        ///< m
constexpr double leastUpward = 0.15;     ///< of the normal of a face that can be stood on
constexpr std::size_t largestGroup = 12; ///< a larger one seats only on what is fixed

/// Bodies that move as one, as the discs whose hull they fill. A corner is a disc of radius 0.
struct Group {
    struct Disc {
        Vec2 centre;
        double radius;
    };

    const Body* lead = nullptr;
    std::unique_ptr<Body> standIn; ///< for a soft body that leads; it has no edges, so it is not turned
    std::set<const Body*> members;
    std::vector<Disc> discs;
    double reach = 0; ///< from the lead's centre

    Group(const Layout& layout, const Ids& ids) {
        for (const Id& id : ids) {
            if (const Body* body = layout.body(id)) {
                add(*body);
            } else if (layout.section(id) == physics::Section::SoftBodies) {
                addSoft(layout, id);
            }
        }
    }

    void addSoft(const Layout& layout, const Id& id) {
        const auto index = static_cast<std::size_t>(layout.index(id));
        const std::vector<physics::Figure::Point>& figure =
            layout.frame().looks->softBodies[index].figure->points;
        const std::vector<Vec2>& points = layout.frame().softBodies[index].points;
        if (lead == nullptr && !points.empty()) {
            standIn = std::make_unique<Body>();
            standIn->start.position = layout.vector(id, "x", "y");
            standIn->inverseMass = 1;
            lead = standIn.get();
        }
        for (std::size_t i = 0; i < points.size(); ++i) {
            discs.push_back({points[i], figure[i % figure.size()].radius});
            reach = std::max(reach, length(points[i] - lead->start.position) + discs.back().radius);
        }
    }

    void add(const Body& body) {
        members.insert(&body);
        if (body.shape.form != Form::Circle && body.shape.form != Form::Polygon) {
            return;
        }
        lead = lead != nullptr ? lead : &body;
        if (body.shape.form == Form::Circle) {
            discs.push_back({body.start.position, body.shape.radius});
        }
        for (const Vec2 corner : body.shape.outline) {
            discs.push_back({toWorld(body, corner), 0});
        }
        reach = std::max(reach, length(body.start.position - lead->start.position) + body.shape.reach);
    }

    [[nodiscard]] Vec2 centre(const Placement& placement) const { return placement(lead->start.position); }

    /// The least that any of it lies along a direction, from a point.
    [[nodiscard]] double least(const Placement& placement, Vec2 from, Vec2 direction) const {
        double found = HUGE_VAL;
        for (const Disc& disc : discs) {
            found = std::min(found, dot(placement(disc.centre) - from, direction) - disc.radius);
        }
        return found;
    }
};

/// The place on a feature that is nearest to a point.
Face faceOf(const Body& body, std::size_t index, Vec2 towards) {
    const Feature& feature = body.shape.features[index];
    const Vec2 centre = toWorld(body, feature.centre);
    if (feature.isFlat()) {
        const Vec2 normal = rotated(feature.firstNormal, heading(body.start.angle));
        return {&body, index, towards - dot(towards - centre, normal) * normal, normal};
    }
    const Vec2 away = unit(towards - centre);
    return {&body, index, centre + std::abs(feature.radius) * away, feature.radius < 0 ? -away : away};
}

double gapTo(const Face& face, const Group& group, const Placement& placement) {
    const Feature& feature = face.body->shape.features[face.feature];
    if (feature.isFlat() || feature.radius >= 0) {
        return group.least(placement, face.point, face.normal);
    }
    const Vec2 centre = toWorld(*face.body, feature.centre);
    double gap = HUGE_VAL;
    for (const Group::Disc& disc : group.discs) {
        gap = std::min(gap, -feature.radius - length(placement(disc.centre) - centre) - disc.radius);
    }
    return gap;
}

/// Whether the group lies over the feature itself, and not beyond its ends.
bool liesOver(const Face& face, const Group& group, const Placement& placement) {
    const Feature& feature = face.body->shape.features[face.feature];
    if (!feature.isFlat()) {
        const Vec2 normal = rotated(face.normal, heading(-face.body->start.angle));
        return (group.discs.size() == 1 || face.body->shape.form == Form::Track) &&
               cross(feature.firstNormal, normal) >= 0 && cross(normal, feature.lastNormal) >= 0;
    }
    const Vec2 middle = toWorld(*face.body, feature.middle);
    const Vec2 along = perpendicular(face.normal);
    return length(face.point - middle) <= feature.reach ||
           (group.discs.size() > 1 && group.least(placement, middle, along) < 0 &&
            group.least(placement, middle, -along) < 0);
}

/// Lays the lead's nearest edge on the face. Its underside is preferred, so that a cart stays on its wheels.
double turnOnto(const Face& face, const Group& group) {
    if (!group.lead->isFree() || group.members.size() > largestGroup || face.normal.y < leastUpward) {
        return 0;
    }
    double best = 0;
    double bestFit = -HUGE_VAL;
    for (const Feature& edge : group.lead->shape.features) {
        const Vec2 normal = rotated(edge.firstNormal, heading(group.lead->start.angle));
        const double fit = -dot(normal, face.normal) + (edge.firstNormal.y < -0.999 ? 0.7 : 0);
        if (edge.isFlat() && fit > bestFit) {
            bestFit = fit;
            best = std::atan2(cross(normal, -face.normal), dot(normal, -face.normal));
        }
    }
    return std::abs(best) < 1e-13 ? 0 : best;
}

struct Seat {
    Face face;
    Placement placement;
    double gap = HUGE_VAL;

    [[nodiscard]] bool isUpward() const { return face.normal.y >= leastUpward; }
    /// Of two faces of one body, the group goes to the cheaper. It would sooner climb than step aside.
    [[nodiscard]] double cost() const { return std::abs(gap) * (isUpward() ? 1 : 3); }
};

std::optional<Seat> seatOn(const Body& body, const Group& group, const Placement& placement, double reach,
                           bool mayTurn) {
    const Vec2 centre = group.centre(placement);
    if (length(centre - body.start.position) > body.shape.reach + group.reach + reach) {
        return std::nullopt;
    }
    const bool isInside = distanceTo(body.shape, toOwn(body, centre)) == 0;
    std::optional<Seat> best;
    for (std::size_t i = 0; i < body.shape.features.size(); ++i) {
        Seat seat{faceOf(body, i, centre), placement};
        const double height = dot(centre - seat.face.point, seat.face.normal);
        const bool isWayOut =
            isInside && (seat.face.normal.y > -leastUpward || body.shape.form == Form::Plane);
        const double deepest = body.shape.form == Form::Track ? -reach : 0;
        if ((height < deepest && !isWayOut) || !liesOver(seat.face, group, placement)) {
            continue;
        }
        seat.placement.turn = mayTurn ? turnOnto(seat.face, group) : placement.turn;
        seat.gap = gapTo(seat.face, group, seat.placement);
        if (seat.gap <= reach && (!best || seat.cost() < best->cost())) {
            best = seat;
        }
    }
    return best;
}

/// The seat that the group is deepest in, and one that it can stand on before any other.
std::optional<Seat> bestSeat(const Layout& layout, const Group& group, const Placement& placement,
                             double reach, const std::optional<Face>& taken) {
    const physics::Model& model = layout.model();
    const auto rank = [](const Seat& seat) { return std::pair(!seat.isUpward(), seat.gap); };
    std::optional<Seat> best;
    for (int i = 1; i < std::ssize(model.bodies); ++i) {
        const Body& body = model.bodies[static_cast<std::size_t>(i)];
        const bool counts = group.lead->isFree()
                                ? !body.isFree() || (group.members.size() <= largestGroup && !group.standIn)
                                : body.shape.form == Form::Plane;
        if (!counts || group.members.contains(&body) || (taken && taken->body == &body)) {
            continue;
        }
        const std::optional<Seat> seat = seatOn(body, group, placement, reach, !taken);
        const bool isAlongside = seat && taken && std::abs(cross(seat->face.normal, taken->normal)) < 0.2;
        if (seat && !isAlongside && (!best || rank(*seat) < rank(*best)) &&
            (group.standIn || model.surface(i, layout.index(group.lead->id)).collides)) {
            best = seat;
        }
    }
    return best;
}

/// Slides the group along a direction until it touches, by Newton's method. Gives nothing if it never does.
std::optional<Placement> slideOnto(const Seat& seat, const Group& group, Vec2 direction) {
    constexpr int mostSteps = 40;
    Placement placement = seat.placement;
    for (int step = 0; step < mostSteps; ++step) {
        const Face face = faceOf(*seat.face.body, seat.face.feature, group.centre(placement));
        const double gap = gapTo(face, group, placement);
        if (std::abs(gap) < 1e-13 * std::max(1.0, length(face.point))) {
            return placement;
        }
        placement.shift -= gap / dot(direction, face.normal) * direction;
    }
    return std::nullopt;
}

std::optional<Face> restingFace(const Body& support, const Group& group) {
    const std::optional<Seat> seat = seatOn(support, group, {}, touching, false);
    return seat && seat->gap > -touching && seat->isUpward() ? std::optional(seat->face) : std::nullopt;
}

} // namespace

Placement seated(const Layout& layout, const Ids& ids, Vec2 shift, double reach) {
    const Group group(layout, ids);
    if (group.lead == nullptr) {
        return {.shift = shift};
    }
    const Placement wanted{group.lead->start.position, shift};
    const std::optional<Seat> first = bestSeat(layout, group, wanted, reach, std::nullopt);
    if (!first) {
        return wanted;
    }
    const Placement placement = slideOnto(*first, group, first->face.normal).value_or(wanted);
    const std::optional<Seat> second = bestSeat(layout, group, placement, reach / 2, first->face);
    if (!second || !first->face.body->shape.features[first->face.feature].isFlat()) {
        return placement;
    }
    const Placement inCorner =
        slideOnto(*second, group, perpendicular(first->face.normal)).value_or(placement);
    const double slid = length(inCorner.shift - placement.shift);
    return slid <= (second->gap > 0 ? reach : 4 * group.reach) ? inCorner : placement;
}

std::optional<Face> supportOf(const Layout& layout, const Id& id) {
    const Group group(layout, {id});
    for (const Body& body : layout.model().bodies) {
        if (group.lead != nullptr && &body != group.lead) {
            if (const std::optional<Face> face = restingFace(body, group)) {
                return face;
            }
        }
    }
    return std::nullopt;
}

double clearance(const Layout& layout, const Id& id, const Face& face) {
    return Group(layout, {id}).least({}, face.point, face.normal);
}

std::vector<std::pair<Id, Face>> ridersOf(const Layout& layout, const Id& id) {
    std::vector<std::pair<Id, Face>> riders;
    const Body* support = layout.body(id);
    for (const Body& body : layout.model().bodies) {
        if (support == nullptr || !body.isFree() || &body == support || riders.size() == largestGroup ||
            length(body.start.position - support->start.position) >
                1.01 * (body.shape.reach + support->shape.reach)) {
            continue;
        }
        const Group group(layout, {body.id});
        if (const std::optional<Face> face =
                group.lead != nullptr ? restingFace(*support, group) : std::nullopt) {
            riders.emplace_back(body.id, *face);
        }
    }
    return riders;
}

} // namespace windfall::app
