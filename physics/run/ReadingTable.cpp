#include "physics/run/ReadingTable.h"

#include "physics/model/Error.h"
#include "physics/run/Observation.h"

#include <algorithm>

namespace windfall::physics {
namespace {

using Seen = const Observation&;
using Of = const Compiled&;

const Motion& motionOf(Seen seen, Of body) {
    return seen.instant().bodies[body.index];
}

Vec2 momentumOf(Seen seen, int body) {
    return seen.model().bodies[body].mass * seen.instant().bodies[body].velocity;
}

SoftTotals totalsOf(Seen seen, Of softBody) {
    return seen.softTotals(softBody.index);
}

double totalEnergy(Seen seen, Of) {
    return seen.ledger().kinetic + seen.ledger().potential + seen.ledger().thermal;
}

double potentialOf(Seen seen, Of body) {
    const Body& own = seen.model().bodies[body.index];
    return own.isFree() ? own.mass * seen.model().world.gravity * motionOf(seen, body).position.y : 0;
}

double kineticOf(Seen seen, Of body) {
    return kineticEnergy(seen.model().bodies[body.index], motionOf(seen, body));
}

template <ForceKind Kind>
double contactForce(Seen seen, Of contact) {
    return length(seen.forceOn(contact.pair.a, Kind, seen.model().bodies[contact.pair.b].id).force);
}

std::vector<Reading> softReadings() {
    constexpr Section soft = Section::SoftBodies;
    return {
        {soft, "x", TRANSLATABLE("physics", "Position"), "m",
         [](Seen seen, Of of) { return totalsOf(seen, of).centre.x; }},
        {soft, "y", TRANSLATABLE("physics", "Height"), "m",
         [](Seen seen, Of of) { return totalsOf(seen, of).centre.y; }},
        {soft, "vx", TRANSLATABLE("physics", "Horizontal velocity"), "m/s",
         [](Seen seen, Of of) { return totalsOf(seen, of).velocity.x; }},
        {soft, "vy", TRANSLATABLE("physics", "Vertical velocity"), "m/s",
         [](Seen seen, Of of) { return totalsOf(seen, of).velocity.y; }},
        {soft, "speed", TRANSLATABLE("physics", "Speed"), "m/s",
         [](Seen seen, Of of) { return length(totalsOf(seen, of).velocity); }},
        {soft, "px", TRANSLATABLE("physics", "Horizontal momentum"), "kg·m/s",
         [](Seen seen, Of of) { return totalsOf(seen, of).mass * totalsOf(seen, of).velocity.x; }},
        {soft, "py", TRANSLATABLE("physics", "Vertical momentum"), "kg·m/s",
         [](Seen seen, Of of) { return totalsOf(seen, of).mass * totalsOf(seen, of).velocity.y; }},
        {soft, "kinetic", TRANSLATABLE("physics", "Kinetic energy"), "J",
         [](Seen seen, Of of) { return totalsOf(seen, of).kinetic(); }},
        {soft, "potential", TRANSLATABLE("physics", "Potential energy"), "J",
         [](Seen seen, Of of) {
             const SoftTotals totals = totalsOf(seen, of);
             return totals.mass * seen.model().world.gravity * totals.centre.y;
         }},
        {soft, "elastic", TRANSLATABLE("physics", "Elastic energy"), "J",
         [](Seen seen, Of of) { return totalsOf(seen, of).elastic; }},
        {soft, "tension", TRANSLATABLE("physics", "Greatest tension"), "N",
         [](Seen seen, Of of) { return totalsOf(seen, of).tension; }},
        {soft, "torn", TRANSLATABLE("physics", "Torn threads"), "",
         [](Seen seen, Of of) { return totalsOf(seen, of).tornCount; }},
    };
}

std::vector<Reading> rigidReadings() {
    constexpr Section world = Section::World;
    constexpr Section body = Section::Bodies;
    return {
        {world, "kinetic", TRANSLATABLE("physics", "Kinetic energy"), "J",
         [](Seen seen, Of) { return seen.ledger().kinetic; }},
        {world, "potential", TRANSLATABLE("physics", "Potential energy"), "J",
         [](Seen seen, Of) { return seen.ledger().potential; }},
        {world, "thermal", TRANSLATABLE("physics", "Thermal energy"), "J",
         [](Seen seen, Of) { return seen.ledger().thermal; }},
        {world, "energy", TRANSLATABLE("physics", "Total energy"), "J", totalEnergy},
        {world, "work", TRANSLATABLE("physics", "Work from outside"), "J",
         [](Seen seen, Of) { return seen.ledger().work; }},
        {world, "px", TRANSLATABLE("physics", "Horizontal momentum"), "kg·m/s",
         [](Seen seen, Of) { return seen.momentum().x; }},
        {world, "py", TRANSLATABLE("physics", "Vertical momentum"), "kg·m/s",
         [](Seen seen, Of) { return seen.momentum().y; }},
        {body, "x", TRANSLATABLE("physics", "Position"), "m",
         [](Seen seen, Of of) { return motionOf(seen, of).position.x; }},
        {body, "y", TRANSLATABLE("physics", "Height"), "m",
         [](Seen seen, Of of) { return motionOf(seen, of).position.y; }},
        {body, "angle", TRANSLATABLE("physics", "Angle"), "°",
         [](Seen seen, Of of) { return motionOf(seen, of).angle / radiansPerDegree; }},
        {body, "vx", TRANSLATABLE("physics", "Horizontal velocity"), "m/s",
         [](Seen seen, Of of) { return motionOf(seen, of).velocity.x; }},
        {body, "vy", TRANSLATABLE("physics", "Vertical velocity"), "m/s",
         [](Seen seen, Of of) { return motionOf(seen, of).velocity.y; }},
        {body, "speed", TRANSLATABLE("physics", "Speed"), "m/s",
         [](Seen seen, Of of) { return length(motionOf(seen, of).velocity); }},
        {body, "omega", TRANSLATABLE("physics", "Spin"), "rad/s",
         [](Seen seen, Of of) { return motionOf(seen, of).omega; }},
        {body, "distance", TRANSLATABLE("physics", "Distance travelled"), "m",
         [](Seen seen, Of of) { return seen.distance(of.index); }},
        {body, "ax", TRANSLATABLE("physics", "Horizontal acceleration"), "m/s²",
         [](Seen seen, Of of) { return seen.acceleration(of.index).linear.x; }},
        {body, "ay", TRANSLATABLE("physics", "Vertical acceleration"), "m/s²",
         [](Seen seen, Of of) { return seen.acceleration(of.index).linear.y; }},
        {body, "alpha", TRANSLATABLE("physics", "Angular acceleration"), "rad/s²",
         [](Seen seen, Of of) { return seen.acceleration(of.index).angular; }},
        {body, "fx", TRANSLATABLE("physics", "Horizontal net force"), "N",
         [](Seen seen, Of of) { return seen.netForce(of.index).x; }},
        {body, "fy", TRANSLATABLE("physics", "Vertical net force"), "N",
         [](Seen seen, Of of) { return seen.netForce(of.index).y; }},
        {body, "px", TRANSLATABLE("physics", "Horizontal momentum"), "kg·m/s",
         [](Seen seen, Of of) { return momentumOf(seen, of.index).x; }},
        {body, "py", TRANSLATABLE("physics", "Vertical momentum"), "kg·m/s",
         [](Seen seen, Of of) { return momentumOf(seen, of.index).y; }},
        {body, "kinetic", TRANSLATABLE("physics", "Kinetic energy"), "J", kineticOf},
        {body, "potential", TRANSLATABLE("physics", "Potential energy"), "J", potentialOf},
        {Section::Contacts, "normal", TRANSLATABLE("physics", "Normal force"), "N",
         contactForce<ForceKind::Normal>},
        {Section::Contacts, "friction", TRANSLATABLE("physics", "Friction"), "N",
         contactForce<ForceKind::Friction>},
        {Section::Links, "tension", TRANSLATABLE("physics", "Tension"), "N",
         [](Seen seen, Of of) { return seen.tension(of.index); }},
    };
}

} // namespace

const std::vector<Reading>& readings() {
    static const std::vector<Reading> all = [] {
        std::vector<Reading> table = rigidReadings();
        std::ranges::copy(softReadings(), std::back_inserter(table));
        return table;
    }();
    return all;
}

} // namespace windfall::physics
