#include "physics/run/Simulation.h"

#include "physics/model/Error.h"
#include "physics/run/Readings.h"
#include "physics/run/Run.h"

#include <algorithm>

namespace windfall::physics {
namespace {

int freeBodyNamed(const Model& model, std::string_view id) {
    const auto found = std::ranges::find(model.freeBodies, id,
                                         [&](int body) { return std::string_view(model.bodies[body].id); });
    if (found == model.freeBodies.end()) {
        throw Error(
            {}, {TRANSLATABLE("physics", "There is no body “%1” that is free to move."), {std::string(id)}});
    }
    return *found;
}

void requireWithin(Vec2 value, Range range) {
    const bool isWithin = std::abs(value.x) <= range.max && std::abs(value.y) <= range.max;
    if (!isWithin) {
        throw Error({}, {TRANSLATABLE("physics", "%1 is too large: the most is %2."),
                         {toText(length(value)), toText(range.max)}});
    }
}

std::function<void()> observerFor(const Simulation& simulation, const Simulation::JumpObserver& onJump) {
    return onJump ? std::function<void()>([&] { onJump(simulation); }) : nullptr;
}

} // namespace

Simulation::Simulation(const Scene& scene) : m_run(std::make_unique<Run>(scene)) {}

Simulation::Simulation(const Simulation& other) : m_run(std::make_unique<Run>(*other.m_run)) {}

Simulation::Simulation(Simulation&& other) noexcept = default;

Simulation& Simulation::operator=(const Simulation& other) {
    return *this = Simulation(other);
}

Simulation& Simulation::operator=(Simulation&& other) noexcept = default;

Simulation::~Simulation() = default;

double Simulation::time() const {
    return m_run->time();
}

const Scene& Simulation::scene() const {
    return m_run->setup().scene;
}

bool Simulation::approximate() const {
    return m_run->observe().approximate();
}

bool Simulation::fast() const {
    return m_run->state().crowd.has_value();
}

std::size_t Simulation::bytes() const {
    // A step keeps the state at its end as well.
    return 2 * bytesOf(m_run->state());
}

void Simulation::advanceTo(double time, const JumpObserver& onJump) {
    m_run->advance(time, nullptr, observerFor(*this, onJump));
}

bool Simulation::advanceUntil(const Expression& condition, double time, const JumpObserver& onJump) {
    return m_run->advance(time, &condition, observerFor(*this, onJump));
}

void Simulation::set(std::string_view name, double value) {
    m_run->set(name, value);
}

void Simulation::grab(std::string_view body) {
    const int index = freeBodyNamed(m_run->setup().model, body);
    m_run->setHand({index, m_run->observe().instant().bodies[index].position});
}

void Simulation::moveHand(Vec2 target) {
    requireWithin(target, limits::position);
    m_run->setHand({m_run->state().hand.body, target});
}

void Simulation::release() {
    m_run->setHand({});
}

void Simulation::place(std::string_view body, Vec2 position, Vec2 velocity) {
    requireWithin(position, limits::position);
    requireWithin(velocity, limits::speed);
    m_run->place(freeBodyNamed(m_run->setup().model, body), position, velocity);
}

void Simulation::handle(const Gesture& gesture) {
    requireWithin(gesture.from, limits::position);
    requireWithin(gesture.to, limits::position);
    requireWithin(gesture.velocity, limits::speed);
    m_run->handle(gesture);
}

bool Simulation::holdsSoftBody() const {
    return !m_run->state().soft.hold.points.empty();
}

Quantity Simulation::quantity(std::string_view name) const {
    return findQuantity(scene(), m_run->setup().model, name);
}

Expression Simulation::expression(const std::string& text) const {
    Expression expression{Formula::parse(text, {}), {}};
    for (const std::string& name : expression.formula.names()) {
        expression.variables.push_back(quantity(name));
    }
    return expression;
}

double Simulation::read(const Quantity& quantity) const {
    return quantity.read(m_run->observe());
}

double Simulation::evaluate(const Expression& expression) const {
    return m_run->evaluate(expression);
}

Frame Simulation::frame() const {
    return m_run->observe().frame(m_run->setup().looks);
}

} // namespace windfall::physics
