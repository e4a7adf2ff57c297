#include "app/stage/StageReader.h"

#include "app/files/InputError.h"
#include "app/stage/StageDefaults.h"
#include "app/stage/StageFields.h"

namespace windfall::app {
namespace {

constexpr double farthest = physics::limits::position.max;
constexpr double largest = physics::limits::anyAmount.max;

class Reader : private StageFields {
    Q_DECLARE_TR_FUNCTIONS(StageReader)

public:
    Reader(const SceneFile& file, Translate translate) : StageFields(file.scene, std::move(translate)) {
        std::map<QString, QString> labels;
        for (const physics::Element& element : file.scene.elements()) {
            const auto label = element.values.find("label");
            if (label != element.values.end() && std::holds_alternative<std::string>(label->second)) {
                labels[QString::fromStdString(element.id)] =
                    translated(QString::fromStdString(std::get<std::string>(label->second)));
            }
        }
        m_stage = standardStage(start(), std::move(labels));
    }

    StageSpec read(const JsonNode& root) {
        root.allowOnly({"place", "ground", "ground_level", "places", "view", "follow", "bodies", "links",
                        "props", "zones", "arrows", "forces", "scales", "ruler", "seconds", "graphs",
                        "readouts", "soft"});
        readPlaces(root);
        readView(root);
        readBodies(root);
        readLinks(root);
        readArrows(root);
        readSoft(root, *this, m_stage.soft);
        for (const JsonNode& node : listOf(root, "props")) {
            m_stage.props.push_back(readProp(node));
        }
        for (const JsonNode& node : listOf(root, "zones")) {
            node.allowOnly({"from", "to", "label", "when"});
            m_stage.zones.push_back({formula(node.at("from")), formula(node.at("to")), words(node, "label"),
                                     formulaOr(node, "when")});
        }
        readGraphsAndReadouts(root, *this, m_stage);
        if (m_stage.graphs.empty()) {
            m_stage.graphs = standardGraphs(m_stage);
        }
        m_stage.seconds = numberOr(root, "seconds", m_stage.seconds, 1e-3, physics::limits::time.max);
        return m_stage;
    }

private:
    void readPlaces(const JsonNode& root) {
        const PlaceSpec usual = readPlace(root, m_stage.places.back());
        m_stage.places.clear();
        for (const JsonNode& node : listOf(root, "places")) {
            node.allowOnly({"when", "place", "ground"});
            m_stage.places.push_back(readPlace(node, usual));
            m_stage.places.back().when = formula(node.at("when"));
        }
        m_stage.places.push_back(usual);
        m_stage.groundLevel = numberOr(root, "ground_level", m_stage.groundLevel, -farthest, farthest);
    }

    static PlaceSpec readPlace(const JsonNode& node, PlaceSpec place) {
        if (const auto backdrop = node.find("place")) {
            place.backdrop = artName(*backdrop, "places");
        }
        if (const auto ground = node.find("ground")) {
            place.ground = static_cast<Ground>(
                ground->choice({"none", "grass", "road", "ice", "moon", "floor", "sand"}));
        }
        return place;
    }

    void readView(const JsonNode& root) {
        if (const auto node = root.find("view")) {
            node->allowOnly({"left", "right", "bottom", "top"});
            const auto edge = [&](const char* key) { return node->at(key).number(-farthest, farthest); };
            const ViewSpec view{edge("left"), edge("right"), edge("bottom"), edge("top")};
            if (view.left >= view.right || view.bottom >= view.top) {
                node->fail(tr("“left” must be less than “right”, and “bottom” less than “top”."));
            }
            m_stage.view = view;
        }
        markBodies(root, "follow", &BodySpec::followed);
        if (const auto ruler = root.find("ruler")) {
            const int choice = ruler->choice({"none", "x", "y", "both"});
            m_stage.rulerX = choice == 1 || choice == 3;
            m_stage.rulerY = choice >= 2;
        }
    }

    void readBodies(const JsonNode& root) {
        for (const auto& [id, node] : membersOf(root, "bodies")) {
            node.allowOnly({"art", "colour", "width", "offset", "mirrored", "hidden", "named"});
            BodySpec& body = bodyNamed(id, node);
            if (const auto art = node.find("art")) {
                body.art = artName(*art, "things");
            }
            if (const auto offset = node.find("offset")) {
                const std::vector<JsonNode> parts = offset->items();
                if (parts.size() != 2) {
                    offset->fail(tr("This must be a point: [x, y]."));
                }
                body.offset = {parts[0].number(-farthest, farthest), parts[1].number(-farthest, farthest)};
            }
            body.colour = colourOf(node);
            body.width = sizeOf(node, "width");
            body.mirrored = node.flagOr("mirrored", false);
            body.hidden = node.flagOr("hidden", false);
            body.named = node.flagOr("named", false);
        }
    }

    void readLinks(const JsonNode& root) {
        if (!root.find("links")) {
            return;
        }
        QStringList ids;
        for (const physics::Frame frame = start(); const physics::LinkLook& link : frame.looks->links) {
            ids << QString::fromStdString(link.id);
        }
        for (const auto& [id, node] : membersOf(root, "links")) {
            if (!ids.contains(id)) {
                node.fail(tr("The scene has no link named “%1”.").arg(id), nearestName(id, ids));
            }
            node.allowOnly({"when", "colour"});
            m_stage.links[id] = {formulaOr(node, "when"), colourOf(node)};
        }
    }

    void readArrows(const JsonNode& root) {
        markBodies(root, "arrows", &BodySpec::arrows);
        for (const auto& [name, node] : membersOf(root, "forces")) {
            node.allowOnly({"label", "colour", "hidden", "from_point"});
            checkFormula(name + ".size", node);
            m_stage.forces[name] = {words(node, "label"), colourOf(node), node.flagOr("hidden", false),
                                    node.flagOr("from_point", false)};
        }
        if (const auto node = root.find("scales")) {
            node->allowOnly({"velocity", "acceleration", "force"});
            const auto scale = [&](const char* key) { return numberOr(*node, key, 0, 1 / largest, largest); };
            m_stage.scales = {scale("velocity"), scale("acceleration"), scale("force")};
        }
    }

    PropSpec readProp(const JsonNode& node) {
        node.allowOnly({"art", "label", "on", "x", "y", "width", "height", "mirrored", "front", "when"});
        PropSpec prop;
        prop.art = artName(node.at("art"), "things");
        prop.label = words(node, "label");
        if (const auto on = node.find("on")) {
            prop.on = bodyNamed(on->text(), *on).id;
        }
        prop.x = formulaOr(node, "x", "0");
        prop.y = formulaOr(node, "y", "0");
        prop.width = sizeOf(node, "width");
        prop.height = sizeOf(node, "height");
        if (prop.width == 0 && prop.height == 0) {
            node.fail(tr("A prop needs a “width” or a “height”."));
        }
        prop.mirrored = node.flagOr("mirrored", false);
        prop.front = node.flagOr("front", false);
        prop.when = formulaOr(node, "when");
        return prop;
    }

    /// Where `key` lists bodies, sets `flag` on those and on no others.
    void markBodies(const JsonNode& root, const QString& key, bool BodySpec::* flag) {
        if (const auto list = root.find(key)) {
            for (BodySpec& body : m_stage.bodies) {
                body.*flag = false;
            }
            for (const JsonNode& item : list->items()) {
                bodyNamed(item.text(), item).*flag = true;
            }
        }
    }

    BodySpec& bodyNamed(const QString& id, const JsonNode& place) {
        QStringList ids;
        for (BodySpec& body : m_stage.bodies) {
            if (body.id == id) {
                return body;
            }
            ids << body.id;
        }
        place.fail(tr("The scene has no body named “%1”.").arg(id), nearestName(id, ids));
    }

    StageSpec m_stage;
};

} // namespace

StageSpec readStage(const SceneFile& file, const Translate& translate) {
    const Json nothing = Json::object();
    try {
        return Reader(file, translate)
            .read(JsonNode(file.stage.is_null() ? nothing : file.stage, file.path, "stage"));
    } catch (const physics::Error& error) {
        throw InputError(file.path, error);
    }
}

} // namespace windfall::app
