#include "app/editor/Moves.h"

#include "app/editor/Mentions.h"
#include "app/editor/Picking.h"

#include <algorithm>

namespace windfall::app {
namespace {

using physics::Section;

constexpr std::size_t mostCarried = 40;

void moveFixedPoints(Draft& draft, const Layout& layout, const Id& link, const Placement& placement) {
    for (const physics::Property& property : layout.draft().at(link).kind->properties) {
        if (property.type == physics::ValueType::End && layout.reference(link, property.name).empty()) {
            draft.set(link, property.name, written(placement(layout.point(link, property.name))));
        } else if (property.type == physics::ValueType::Points) {
            std::vector<Vec2> points = layout.points(link, property.name);
            std::ranges::transform(points, points.begin(), placement);
            draft.set(link, property.name, written(points));
        }
    }
}

/// A body, and the stack on top of it.
Ids withRiders(const Layout& layout, const Id& id) {
    Ids stack{id};
    for (std::size_t i = 0; i < stack.size() && stack.size() < mostCarried; ++i) {
        for (const auto& rider : ridersOf(layout, stack[i])) {
            if (std::ranges::count(stack, rider.first) == 0) {
                stack.push_back(rider.first);
            }
        }
    }
    return stack;
}

/// Where a point of a flat face has gone: it stays as far along it, in proportion.
Placement following(const Face& face, const physics::Body& now) {
    const physics::Feature& before = face.body->shape.features[face.feature];
    const physics::Feature& after = now.shape.features[face.feature];
    const double along =
        dot(toOwn(*face.body, face.point) - before.middle, perpendicular(before.firstNormal));
    const double stretch = std::isfinite(before.reach) ? after.reach / before.reach : 1;
    const Vec2 point = toWorld(now, after.middle + along * stretch * perpendicular(after.firstNormal));
    const Vec2 normal = rotated(after.firstNormal, physics::heading(now.start.angle));
    return {face.point, point - face.point, std::atan2(cross(face.normal, normal), dot(face.normal, normal))};
}

} // namespace

Id sliderOf(const Draft& draft, const Id& id, std::string_view property) {
    const auto* formula = std::get_if<std::string>(draft.value(id, property));
    const physics::Element* parameter = formula != nullptr ? draft.find(*formula) : nullptr;
    return parameter != nullptr && parameter->kind->section == Section::Parameters &&
                   draft.at(id).kind->find(property)->isNumeric()
               ? parameter->id
               : Id();
}

void setNumber(Draft& draft, const Id& id, std::string_view property, double value) {
    if (const Id slider = sliderOf(draft, id, property); !slider.empty()) {
        setNumber(draft, slider, "value", value);
        return;
    }
    draft.set(id, property, value);
    if (property == "value") {
        // The slider grows to hold it.
        const auto* least = std::get_if<double>(draft.value(id, "min"));
        const auto* most = std::get_if<double>(draft.value(id, "max"));
        if (least != nullptr && value < *least) {
            draft.set(id, "min", value);
        } else if (most != nullptr && value > *most) {
            draft.set(id, "max", value);
        }
    }
}

void setVector(Draft& draft, const Layout& layout, const Id& id, std::string_view x, std::string_view y,
               Vec2 value) {
    for (const auto& [name, part] : {std::pair(x, value.x), std::pair(y, value.y)}) {
        if (tidy(part) != tidy(layout.number(id, name))) {
            setNumber(draft, id, name, tidy(part));
        }
    }
}

Ids withPinned(const Layout& layout, const Ids& ids) {
    std::multimap<Id, Id> neighbours;
    for (const physics::LinkLook& link : layout.frame().looks->links) {
        for (const char* end : {"a", "b"}) {
            if (const Id body = layout.reference(link.id, end); link.type == "pin" && !body.empty()) {
                neighbours.emplace(body, link.id);
                neighbours.emplace(link.id, body);
            }
        }
    }
    Ids all = ids;
    IdSet seen(ids.begin(), ids.end());
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto [first, last] = neighbours.equal_range(all[i]);
        for (auto entry = first; entry != last; ++entry) {
            if (seen.insert(entry->second).second) {
                all.push_back(entry->second);
            }
        }
    }
    return all;
}

Ids carriedWith(const Layout& layout, const Ids& ids) {
    const physics::Body* body = ids.size() == 1 ? layout.body(ids.front()) : nullptr;
    return withPinned(layout, body != nullptr && !body->isFree() ? withRiders(layout, body->id) : ids);
}

void move(Draft& draft, const Layout& layout, const Ids& ids, const Placement& placement) {
    const double degrees = placement.turn / physics::radiansPerDegree;
    for (const Id& id : ids) {
        if (layout.isPlaced(id)) {
            setVector(draft, layout, id, "x", "y", placement(layout.vector(id, "x", "y")));
            if (tidy(degrees) != 0) {
                // A slope that was drawn at a round angle is that only to about 1e-10°.
                const double angle = layout.number(id, "angle") + degrees;
                setNumber(draft, id, "angle",
                          std::abs(angle - std::round(angle)) < 1e-9 ? std::round(angle) : tidy(angle));
            }
        } else if (layout.section(id) == Section::Links && (placement.shift != Vec2{} || degrees != 0)) {
            moveFixedPoints(draft, layout, id, placement);
        }
    }
}

void moveAndSeat(Draft& draft, const Layout& layout, const Ids& ids, Vec2 shift, const Snap& snap) {
    move(draft, layout, ids, snap.on ? seated(layout, ids, shift, snap.reach()) : Placement{.shift = shift});
}

void turn(Draft& draft, const Layout& layout, const Ids& ids, double degrees) {
    const bool isOne = ids.size() == 1 && layout.isPlaced(ids.front());
    const Bounds bounds = boundsOf(layout, layout.frame(), ids);
    if (!isOne && bounds.isEmpty()) {
        return;
    }
    const Ids turning = carriedWith(layout, ids);
    move(draft, layout, turning,
         {.pivot = isOne ? layout.vector(ids.front(), "x", "y") : bounds.middle(),
          .turn = degrees * physics::radiansPerDegree});
    if (turning.size() == 1) {
        keepSeated(draft, layout, ids.front());
    }
}

void keepSeated(Draft& draft, const Layout& layout, const Id& id) {
    if (const std::optional<Face> support = supportOf(layout, id)) {
        const Layout now(draft);
        move(draft, now, {id}, {.shift = -clearance(now, id, *support) * support->normal});
    }
}

void keepRiders(Draft& draft, const Layout& layout, const Id& id) {
    const std::vector<std::pair<Id, Face>> riders = ridersOf(layout, id);
    if (riders.empty()) {
        return;
    }
    const Layout now(draft);
    const physics::Body& body = *now.body(id);
    for (const auto& [rider, face] : riders) {
        const bool isLike = body.shape.features.size() == face.body->shape.features.size() &&
                            body.shape.features[face.feature].isFlat() &&
                            face.body->shape.features[face.feature].isFlat();
        if (isLike) {
            move(draft, now, withPinned(layout, withRiders(layout, rider)), following(face, body));
        }
    }
}

} // namespace windfall::app
