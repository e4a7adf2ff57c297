#include "physics/constraints/Gather.h"

#include "physics/collision/BroadPhase.h"
#include "physics/constraints/TouchChoice.h"

#include <algorithm>

namespace windfall::physics {
namespace {

using Source = ConstraintId::Source;

/// Touches that share one normal: a point, or the two ends of a stretch where face lies on face.
struct Patch {
    Touch first;
    std::optional<Touch> last;

    [[nodiscard]] bool takes(const Touch& touch) const {
        constexpr double parallel = 1e-6; // rad
        const double side = first.features.bodyA == touch.features.bodyA ? 1 : -1;
        return first.cornerOnFlat && touch.cornerOnFlat &&
               length(first.normal - side * touch.normal) < parallel &&
               std::abs(dot(first.normal, touch.point - first.point)) < parallel;
    }

    void add(const Touch& touch) {
        const Vec2 along = perpendicular(first.normal);
        const auto place = [&](const Touch& each) { return dot(along, each.point); };
        const auto [low, high] = std::ranges::minmax({first, last.value_or(first), touch}, {}, place);
        first = low;
        last = high;
    }
};

std::vector<Patch> patchesOf(const std::vector<Touch>& touches, bool merge) {
    std::vector<Patch> patches;
    for (const Touch& touch : touches) {
        const auto patch =
            std::ranges::find_if(patches, [&](const Patch& each) { return merge && each.takes(touch); });
        if (patch != patches.end()) {
            patch->add(touch);
        } else {
            patches.push_back({touch, std::nullopt});
        }
    }
    return patches;
}

class Gatherer {
public:
    Gatherer(const Model& model, const Instant& instant, const Contacts& previous, double step)
        : m_model(model), m_instant(instant), m_previous(previous), m_step(step) {
        m_found.trackPlaces = previous.trackPlaces;
    }

    /// Without `pairs`, it looks at all that are near each other.
    Contacts gather(std::optional<std::span<const BodyPair>> pairs = {}) {
        const std::vector<double> travel = travelInStep();
        const std::vector<BodyPair> near =
            pairs ? std::vector<BodyPair>() : nearPairs(m_model, m_instant, travel);
        for (int link = 0; link < std::ssize(m_model.links); ++link) {
            addLink(link, travel);
        }
        for (const BodyPair pair : pairs.value_or(near)) {
            const Surface surface = m_model.surface(pair.a, pair.b);
            if (surface.isBumper()) {
                // The fast solver looks only once in several substeps, so it needs them before they press.
                addBumper(pair, surface, pairs.has_value());
                continue;
            }
            const std::vector<Touch> touches = chooseTouches(
                m_model, m_instant, pair, travel[pair.a] + travel[pair.b], m_step, m_previous, m_found);
            for (const Patch& patch : patchesOf(touches, m_step == 0)) {
                addPatch(patch, surface);
            }
        }
        return std::move(m_found);
    }

private:
    [[nodiscard]] std::vector<double> travelInStep() const {
        constexpr double spareSpeed = 1; // m/s, for what a body may gain in the step
        std::vector<double> travel(m_model.bodies.size());
        for (std::size_t body = 1; body < travel.size() && m_step > 0; ++body) {
            const Motion& motion = m_instant.bodies[body];
            const Shape& shape = m_model.bodies[body].shape;
            const bool sweeps = shape.form != Shape::Form::Circle && motion.omega != 0;
            const double rimSpeed = sweeps ? std::abs(motion.omega) * shape.reach : 0;
            travel[body] = m_step * (1.5 * (length(motion.velocity) + rimSpeed) + spareSpeed);
        }
        return travel;
    }

    int add(const Constraint& constraint) {
        m_found.constraints.push_back(constraint);
        return static_cast<int>(m_found.constraints.size()) - 1;
    }

    void addLink(int index, const std::vector<double>& travel) {
        const Link& link = *m_model.links[index];
        std::vector<int> added(link.parts.size(), -1);
        for (int part = 0; part < std::ssize(link.parts); ++part) {
            const LinkPart& law = link.parts[part];
            if (law.pressedBy >= 0 && added[law.pressedBy] < 0) {
                continue;
            }
            const Row row = link.row(part, m_instant);
            const double reach = tautTolerance(row) + travel[row.a.body] + travel[row.b.body];
            if (coupling(m_model, row, row) == 0 || (law.kind == RowKind::Unilateral && row.gap > reach)) {
                continue;
            }
            added[part] = add({.id = {.features = {}, .link = index, .part = part},
                               .kind = law.kind,
                               .pressedBy = {law.pressedBy >= 0 ? added[law.pressedBy] : -1, -1},
                               .staticCoefficient = law.coefficient,
                               .kineticCoefficient = law.coefficient,
                               .isMotor = law.force == ForceKind::Motor});
        }
    }

    void addBumper(BodyPair pair, const Surface& surface, bool evenApart) {
        if (evenApart || Bumper(m_model, m_instant, pair).depth >= -Bumper::reach) {
            m_found.bumpers.push_back(pair);
            addGrips({.features = {pair.a, 0, pair.b, 0}, .onBumper = true}, {-1, -1}, surface);
        }
    }

    int addNormal(const Touch& touch, const Surface& surface) {
        const FeaturePair& features = touch.features;
        const Shape& shapeA = m_model.bodies[features.bodyA].shape;
        const bool atEndOfTrack =
            shapeA.form == Shape::Form::Track && shapeA.features[features.featureA].isCorner();
        const bool inContact =
            m_step == 0 || touch.gap < m_step * 0.1; // 0.1 m/s covers an impulse step's drift
        return add({.id = {Source::Normal, features},
                    .kind = RowKind::Unilateral,
                    .restitution = surface.restitution,
                    .heldToTrack = surface.held && inContact && !atEndOfTrack});
    }

    void addPatch(const Patch& patch, const Surface& surface) {
        const int first = addNormal(patch.first, surface);
        const int last = patch.last ? addNormal(*patch.last, surface) : -1;
        addGrips({.features = patch.first.features}, {first, last}, surface);
    }

    void addGrips(ConstraintId id, std::array<int, 2> pressedBy, const Surface& surface) {
        const auto addGrip = [&](Source source, double still, double moving) {
            id.source = source;
            if (still > 0) {
                add({.id = id,
                     .kind = RowKind::Grip,
                     .pressedBy = pressedBy,
                     .staticCoefficient = still,
                     .kineticCoefficient = moving});
            }
        };
        addGrip(Source::Friction, surface.staticFriction, surface.kineticFriction);
        const double lever = surface.rollingResistance * rollingRadius(m_model, id.features.bodies());
        addGrip(Source::Rolling, lever, lever);
    }

    const Model& m_model;
    const Instant& m_instant;
    const Contacts& m_previous;
    double m_step;
    Contacts m_found;
};

} // namespace

double tautTolerance(const Row& row) {
    return std::max(1e-9, 16 * epsilon * (length(row.a.point) + length(row.b.point)));
}

Contacts gatherContacts(const Model& model, const Instant& instant, const Contacts& previous, double step) {
    return Gatherer(model, instant, previous, step).gather();
}

Contacts gatherContactsOf(const Model& model, const Instant& instant, std::span<const BodyPair> pairs,
                          const Contacts& previous, double step) {
    return Gatherer(model, instant, previous, step).gather(pairs);
}

double rollingRadius(const Model& model, BodyPair pair) {
    double radius = infinity;
    for (const Body* body : {&model.bodies[pair.a], &model.bodies[pair.b]}) {
        if (body->shape.form == Shape::Form::Circle && body->inverseInertia > 0) {
            radius = std::min(radius, body->shape.radius);
        }
    }
    return std::isfinite(radius) ? radius : 0;
}

} // namespace windfall::physics
