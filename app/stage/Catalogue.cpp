#include "app/stage/Catalogue.h"

#include "app/files/InputError.h"
#include "physics/run/Readings.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall::app {
namespace {

using physics::ForceKind;
using physics::Section;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)
};

constexpr qsizetype mostLeadingBodies = 3;
constexpr qsizetype mostMasses = 30;

QString textOf(std::string_view text) {
    return QString::fromStdString(std::string(text));
}

ColourRole colourOfReading(const physics::ReadingInfo& reading) {
    using enum ColourRole;
    static const std::map<std::string_view, ColourRole> byName{
        {"kinetic", Kinetic}, {"potential", Potential}, {"elastic", Potential},
        {"thermal", Thermal}, {"energy", Total},        {"work", Applied},
        {"normal", Normal},   {"friction", Friction},   {"tension", Tension}};
    static const std::map<std::string_view, ColourRole> byUnit{
        {"m/s", Velocity},      {"rad/s", Velocity},      {"kg·m/s", Velocity},
        {"m/s²", Acceleration}, {"rad/s²", Acceleration}, {"N", Net}};
    if (byName.contains(reading.name)) {
        return byName.at(reading.name);
    }
    return byUnit.contains(reading.unit) ? byUnit.at(reading.unit) : Position;
}

QString labelOf(const QString& id, const StageSpec& stage) {
    return stage.labels.contains(id) ? stage.labels.at(id) : id;
}

/// A contact that has no label goes by its two bodies.
QString labelOf(const physics::Element& element, const StageSpec& stage) {
    const QString id = textOf(element.id);
    if (element.kind->section != Section::Contacts || stage.labels.contains(id)) {
        return labelOf(id, stage);
    }
    const auto end = [&](const char* key) {
        return labelOf(textOf(std::get<std::string>(element.values.at(key))), stage);
    };
    return Words::tr("%1 and %2").arg(end("a"), end("b"));
}

void addForce(std::vector<ReadoutSpec>& quantities, const QString& body, const physics::ForceReading& force,
              const StageSpec& stage) {
    const QString source = textOf(force.source);
    const QString name = QStringList{body, textOf(nameOf(force.kind)), source}.join(u'.');
    const ForceSpec spec = stage.forces.contains(name) ? stage.forces.at(name) : ForceSpec{};
    if (force.kind == ForceKind::Hand ||
        std::ranges::count(quantities, name + ".size", &ReadoutSpec::id) > 0) {
        return;
    }
    QString label = spec.label;
    if (label.isEmpty()) {
        label = translatePhysics(labelOf(force.kind));
        if (source != u"world") {
            label = Words::tr("%1 from %2").arg(label, labelOf(source, stage));
        }
    }
    const auto add = [&](const char* part, const QString& words, const QString& unit) {
        quantities.push_back(
            {name + part, words, unit, spec.colour.value_or(colourOf(force.kind)), name + part});
    };
    add(".size", label, "N");
    add(".fx", Words::tr("%1, across").arg(label), "N");
    add(".fy", Words::tr("%1, up").arg(label), "N");
    add(".torque", Words::tr("%1, moment").arg(label), "N·m");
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

QStringList motionOf(const QString& body) {
    return {body + ".x", body + ".y", body + ".angle", body + ".speed"};
}

QStringList alwaysRecorded(const StageSpec& stage) {
    QStringList names{"world.px",        "world.py",      "world.kinetic",
                      "world.potential", "world.thermal", "world.energy"};
    for (const QString& body : leadingBodies(stage)) {
        names << motionOf(body) << body + ".vx" << body + ".vy" << body + ".px" << body + ".py";
    }
    return names;
}

QStringList massesOf(const StageSpec& stage) {
    QStringList masses;
    for (const BodySpec& body : stage.bodies) {
        if (body.free) {
            masses << body.id + QStringLiteral(".mass");
        }
    }
    // A soft body's mass is that of one copy, so no sum of masses gives the scene's.
    return masses.size() <= mostMasses && stage.soft.ids.isEmpty() ? masses : QStringList();
}

std::vector<Subject> subjectsOf(const physics::Scene& scene, const StageSpec& stage) {
    const QStringList leading = leadingBodies(stage);
    std::vector<Subject> subjects;
    for (const QString& id : leading) {
        subjects.push_back({id, labelOf(id, stage)});
    }
    for (const Section section : {Section::SoftBodies, Section::Bodies, Section::Links, Section::Contacts}) {
        for (const physics::Element& element : scene.elements()) {
            if (element.kind->section == section && !leading.contains(textOf(element.id))) {
                subjects.push_back({textOf(element.id), labelOf(element, stage)});
            }
        }
    }
    subjects.push_back({QStringLiteral("world"), Words::tr("The whole scene")});
    return subjects;
}

std::vector<ReadoutSpec> quantitiesOf(const QString& subject, const physics::Scene& scene,
                                      const StageSpec& stage, std::span<const physics::Frame> frames) {
    std::vector<ReadoutSpec> quantities;
    for (const physics::ReadingInfo& reading :
         physics::readingsOf(scene.find(subject.toStdString())->kind->section)) {
        const QString name = subject + u'.' + textOf(reading.name);
        quantities.push_back(
            {name, translatePhysics(reading.label), textOf(reading.unit), colourOfReading(reading), name});
    }
    if (const BodySpec* body = stage.body(subject)) {
        for (const physics::Frame& frame : frames) {
            for (const physics::ForceReading& force :
                 frame.bodies[static_cast<std::size_t>(body - stage.bodies.data())].forces) {
                addForce(quantities, subject, force, stage);
            }
        }
    }
    return quantities;
}

ColourRole colourOf(ForceKind kind) {
    switch (kind) {
    case ForceKind::Weight:
    case ForceKind::Attraction:
        return ColourRole::Weight;
    case ForceKind::Drag:
        return ColourRole::Drag;
    case ForceKind::Spring:
    case ForceKind::Tension:
    case ForceKind::Pin:
        return ColourRole::Tension;
    case ForceKind::Normal:
        return ColourRole::Normal;
    case ForceKind::Friction:
    case ForceKind::Rolling:
        return ColourRole::Friction;
    default:
        return ColourRole::Applied;
    }
}

} // namespace windfall::app
