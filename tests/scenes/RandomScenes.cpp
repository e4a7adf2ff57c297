#include "tests/scenes/RandomScenes.h"

#include "app/files/SceneFile.h"

#include <random>

namespace windfall::tests {
namespace {

using app::Json;

/// The standard distributions differ between libraries, and a seed must mean one scene everywhere.
class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(m_engine()) / 0x1p32;
    }
    int below(int count) { return static_cast<int>(m_engine() % count); }
    bool oneIn(int count) { return below(count) == 0; }

private:
    std::mt19937 m_engine;
};

std::string bodyId(int index) {
    return 'b' + std::to_string(index);
}

class Writer {
public:
    explicit Writer(const SceneRecipe& recipe)
        : m_recipe(recipe), m_dice(recipe.seed), m_side(recipe.mirrored ? -1 : 1) {
        m_file["format"] = 1;
        m_file["world"]["gravity"] = recipe.closed ? 0 : 9.81;
        if (!recipe.closed) {
            m_file["bodies"] = {{{"id", "floor"}, {"shape", "plane"}},
                                {{"id", "left"}, {"shape", "plane"}, {"x", -m_side}, {"angle", -90 * m_side}},
                                {{"id", "right"}, {"shape", "plane"}, {"x", m_side}, {"angle", 90 * m_side}}};
        }
    }

    Json pile() {
        const Json surface = material(0.1);
        for (int index = 0; index < m_recipe.bodies; ++index) {
            addBody(index, m_dice.oneIn(2) ? circle() : box(), surface);
        }
        return m_file;
    }

    Json anything() {
        for (int index = 0; index < m_recipe.bodies; ++index) {
            const int form = m_dice.below(5);
            const Json shape = form < 2 ? circle() : (form < 4 ? box() : star());
            addBody(index, shape, m_dice.oneIn(5) ? Json::object() : material(0));
            if (index > 0 && m_dice.oneIn(2)) {
                addLink(index);
            } else if (index > 0 && m_dice.oneIn(3)) {
                addBumper(index);
            }
        }
        if (!m_recipe.closed) {
            addOutsideInfluences();
        }
        return m_file;
    }

private:
    Json circle() { return {{"shape", "circle"}, {"radius", m_dice.between(0.1, 0.25)}}; }

    Json box() {
        const double width = m_dice.between(0.15, 0.37);
        return {{"shape", "box"}, {"width", width}, {"height", m_dice.between(0.15, 0.37)}};
    }

    /// Often concave.
    Json star() {
        const int count = 3 + m_dice.below(5);
        Json points = Json::array();
        for (int corner = 0; corner < count; ++corner) {
            const physics::Vec2 at =
                m_dice.between(0.1, 0.26) * physics::heading(2 * physics::pi * corner / count);
            points.push_back({m_side * at.x, at.y});
        }
        return {{"shape", "polygon"}, {"points", points}};
    }

    Json material(double leastFriction) {
        const double friction = m_dice.between(leastFriction, 0.6);
        return {{"restitution", m_dice.between(0, 0.7)},
                {"kinetic_friction", friction},
                {"static_friction", 1.2 * friction}};
    }

    Json offset() {
        const double x = m_dice.between(-0.05, 0.05);
        return {m_side * x, m_dice.between(-0.05, 0.05)};
    }

    void addBody(int index, Json body, const Json& surface) {
        const int row = index / 3;
        const double x = 0.6 * (index % 3 - 1) + m_dice.between(-0.03, 0.03);
        body.update(surface);
        body["id"] = bodyId(index);
        body["mass"] = m_dice.between(0.5, 5);
        body["x"] = m_side * x;
        body["y"] = 0.5 + 0.6 * row;
        body["angle"] = m_side * m_dice.between(0, 90);
        // With no walls, the bodies must head for each other to meet at all.
        body["vx"] = m_side * (m_dice.between(-1, 1) - (m_recipe.closed ? 2 * x : 0));
        body["vy"] = m_recipe.closed ? -row : 0;
        body["omega"] = m_side * m_dice.between(-3, 3);
        m_file["bodies"].push_back(body);
    }

    void addLink(int index) {
        const std::array types{"spring", "rod", "rope", "pulley"};
        const std::string type = types[m_dice.below(m_recipe.closed ? 3 : 4)];
        Json link{{"type", type}, {"a", bodyId(index)}, {"b", bodyId(m_dice.below(index))}};
        link["a_offset"] = offset();
        link["b_offset"] = offset();
        if (type == "spring") {
            link["stiffness"] = m_dice.between(10, 200);
            link["damping"] = m_dice.between(0, 2);
        } else if (type == "pulley") {
            link["over"] = {{m_side * 0.4, 3.5}, {m_side * -0.4, 3.5}};
        }
        m_file["links"].push_back(link);
    }

    void addBumper(int index) {
        Json contact{{"a", bodyId(index)}, {"b", bodyId(index - 1)}, {"stiffness", m_dice.between(2e4, 1e5)}};
        contact["damping"] = m_dice.between(0, 200);
        contact["kinetic_friction"] = m_dice.between(0, 0.5);
        m_file["contacts"].push_back(contact);
    }

    void addOutsideInfluences() {
        constexpr int firstAfterWalls = 3;
        Json first = m_file["bodies"][firstAfterWalls];
        if (m_dice.oneIn(3)) {
            first["linear_drag"] = m_dice.between(0, 2);
            m_file["world"]["wind_x"] = m_side * m_dice.between(-5, 5);
        }
        if (m_dice.oneIn(3)) {
            first["rolling_resistance"] = m_dice.between(0, 0.1);
        }
        m_file["bodies"][firstAfterWalls] = first;
        if (m_dice.oneIn(5)) {
            m_file["links"].push_back({{"type", "pin"},
                                       {"a", "b0"},
                                       {"b", {first["x"], first["y"]}},
                                       {"motor_speed", 2 * m_side},
                                       {"motor_torque", 3}});
        }
        if (m_dice.oneIn(3)) {
            const std::string push = std::to_string(m_side * m_dice.between(-20, 20)) + " * sin(3 * t)";
            m_file["forces"].push_back({{"body", "b0"}, {"fx", push}, {"offset", offset()}, {"until", 2}});
        }
        if (m_dice.oneIn(3)) {
            m_file["impulses"].push_back(
                {{"body", "b0"}, {"jx", m_side * 2}, {"jy", 4}, {"offset", offset()}, {"time", 0.9}});
        }
        if (m_dice.oneIn(3)) {
            m_file["changes"].push_back({{"time", 1.1}, {"set", "b0.mass"}, {"to", m_dice.between(0.5, 5)}});
        }
        if (m_dice.oneIn(5)) {
            m_file["bodies"][0]["drive_y"] = "0.05 * sin(8 * t)";
        } else if (m_dice.oneIn(4)) {
            m_file["bodies"][0]["surface_speed"] = m_side * m_dice.between(-1, 1);
        }
    }

    SceneRecipe m_recipe;
    Dice m_dice;
    double m_side;
    Json m_file;
};

physics::Scene sceneOf(const Json& file) {
    return app::readScene(app::JsonNode(file, {})).scene;
}

} // namespace

physics::Scene randomScene(const SceneRecipe& recipe) {
    return sceneOf(Writer(recipe).anything());
}

std::string randomSceneFile(const SceneRecipe& recipe) {
    return Writer(recipe).anything().dump();
}

physics::Scene pileScene(unsigned seed, int bodies) {
    return sceneOf(Writer({.seed = seed, .bodies = bodies}).pile());
}

} // namespace windfall::tests
