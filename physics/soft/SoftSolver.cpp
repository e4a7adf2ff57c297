#include "physics/soft/SoftSolver.h"

#include "physics/run/Failures.h"

namespace windfall::physics {
namespace {

/// A blow within a step can send a point towards a plane that it was not expected to reach.
void keepWithinPlanes(const Colliders& colliders, const Instant& instant, SoftState& state) {
    for (const int index : colliders.planes) {
        const Motion& plane = instant.bodies[index];
        const Vec2 normal = perpendicular(plane.turn);
        for (std::size_t point = 0; point < state.positions.size(); ++point) {
            if (const double height = dot(normal, state.positions[point] - plane.position); height < 0) {
                state.positions[point] -= height * normal;
                state.velocities[point] -= std::min(dot(normal, state.velocities[point]), 0.0) * normal;
            }
        }
    }
}

} // namespace

void SoftSolver::begin(const Model& model, const State& state, double step, double substep,
                       double fullSubstep) {
    m_model = &model;
    m_start = &state;
    m_particles.load(model, state.soft, substep);
    m_work = step * m_particles.feelAir(model, state.now.time, step);
    m_contacts.pairs.find(model, *state.crowd->colliders, state.now, state.soft, m_particles, step);
    m_skeletons.clear();
    m_weaves.resize(model.softBodies.size());
    m_loads.clear();
    for (int body = 0; body < std::ssize(model.softBodies); ++body) {
        m_skeletons.emplace_back(model.softBodies[body], substep)
            .rubJoints(m_particles.firstOfBody[body], m_particles.firstOfBody[body + 1], step, m_particles);
        if (hasWeave(body)) {
            m_weaves[body].load(model.softBodies[body], *state.soft.bodies[body], m_particles,
                                m_particles.firstOfBody[body], fullSubstep);
        }
    }
    findTouchedCloth();
}

bool SoftSolver::hasWeave(int body) const {
    return m_model->softBodies[body].isCloth() && m_model->softBodies[body].count > 0;
}

void SoftSolver::findTouchedCloth() {
    const SoftPairs& pairs = m_contacts.pairs;
    std::vector<bool> isTouched(m_particles.x.size());
    for (const SoftPairs::PointOnSkin& pair : pairs.pointsOnSkin) {
        isTouched[pair.point] = isTouched[pair.skin.a] = isTouched[pair.skin.b] = true;
    }
    for (const SoftPairs::NubOnSkin& pair : pairs.nubsOnSkin) {
        isTouched[pair.skin.a] = isTouched[pair.skin.b] = true;
    }
    for (const SoftPairs::PointOnBody& pair : pairs.pointsOnBodies) {
        isTouched[pair.point] = true;
    }
    for (const int point : m_start->soft.hold.points) {
        isTouched[m_particles.firstOfBody[m_start->soft.hold.body] + point] = true;
    }
    m_touchedCloth.clear();
    for (int body = 0; body < std::ssize(m_weaves); ++body) {
        const int end = hasWeave(body) ? m_particles.firstOfBody[body + 1] : 0;
        for (int point = m_particles.firstOfBody[body]; point < end; ++point) {
            if (isTouched[point]) {
                m_touchedCloth.push_back({body, point});
            }
        }
    }
}

void SoftSolver::takeSubstep(Movers& movers, bool isLast) {
    for (int body = 0; body < std::ssize(m_weaves); ++body) {
        if (hasWeave(body)) {
            m_weaves[body].takeSubstep(m_model->world, isLast);
            continue;
        }
        const int first = m_particles.firstOfBody[body];
        const int end = m_particles.firstOfBody[body + 1];
        m_skeletons[body].damp(first, end, m_particles);
        m_particles.fly(m_model->world, first, end - first);
        m_skeletons[body].enforce(first, end, m_particles);
    }
    for (const auto [body, point] : m_touchedCloth) {
        m_weaves[body].show(point, m_particles);
    }
    pullWithHand();
    m_work += m_contacts.resolve(*m_model, m_start->now, m_particles, movers, isLast ? &m_loads : nullptr);
    for (const auto [body, point] : m_touchedCloth) {
        m_weaves[body].takeBack(point, m_particles);
    }
}

/// Like the hand on a rigid body, it is a critically damped spring for the figure's whole mass.
void SoftSolver::pullWithHand() {
    constexpr double quickness = 25;      // rad/s
    constexpr double strongestPull = 300; // m/s²
    const SoftHold& hold = m_start->soft.hold;
    if (hold.points.empty()) {
        return;
    }
    const int first = m_particles.firstOfBody[hold.body];
    const double share = 1 / static_cast<double>(hold.points.size());
    Vec2 middle;
    Vec2 move;
    double response = 0;
    for (const int point : hold.points) {
        middle += share * m_particles.at(first + point);
        move += share * m_particles.move(first + point);
        response += share * share * m_particles.inverseMasses[first + point];
    }
    const double substep = m_particles.substep;
    const double mass = m_model->softBodies[hold.body].mass;
    const double damping = 2 / (quickness * substep);
    const double give = 1 / (mass * quickness * quickness * substep * substep);
    const Vec2 wanted = (hold.target - middle - damping * move) / ((1 + damping) * response + give);
    const Vec2 amount = std::min(length(wanted), mass * strongestPull * substep * substep) * unit(wanted);
    for (const int point : hold.points) {
        m_particles.push(first + point, share * amount);
        m_work += share * dot(amount, m_particles.move(first + point)) / (substep * substep);
    }
}

double SoftSolver::end(State& state) {
    for (int body = 0; body < std::ssize(m_weaves); ++body) {
        SoftState own;
        own.pins = m_start->soft.bodies[body]->pins;
        if (hasWeave(body)) {
            m_weaves[body].store(m_particles, own);
        }
        m_particles.store(body, own);
        keepWithinPlanes(*state.crowd->colliders, state.now, own);
        own.addUp(m_model->softBodies[body]);
        if (!std::isfinite(own.totals.kinetic())) {
            throw noFiniteMotion(m_start->now.time);
        }
        state.soft.bodies[body] = std::make_shared<const SoftState>(std::move(own));
    }
    state.soft.loads = m_loads;
    return m_work;
}

} // namespace windfall::physics
