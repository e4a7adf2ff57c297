#include "app/editor/Joining.h"

#include "app/editor/Moves.h"
#include "app/editor/Picking.h"
#include "app/files/InputError.h"

#include <algorithm>

namespace windfall::app {
namespace {

using physics::Body;
using physics::Section;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Joining)
};

constexpr double usualStiffness = 20; ///< N/m

Vec2 offsetOnFreeBody(const Body& body, Vec2 point, const Snap& snap) {
    const Vec2 own = toOwn(body, point);
    if (!snap.on) {
        return snap.point(own);
    }
    if (length(own) <= std::max(snap.reach(), 0.7 * body.shape.thickness) ||
        body.shape.reach < 2.2 * snap.reach()) {
        return {};
    }
    const std::vector<Vec2>& outline = body.shape.outline;
    if (outline.empty()) {
        return snap.polar(own, body.shape.radius);
    }
    std::vector<Vec2> places = outline;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        places.push_back((outline[i] + outline[(i + 1) % outline.size()]) / 2);
    }
    const Vec2 nearest = std::ranges::min(places, {}, [&](Vec2 place) { return length(place - own); });
    return length(nearest - own) <= snap.reach() ? nearest : snap.point(own);
}

bool isFree(const Layout& layout, const Hold& hold) {
    return !hold.body.empty() && layout.body(hold.body)->isFree();
}

Id addLink(Draft& draft, std::string_view type, const Hold& a, const Hold& b) {
    if (a.body == b.body) {
        refuse(a.body.empty() ? Words::tr("At least one end must be on a body.")
                              : Words::tr("The two ends must be on different things."));
    }
    const QString label = translatePhysics(kindNamed(Section::Links, type).label);
    Id id = draft.add(newElement(Section::Links, type, Id(type), label));
    setEnd(draft, id, "a", a);
    setEnd(draft, id, "b", b);
    return id;
}

/// The line along which a leg leaves its body, if the wheel is near enough to one.
std::optional<Vec2> legDirection(const Layout& layout, const Hold& end, Vec2 wheel, const Snap& snap) {
    constexpr double leastFit = 0.9; // the cosine of about 25°
    const Vec2 way = unit(wheel - end.point);
    std::vector<Vec2> candidates{{0, 1}};
    if (const std::optional<Face> support = end.body.empty() ? std::nullopt : supportOf(layout, end.body)) {
        candidates.insert(candidates.end(),
                          {perpendicular(support->normal), -perpendicular(support->normal)});
    }
    const Vec2 best = std::ranges::max(candidates, {}, [&](Vec2 candidate) { return dot(candidate, way); });
    const bool hangs = candidates.size() == 1 && way.y > 0.5;
    return snap.on && (dot(best, way) >= leastFit || hangs) ? std::optional(best) : std::nullopt;
}

std::vector<Vec2> wheelsFor(const Layout& layout, const Hold& a, const Hold& b, Vec2 wheel,
                            const Snap& snap) {
    const std::optional<Vec2> first = legDirection(layout, a, wheel, snap);
    const std::optional<Vec2> second = legDirection(layout, b, wheel, snap);
    if (first && second && std::abs(cross(*first, *second)) > 0.1) {
        const Vec2 crossing = a.point + cross(b.point - a.point, *second) / cross(*first, *second) * *first;
        if (length(crossing - wheel) < 8 * snap.reach()) {
            return {crossing};
        }
    }
    const auto onLeg = [&](Vec2 end, Vec2 direction) {
        return end + dot(wheel - end, direction) * direction;
    };
    if (first && second) {
        return {onLeg(a.point, *first), onLeg(b.point, *second)};
    }
    if (first || second) {
        return {first ? onLeg(a.point, *first) : onLeg(b.point, *second)};
    }
    return {wheel};
}

} // namespace

Hold holdAt(const Layout& layout, Vec2 point, const Snap& snap, std::optional<Vec2> other) {
    const Ids found = bodiesAt(layout, layout.frame(), point, snap.reach() / 2);
    const Body* body = found.empty() ? nullptr : layout.body(found.front());
    if (body != nullptr && body->isFree()) {
        const Vec2 offset = offsetOnFreeBody(*body, point, snap);
        return {body->id, offset, toWorld(*body, offset)};
    }
    const Vec2 place = other ? *other + snap.polar(point - *other, snap.step()) : snap.point(point);
    if (body == nullptr || body->shape.form == physics::Shape::Form::Plane) {
        return {{}, {}, place};
    }
    return {body->id, toOwn(*body, place), place};
}

void refuseSoftEnds(const Gesture& gesture) {
    const Layout& layout = gesture.layout;
    for (const Vec2 point : {gesture.from(), gesture.to()}) {
        if (!isFree(layout, holdAt(layout, point, gesture.snap)) &&
            !softBodyAt(layout.frame(), point, gesture.snap.reach() / 2).empty()) {
            refuse(Words::tr(
                "Nothing can be tied to a soft body. Select it to pin it, or to give it a velocity."));
        }
    }
}

void setEnd(Draft& draft, const Id& link, const std::string& end, const Hold& hold) {
    draft.set(link, end, hold.body.empty() ? physics::Value(written(hold.point)) : physics::Value(hold.body));
    if (hold.offset == Vec2{}) {
        draft.unset(link, end + "_offset");
    } else {
        draft.set(link, end + "_offset", written(hold.offset));
    }
}

Maker linkMaker(std::string_view type) {
    return [type](Draft& draft, const Gesture& gesture) -> Made {
        const Layout& layout = gesture.layout;
        refuseSoftEnds(gesture);
        Hold a = holdAt(layout, gesture.from(), gesture.snap);
        const Hold b = holdAt(layout, gesture.to(), gesture.snap, a.point);
        if (!isFree(layout, a) && isFree(layout, b)) {
            a = holdAt(layout, gesture.from(), gesture.snap, b.point);
        }
        const Id id = addLink(draft, type, a, b);
        if (type == "spring") {
            // Its length is written, so that moving a body stretches it. A rod or a rope is made to fit.
            draft.set(id, "length", std::round(length(b.point - a.point) * 1e10) / 1e10);
            draft.set(id, "stiffness", usualStiffness);
        }
        return {{id}, sizeAndAngle(b.point - a.point, "m")};
    };
}

Made joinByPulley(Draft& draft, const Gesture& gesture) {
    refuseSoftEnds(gesture);
    const Layout& layout = gesture.layout;
    const Hold a = holdAt(layout, gesture.from(), gesture.snap);
    const Hold b = holdAt(layout, gesture.to(), gesture.snap);
    const Id id = addLink(draft, "pulley", a, b);
    draft.set(id, "over",
              written(wheelsFor(layout, a, b, gesture.snap.point(gesture.points[1]), gesture.snap)));
    return {{id}};
}

Made joinByPin(Draft& draft, const Gesture& gesture) {
    refuseSoftEnds(gesture);
    const Layout& layout = gesture.layout;
    const Hold a = holdAt(layout, gesture.from(), gesture.snap);
    if (!isFree(layout, a)) {
        refuse(Words::tr("Put the pin through a body that can move."));
    }
    Hold b{{}, {}, gesture.isClick() ? a.point : gesture.snap.point(gesture.to())};
    for (const Id& id : bodiesAt(layout, layout.frame(), b.point, 0)) {
        const Body& behind = *layout.body(id);
        if (id != a.body && b.body.empty() && behind.shape.form != physics::Shape::Form::Plane) {
            b = {id, toOwn(behind, b.point), b.point};
        }
    }
    move(draft, layout, {a.body}, {.shift = b.point - a.point});
    return {{addLink(draft, "pin", a, b)}};
}

Id contactOf(Draft& draft, const Layout& layout, const Id& a, const Id& b) {
    for (const Draft::Entry& element : draft.elements()) {
        if (element->kind->section == Section::Contacts &&
            std::minmax({layout.reference(element->id, "a"), layout.reference(element->id, "b")}) ==
                std::minmax({a, b})) {
            return element->id;
        }
    }
    const physics::Surface mixed = layout.model().surface(layout.index(a), layout.index(b));
    physics::Element contact = newElement(Section::Contacts, "contact", "contact", {});
    contact.values = {
        {"a", a}, {"b", b}, {"restitution", mixed.restitution}, {"kinetic_friction", mixed.kineticFriction}};
    if (mixed.staticFriction != mixed.kineticFriction) {
        contact.values["static_friction"] = mixed.staticFriction;
    }
    if (mixed.rollingResistance != 0) {
        contact.values["rolling_resistance"] = mixed.rollingResistance;
    }
    return draft.add(contact);
}

} // namespace windfall::app
