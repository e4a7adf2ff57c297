#include "physics/soft/SoftState.h"

#include <algorithm>

namespace windfall::physics {
namespace {

void addUpThreads(const std::vector<double>& squares, const SoftBody::Threads& threads, SoftTotals& totals) {
    double sum = 0;
    double greatest = 0;
    int missing = 0;
    for (const double square : squares) {
        sum += std::max(square, 0.0);
        greatest = std::max(greatest, square);
        missing += square < 0 ? 1 : 0;
    }
    totals.elastic += sum / (2 * threads.stiffness);
    totals.tension = std::max(totals.tension, std::sqrt(greatest));
    totals.tornCount += missing;
}

} // namespace

void SoftState::addUp(const SoftBody& soft) {
    totals = {};
    totals.centre = soft.start.position;
    if (positions.empty()) {
        return;
    }
    const Figure& figure = *soft.figure;
    Vec2 moment;
    Vec2 momentum;
    double twiceKinetic = 0;
    for (int first = 0; first < std::ssize(positions); first += figure.size()) {
        totals.mass += soft.mass;
        for (int point = 0; point < figure.size(); ++point) {
            const double mass = soft.mass * figure.points[point].massShare;
            moment += mass * positions[first + point];
            momentum += mass * velocities[first + point];
            twiceKinetic += mass * dot(velocities[first + point], velocities[first + point]);
        }
        for (const Figure::Edge stick : figure.sticks) {
            const double stretch =
                length(positions[first + stick.a] - positions[first + stick.b]) - figure.restLength(stick);
            totals.elastic += 0.5 * soft.stiffness * stretch * stretch;
            totals.tension = std::max(totals.tension, soft.stiffness * stretch);
        }
    }
    totals.centre = moment / totals.mass;
    totals.velocity = momentum / totals.mass;
    totals.wobble = std::max(twiceKinetic - dot(momentum, totals.velocity), 0.0) / 2;
    if (soft.isCloth()) {
        addUpThreads(across, soft.across, totals);
        addUpThreads(down, soft.down, totals);
        totals.tornCount -= figure.rows + figure.columns;
    }
}

double SoftStates::kinetic() const {
    double energy = 0;
    for (const auto& body : bodies) {
        energy += body->totals.kinetic();
    }
    return energy;
}

double SoftStates::potential(double gravity) const {
    double energy = 0;
    for (const auto& body : bodies) {
        energy += body->totals.potential(gravity);
    }
    return energy;
}

} // namespace windfall::physics
