#include "app/stage/StageReader.h"

#include "app/files/InputError.h"
#include "app/stage/StageDefaults.h"
#include "physics/run/Simulation.h"

#include <QDir>

namespace windfall::app {
namespace {

constexpr std::size_t mostItems = 200;
constexpr std::size_t mostCurves = 8;
constexpr double farthest = physics::limits::position.max;
constexpr double largest = physics::limits::anyAmount.max;

class Reader {
    Q_DECLARE_TR_FUNCTIONS(StageReader)

public:
    Reader(const SceneFile& file, Translate translate)
        : m_simulation(file.scene), m_translate(std::move(translate)) {
        std::map<QString, QString> labels;
        for (const physics::Element& element : file.scene.elements()) {
            const auto label = element.values.find("label");
            if (label != element.values.end() && std::holds_alternative<std::string>(label->second)) {
                labels[QString::fromStdString(element.id)] =
                    translated(QString::fromStdString(std::get<std::string>(label->second)));
            }
        }
        m_stage = standardStage(m_simulation.frame(), std::move(labels));
    }

    StageSpec read(const JsonNode& root) {
        root.allowOnly({"place", "ground", "ground_level", "places", "view", "follow", "bodies", "props",
                        "zones", "arrows", "forces", "scales", "ruler", "seconds", "graphs", "readouts"});
        readPlaces(root);
        readView(root);
        readBodies(root);
        readArrows(root);
        for (const JsonNode& node : listOf(root, "props", mostItems)) {
            m_stage.props.push_back(readProp(node));
        }
        for (const JsonNode& node : listOf(root, "zones", mostItems)) {
            node.allowOnly({"from", "to", "label", "when"});
            m_stage.zones.push_back({formula(node.at("from")), formula(node.at("to")), words(node, "label"),
                                     formulaOr(node, "when")});
        }
        for (const JsonNode& node : listOf(root, "graphs", mostItems)) {
            m_stage.graphs.push_back(readGraph(node));
        }
        for (const JsonNode& node : listOf(root, "readouts", mostItems)) {
            m_stage.readouts.push_back(readReadout(node));
        }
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
        for (const JsonNode& node : listOf(root, "places", mostItems)) {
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

    void readArrows(const JsonNode& root) {
        markBodies(root, "arrows", &BodySpec::arrows);
        for (const auto& [name, node] : membersOf(root, "forces")) {
            node.allowOnly({"label", "colour", "hidden"});
            checkFormula(name + ".size", node);
            m_stage.forces[name] = {words(node, "label"), colourOf(node), node.flagOr("hidden", false)};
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

    GraphSpec readGraph(const JsonNode& node) {
        node.allowOnly({"id", "title", "unit", "min", "max", "curves", "against"});
        GraphSpec graph{node.at("id").text(),
                        translated(node.at("title").text()),
                        node.textOr("unit"),
                        numberOr(node, "min", 0, -largest, largest),
                        numberOr(node, "max", 0, -largest, largest),
                        {}};
        if (m_stage.graph(graph.id) != nullptr) {
            node.at("id").fail(tr("This id is already taken."));
        }
        if (graph.min > graph.max && node.find("max")) {
            node.fail(tr("“min” must not be more than “max”."));
        }
        for (const JsonNode& curve : listOf(node, "curves", mostCurves)) {
            curve.allowOnly({"label", "colour", "value"});
            const auto colour = static_cast<ColourRole>(curve.at("colour").choice(colourRoleNames()));
            graph.curves.push_back({words(curve, "label"), colour, formula(curve.at("value"))});
        }
        if (const auto against = node.find("against")) {
            against->allowOnly({"title", "unit", "value"});
            graph.against = {{},
                             translated(against->at("title").text()),
                             against->textOr("unit"),
                             {},
                             formula(against->at("value"))};
        }
        if (graph.curves.empty()) {
            node.fail(tr("A graph needs at least one curve."));
        }
        return graph;
    }

    ReadoutSpec readReadout(const JsonNode& node) {
        node.allowOnly({"id", "label", "unit", "colour", "value"});
        if (m_stage.readout(node.at("id").text()) != nullptr) {
            node.at("id").fail(tr("This id is already taken."));
        }
        return {node.at("id").text(), translated(node.at("label").text()), node.textOr("unit"),
                colourOf(node), formula(node.at("value"))};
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

    static QString artName(const JsonNode& node, const QString& folder) {
        QStringList names = QDir(":/art/" + folder).entryList({"*.svg"});
        names.replaceInStrings(".svg", QString());
        QString name = node.text();
        if (!names.contains(name)) {
            node.fail(tr("There is no picture named “%1”.").arg(name), nearestName(name, names));
        }
        return name;
    }

    void checkFormula(const QString& text, const JsonNode& place) const {
        try {
            std::ignore = m_simulation.expression(text.toStdString());
        } catch (const physics::Error& error) {
            throw InputError(place.file(),
                             physics::Error(place.place().toStdString(), error.cause(), error.suggestion()));
        }
    }

    [[nodiscard]] QString formula(const JsonNode& node) const {
        QString text =
            node.json().is_number() ? QString::fromStdString(physics::toText(node.number())) : node.text();
        checkFormula(text, node);
        return text;
    }

    [[nodiscard]] QString formulaOr(const JsonNode& node, const QString& key,
                                    const QString& standard = {}) const {
        return node.find(key) ? formula(node.at(key)) : standard;
    }

    [[nodiscard]] QString translated(const QString& text) const {
        return m_translate && !text.isEmpty() ? m_translate(text) : text;
    }

    [[nodiscard]] QString words(const JsonNode& node, const QString& key) const {
        return translated(node.textOr(key));
    }

    static double numberOr(const JsonNode& node, const QString& key, double standard, double min,
                           double max) {
        return node.find(key) ? node.at(key).number(min, max) : standard;
    }

    static double sizeOf(const JsonNode& node, const QString& key) {
        return numberOr(node, key, 0, physics::limits::size.min, physics::limits::size.max);
    }

    static std::optional<ColourRole> colourOf(const JsonNode& node) {
        const auto colour = node.find("colour");
        return colour ? std::optional(static_cast<ColourRole>(colour->choice(colourRoleNames())))
                      : std::nullopt;
    }

    static std::vector<JsonNode> listOf(const JsonNode& node, const QString& key, std::size_t most) {
        std::vector<JsonNode> items = node.itemsOf(key);
        if (items.size() > most) {
            node.at(key).fail(tr("This list may have at most %1 entries.").arg(most));
        }
        return items;
    }

    static std::vector<std::pair<QString, JsonNode>> membersOf(const JsonNode& node, const QString& key) {
        const auto object = node.find(key);
        return object ? object->members() : std::vector<std::pair<QString, JsonNode>>{};
    }

    physics::Simulation m_simulation;
    Translate m_translate;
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
