#include "app/editor/Pushes.h"

#include "app/editor/Drawing.h"
#include "app/editor/Joining.h"
#include "app/editor/Moves.h"
#include "app/stage/Figures.h"

#include <QRegularExpression>

#include <algorithm>

namespace windfall::app {
namespace {

using physics::Section;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Pushes)
};

constexpr ArrowKindInfo velocity{"vx", "vy", "m/s", 30, ColourRole::Velocity};
constexpr ArrowKindInfo force{"fx", "fy", "N", 8, ColourRole::Applied};
constexpr ArrowKindInfo impulse{"jx", "jy", "N·s", 10, ColourRole::Applied};
constexpr ArrowKindInfo wind{"wind_x", "wind_y", "m/s", 8, ColourRole::Drag};

constexpr double longestPixels = 220;
constexpr double clickPixels = 80; ///< the arrow that a click makes
constexpr std::size_t mostVelocities = 12;
constexpr double airAtSeaLevel = 1.2; ///< kg/m³

std::string partOf(const Ids& sliders, const char* function) {
    return sliders[0] + " * " + function + '(' + sliders[1] + " * pi / 180)";
}

Polar polarOf(Vec2 value) {
    // A direction that was round before it was split into parts is round again.
    constexpr double fineness = 1e9;
    return {length(value),
            std::round(std::atan2(value.y, value.x) / physics::radiansPerDegree * fineness) / fineness};
}

Vec2 tipOf(const Gesture& gesture, Vec2 tail) {
    return gesture.isClick() ? tail + Vec2{clickPixels * gesture.snap.pixel, 0} : gesture.to();
}

Made addPush(Draft& draft, const Gesture& gesture, physics::Element push) {
    refuseSoftEnds({gesture.layout, {gesture.from()}, gesture.snap});
    const Hold hold = holdAt(gesture.layout, gesture.from(), gesture.snap);
    if (hold.body.empty() || !gesture.layout.body(hold.body)->isFree()) {
        refuse(Words::tr("Start the arrow on a body that can move."));
    }
    push.values["body"] = hold.body;
    if (hold.offset != Vec2{}) {
        push.values["offset"] = written(hold.offset);
    }
    const Id id = draft.add(std::move(push));
    const Layout layout(draft);
    return {{id}, aim(draft, layout, *arrowOf(layout, id), tipOf(gesture, hold.point), gesture.snap)};
}

} // namespace

double EditArrow::pixelsPerUnit() const {
    return std::min(kind->pixelsPerUnit, longestPixels / length(value));
}

std::optional<EditArrow> arrowOf(const Layout& layout, const Id& id) {
    const Section section = layout.section(id);
    if (section == Section::Forces || section == Section::Impulses) {
        const ArrowKindInfo& kind = section == Section::Forces ? force : impulse;
        const Vec2 tail = toWorld(*layout.body(layout.reference(id, "body")), layout.point(id, "offset"));
        const Vec2 value = layout.vector(id, kind.x, kind.y);
        return layout.varies(id, kind.x) || layout.varies(id, kind.y)
                   ? std::nullopt
                   : std::optional(EditArrow{id, &kind, tail, value});
    }
    const physics::Body* body = layout.body(id);
    if (!layout.isPlaced(id) || (body != nullptr && !body->isFree())) {
        return std::nullopt;
    }
    return EditArrow{id, &velocity, layout.vector(id, "x", "y"), layout.vector(id, "vx", "vy")};
}

std::vector<EditArrow> arrowsIn(const Layout& layout) {
    std::vector<EditArrow> arrows;
    std::size_t velocities = 0;
    for (const Draft::Entry& element : layout.draft().elements()) {
        const bool moves = element->values.contains("vx") || element->values.contains("vy");
        if (moves ? velocities == mostVelocities : !element->values.contains("body")) {
            continue;
        }
        if (const std::optional<EditArrow> arrow = arrowOf(layout, element->id);
            arrow && arrow->value != Vec2{}) {
            arrows.push_back(*arrow);
            velocities += moves ? 1 : 0;
        }
    }
    return arrows;
}

Polar polarOf(const Layout& layout, const Id& id) {
    const EditArrow arrow = arrowOf(layout, id).value();
    const Ids sliders = polarSlidersOf(layout.draft(), arrow);
    return sliders.empty() ? polarOf(arrow.value)
                           : Polar{layout.number(sliders[0], "value"), layout.number(sliders[1], "value")};
}

Ids polarSlidersOf(const Draft& draft, const EditArrow& arrow) {
    static const QRegularExpression form(QStringLiteral("^(\\w+) \\* cos\\((\\w+) \\* pi / 180\\)$"));
    const auto* x = std::get_if<std::string>(draft.value(arrow.id, arrow.kind->x));
    const auto* y = std::get_if<std::string>(draft.value(arrow.id, arrow.kind->y));
    const QRegularExpressionMatch match = form.match(x != nullptr ? toQString(*x) : QString());
    const Ids sliders{match.captured(1).toStdString(), match.captured(2).toStdString()};
    const bool areParameters = draft.find(sliders[0]) != nullptr && draft.find(sliders[1]) != nullptr;
    return areParameters && y != nullptr && *y == partOf(sliders, "sin") ? sliders : Ids();
}

void setPolarSliders(Draft& draft, const EditArrow& arrow, const Ids& sliders) {
    draft.set(arrow.id, arrow.kind->x, partOf(sliders, "cos"));
    draft.set(arrow.id, arrow.kind->y, partOf(sliders, "sin"));
}

void setArrow(Draft& draft, const Layout& layout, const EditArrow& arrow, Polar value) {
    const Ids sliders = polarSlidersOf(draft, arrow);
    if (sliders.empty()) {
        setVector(draft, layout, arrow.id, arrow.kind->x, arrow.kind->y,
                  value.size * physics::heading(value.degrees * physics::radiansPerDegree));
    } else {
        setNumber(draft, sliders[0], "value", std::round(value.size * 1e10) / 1e10);
        setNumber(draft, sliders[1], "value", value.degrees);
    }
}

QString aim(Draft& draft, const Layout& layout, const EditArrow& arrow, Vec2 point, const Snap& snap) {
    const Vec2 pixels = (point - arrow.tail) / snap.pixel;
    const double unit = roundStep((snap.on ? 2.5 : 0.5) / arrow.pixelsPerUnit());
    const Vec2 value = length(pixels) < 6 ? Vec2{} : snap.polar(pixels / arrow.pixelsPerUnit(), unit);
    setArrow(draft, layout, arrow, polarOf(value));
    return sizeAndAngle(value, arrow.kind->unit);
}

Made addForce(Draft& draft, const Gesture& gesture) {
    return addPush(draft, gesture, newElement(Section::Forces, "force", "push", Words::tr("Push")));
}

Made addImpulse(Draft& draft, const Gesture& gesture) {
    return addPush(draft, gesture, newElement(Section::Impulses, "impulse", "kick", Words::tr("Kick")));
}

Made blowWind(Draft& draft, const Gesture& gesture) {
    const QString readout = aim(draft, gesture.layout, {"world", &wind, gesture.from(), {}},
                                tipOf(gesture, gesture.from()), gesture.snap);
    if (gesture.layout.number("world", "air_density") == 0) {
        setNumber(draft, "world", "air_density", airAtSeaLevel);
    }
    exposeToAir(draft);
    return {{"world"}, readout};
}

} // namespace windfall::app
