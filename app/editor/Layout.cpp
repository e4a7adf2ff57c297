#include "app/editor/Layout.h"

#include "app/stage/StageDefaults.h"
#include "physics/model/Formula.h"

#include <algorithm>

namespace windfall::app {
namespace {

physics::Frame frameAsWritten(const physics::Setup& setup) {
    physics::Instant instant;
    instant.bodies.resize(setup.model.bodies.size());
    physics::Frame frame;
    frame.looks = setup.looks;
    frame.bodies.resize(setup.looks->bodies.size());
    for (std::size_t i = 0; i < frame.bodies.size(); ++i) {
        const physics::BodyState& start = setup.model.bodies[i + 1].start;
        static_cast<physics::BodyState&>(instant.bodies[i + 1]) = start;
        frame.bodies[i].position = start.position;
        frame.bodies[i].angle = start.angle;
        frame.bodies[i].velocity = start.velocity;
    }
    setup.model.complete(instant);
    for (const auto& link : setup.model.links) {
        frame.links.emplace_back().path = link->path(instant);
    }
    if (!setup.model.softBodies.empty()) {
        frame.softBodies = physics::softFramesAsWritten(setup);
    }
    return frame;
}

/// The entry was checked when its file was read.
void takeLook(BodySpec& body, const JsonNode& entry) {
    body.art = entry.textOr("art");
    body.width = entry.numberOr("width", 0);
    body.mirrored = entry.flagOr("mirrored", false);
    body.hidden = entry.flagOr("hidden", false);
    if (const auto colour = entry.find("colour")) {
        body.colour = static_cast<ColourRole>(colour->choice(colourRoleNames()));
    }
    if (const std::vector<JsonNode> offset = entry.itemsOf("offset"); offset.size() == 2) {
        body.offset = {offset[0].number(), offset[1].number()};
    }
}

/// The first few free bodies, apart from wheels on something that moves and the members of a crowd.
void chooseArrows(StageSpec& stage, const physics::Setup& setup) {
    constexpr int mostAlike = 20;
    const std::vector<physics::Body>& bodies = setup.model.bodies;
    std::map<double, int> ofSize;
    for (const physics::Body& body : bodies) {
        ++ofSize[body.shape.reach];
    }
    std::vector<bool> isWheel(bodies.size());
    for (std::size_t i = 0; i < setup.model.links.size(); ++i) {
        const physics::Link& link = *setup.model.links[i];
        const auto wheel = static_cast<std::size_t>(link.a.body);
        if (setup.looks->links[i].type == "pin" && bodies[static_cast<std::size_t>(link.b.body)].isFree()) {
            isWheel[wheel] = bodies[wheel].shape.form == physics::Shape::Form::Circle;
        }
    }
    auto left = std::ranges::count(stage.bodies, true, &BodySpec::arrows);
    for (std::size_t i = 1; i < bodies.size(); ++i) {
        stage.bodies[i - 1].arrows =
            bodies[i].isFree() && !isWheel[i] && ofSize[bodies[i].shape.reach] <= mostAlike && left-- > 0;
    }
}

} // namespace

Layout::Layout(Draft draft)
    : m_draft(std::move(draft)), m_setup(m_draft.sceneFile().scene), m_frame(frameAsWritten(m_setup)),
      m_stage(standardStage(m_frame, {})) {
    chooseArrows(m_stage, m_setup);
    const Json looks = m_draft.stage().value("bodies", Json::object());
    for (const auto& entry : looks.items()) {
        if (body(entry.key()) != nullptr) {
            takeLook(m_stage.bodies[static_cast<std::size_t>(index(entry.key()) - 1)],
                     JsonNode(entry.value(), {}));
        }
    }
}

const physics::Compiled& Layout::compiled(const Id& id) const {
    return model().elements[m_setup.scene.indexOf(*m_setup.scene.find(m_draft.at(id).id))];
}

double Layout::number(const Id& id, std::string_view property) const {
    const physics::Kind& kind = *m_draft.at(id).kind;
    const physics::Property* found = kind.find(property);
    return found == nullptr ? 0
                            : compiled(id).values[static_cast<std::size_t>(found - kind.properties.data())];
}

bool Layout::varies(const Id& id, std::string_view property) const {
    const physics::Kind& kind = *m_draft.at(id).kind;
    return compiled(id).formulas.contains(static_cast<int>(kind.find(property) - kind.properties.data()));
}

Vec2 Layout::vector(const Id& id, std::string_view x, std::string_view y) const {
    return {number(id, x), number(id, y)};
}

Vec2 Layout::evaluate(const physics::WrittenPoint& point) const {
    const auto valueOf = [this](const physics::Scalar& scalar) {
        if (const auto* plain = std::get_if<double>(&scalar)) {
            return *plain;
        }
        const physics::Formula formula = physics::Formula::parse(std::get<std::string>(scalar), {});
        std::vector<double> values;
        for (const std::string& name : formula.names()) {
            const physics::Scene::Setting setting = m_setup.scene.setting(name);
            values.push_back(number(setting.element->id, setting.property->name));
        }
        return formula.evaluate(values);
    };
    return {valueOf(point.x), valueOf(point.y)};
}

Vec2 Layout::point(const Id& id, std::string_view property) const {
    const auto* value = std::get_if<physics::WrittenPoint>(m_draft.value(id, property));
    return value != nullptr ? evaluate(*value) : Vec2{};
}

std::vector<Vec2> Layout::points(const Id& id, std::string_view property) const {
    std::vector<Vec2> all;
    if (const auto* list = std::get_if<std::vector<physics::WrittenPoint>>(m_draft.value(id, property))) {
        for (const physics::WrittenPoint& entry : *list) {
            all.push_back(evaluate(entry));
        }
    }
    return all;
}

Id Layout::reference(const Id& id, std::string_view property) const {
    const auto* text = std::get_if<std::string>(m_draft.value(id, property));
    return text != nullptr ? *text : Id();
}

const physics::Body* Layout::body(const Id& id) const {
    const physics::Element* element = m_draft.find(id);
    const bool isBody = element != nullptr && element->kind->section == physics::Section::Bodies;
    return isBody ? &model().bodies[static_cast<std::size_t>(index(id))] : nullptr;
}

bool Layout::isPlaced(const Id& id) const {
    return m_draft.at(id).kind->find("x") != nullptr;
}

Vec2 toWorld(const physics::Body& body, Vec2 own) {
    return body.start.position + rotated(own, physics::heading(body.start.angle));
}

Vec2 toOwn(const physics::Body& body, Vec2 point) {
    return rotated(point - body.start.position, physics::heading(-body.start.angle));
}

} // namespace windfall::app
