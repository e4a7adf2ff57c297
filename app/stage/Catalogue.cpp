#include "app/stage/Catalogue.h"

#include <QCoreApplication>

#include <array>

namespace windfall::app {
namespace {

constexpr qsizetype mostLeadingBodies = 3;
constexpr qsizetype mostMasses = 30;

struct Entry {
    const char* name;
    const char* label;
    const char* unit;
    ColourRole colour;
};

constexpr std::array<Entry, 13> ofBodies{{
    {"x", QT_TRANSLATE_NOOP("Catalogue", "Position across"), "m", ColourRole::Position},
    {"y", QT_TRANSLATE_NOOP("Catalogue", "Height"), "m", ColourRole::Position},
    {"distance", QT_TRANSLATE_NOOP("Catalogue", "Distance travelled"), "m", ColourRole::Position},
    {"angle", QT_TRANSLATE_NOOP("Catalogue", "Angle"), "°", ColourRole::Position},
    {"vx", QT_TRANSLATE_NOOP("Catalogue", "Velocity across"), "m/s", ColourRole::Velocity},
    {"vy", QT_TRANSLATE_NOOP("Catalogue", "Velocity up"), "m/s", ColourRole::Velocity},
    {"speed", QT_TRANSLATE_NOOP("Catalogue", "Speed"), "m/s", ColourRole::Velocity},
    {"ax", QT_TRANSLATE_NOOP("Catalogue", "Acceleration across"), "m/s²", ColourRole::Acceleration},
    {"ay", QT_TRANSLATE_NOOP("Catalogue", "Acceleration up"), "m/s²", ColourRole::Acceleration},
    {"fx", QT_TRANSLATE_NOOP("Catalogue", "Net force across"), "N", ColourRole::Net},
    {"fy", QT_TRANSLATE_NOOP("Catalogue", "Net force up"), "N", ColourRole::Net},
    {"px", QT_TRANSLATE_NOOP("Catalogue", "Momentum across"), "kg·m/s", ColourRole::Velocity},
    {"py", QT_TRANSLATE_NOOP("Catalogue", "Momentum up"), "kg·m/s", ColourRole::Velocity},
}};

constexpr std::array<Entry, 5> ofWorld{{
    {"px", QT_TRANSLATE_NOOP("Catalogue", "Total momentum across"), "kg·m/s", ColourRole::Total},
    {"kinetic", QT_TRANSLATE_NOOP("Catalogue", "Kinetic energy"), "J", ColourRole::Kinetic},
    {"potential", QT_TRANSLATE_NOOP("Catalogue", "Potential energy"), "J", ColourRole::Potential},
    {"thermal", QT_TRANSLATE_NOOP("Catalogue", "Thermal energy"), "J", ColourRole::Thermal},
    {"energy", QT_TRANSLATE_NOOP("Catalogue", "Total energy"), "J", ColourRole::Total},
}};

ReadoutSpec specOf(const QString& owner, const Entry& entry) {
    const QString name = owner + u'.' + entry.name;
    return {name, QCoreApplication::translate("Catalogue", entry.label), entry.unit, entry.colour, name};
}

} // namespace

QStringList leadingBodies(const StageSpec& stage) {
    QStringList ids;
    for (const auto flag : {&BodySpec::arrows, &BodySpec::followed}) {
        for (const BodySpec& body : stage.bodies) {
            if (body.*flag && !body.hidden && ids.size() < mostLeadingBodies && !ids.contains(body.id)) {
                ids << body.id;
            }
        }
    }
    return ids;
}

std::vector<ReadoutSpec> catalogueOf(const StageSpec& stage) {
    std::vector<ReadoutSpec> catalogue;
    const QStringList bodies = leadingBodies(stage);
    for (const QString& id : bodies) {
        for (const Entry& entry : ofBodies) {
            catalogue.push_back(specOf(id, entry));
            if (bodies.size() > 1) {
                catalogue.back().label =
                    QStringLiteral("%1: %2").arg(stage.body(id)->label, catalogue.back().label);
            }
        }
    }
    for (const Entry& entry : ofWorld) {
        catalogue.push_back(specOf(QStringLiteral("world"), entry));
    }
    return catalogue;
}

QStringList massesOf(const StageSpec& stage) {
    QStringList masses;
    for (const BodySpec& body : stage.bodies) {
        if (body.free) {
            masses << body.id + QStringLiteral(".mass");
        }
    }
    return masses.size() <= mostMasses ? masses : QStringList();
}

QString dependenceOnHeight(const QString& name, const StageSpec& stage) {
    const QString owner = name.section(u'.', 0, 0);
    const QString property = name.section(u'.', 1);
    if (const BodySpec* body = stage.body(owner)) {
        if (property == u"y") {
            return QStringLiteral("1");
        }
        return property == u"potential" && body->free ? QStringLiteral("world.gravity * %1.mass").arg(owner)
                                                      : QString();
    }
    if ((name == u"world.potential" || name == u"world.energy") && !massesOf(stage).isEmpty()) {
        return QStringLiteral("world.gravity * (%1)").arg(massesOf(stage).join(u'+'));
    }
    return {};
}

} // namespace windfall::app
