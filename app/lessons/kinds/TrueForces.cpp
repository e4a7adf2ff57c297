#include "app/lessons/kinds/TrueForces.h"

#include "app/stage/ForceFigures.h"

#include <QCoreApplication>

namespace windfall::app {
namespace {

using physics::ForceKind;

class Words {
    Q_DECLARE_TR_FUNCTIONS(TrueForces)
};

QString arrowNameOf(ForceKind kind) {
    switch (kind) {
    case ForceKind::Weight:
    case ForceKind::Attraction:
        return "weight";
    case ForceKind::Normal:
        return "normal";
    case ForceKind::Friction:
    case ForceKind::Rolling:
        return "friction";
    case ForceKind::Drag:
        return "drag";
    case ForceKind::Tension:
    case ForceKind::Pin:
        return "tension";
    case ForceKind::Spring:
        return "spring";
    default:
        return "applied";
    }
}

} // namespace

std::vector<ForceName> standardForceNames() {
    return {{"weight", Words::tr("Weight"), ColourRole::Weight},
            {"normal", Words::tr("Normal force"), ColourRole::Normal},
            {"friction", Words::tr("Friction"), ColourRole::Friction},
            {"drag", Words::tr("Air resistance (drag)"), ColourRole::Drag},
            {"tension", Words::tr("Tension"), ColourRole::Tension},
            {"spring", Words::tr("Spring force"), ColourRole::Tension},
            {"applied", Words::tr("Push or pull"), ColourRole::Applied},
            {"motion", Words::tr("Force of motion"), ColourRole::Second}};
}

std::vector<NamedForce> trueForces(const physics::BodyFrame& body, const QString& id,
                                   const StageSpec& stage) {
    const std::vector<ForceName> names = standardForceNames();
    double largest = 0;
    for (const physics::ForceReading& reading : body.forces) {
        largest = std::max(largest, length(reading.force));
    }
    std::vector<NamedForce> forces;
    for (const physics::ForceReading& reading : body.forces) {
        const QString key =
            id + QString::fromStdString('.' + std::string(nameOf(reading.kind)) + '.' + reading.source);
        const ForceSpec spec = stage.forces.contains(key) ? stage.forces.at(key) : ForceSpec{};
        if (spec.hidden || isNegligible(reading.force, largest)) {
            continue;
        }
        const auto own = std::ranges::find(names, arrowNameOf(reading.kind), &ForceName::id);
        const auto coloured = std::ranges::find(names, spec.colour, &ForceName::colour);
        const bool isRenamed =
            coloured != names.end() && coloured->id != u"motion" && coloured->colour != own->colour;
        forces.push_back({isRenamed ? coloured->id : own->id, reading.force});
    }
    return combined(forces);
}

} // namespace windfall::app
