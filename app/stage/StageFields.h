#pragma once

#include "app/stage/StageReader.h"
#include "physics/run/Simulation.h"

namespace windfall::app {

/// Reads and checks the kinds of field that the parts of a stage share. Functions throw InputError.
class StageFields {
    Q_DECLARE_TR_FUNCTIONS(StageFields)

public:
    static constexpr std::size_t mostItems = 200;

    StageFields(const physics::Scene& scene, Translate translate)
        : m_simulation(scene), m_translate(std::move(translate)) {}

    [[nodiscard]] physics::Frame start() const { return m_simulation.frame(); }

    void checkFormula(const QString& text, const JsonNode& place) const;
    /// The values that a property or a parameter may take.
    [[nodiscard]] physics::Range rangeOfSetting(const QString& name, const JsonNode& place) const;
    [[nodiscard]] QString formula(const JsonNode& node) const;
    [[nodiscard]] QString formulaOr(const JsonNode& node, const QString& key,
                                    const QString& standard = {}) const;
    [[nodiscard]] QString translated(const QString& text) const;
    /// Translated; empty if they are left out.
    [[nodiscard]] QString words(const JsonNode& node, const QString& key) const;

    static QString artName(const JsonNode& node, const QString& folder);
    static double numberOr(const JsonNode& node, const QString& key, double standard, double min, double max);
    /// A length in metres, or 0 if it is left out.
    static double sizeOf(const JsonNode& node, const QString& key);
    static std::optional<ColourRole> colourOf(const JsonNode& node);
    static std::vector<JsonNode> listOf(const JsonNode& node, const QString& key,
                                        std::size_t most = mostItems);
    static std::vector<std::pair<QString, JsonNode>> membersOf(const JsonNode& node, const QString& key);

private:
    physics::Simulation m_simulation;
    Translate m_translate;
};

/// Adds the "graphs" and "readouts" of `root` to the stage.
void readGraphsAndReadouts(const JsonNode& root, const StageFields& fields, StageSpec& stage);
/// The same for its "soft".
void readSoft(const JsonNode& root, const StageFields& fields, SoftSpec& soft);

} // namespace windfall::app
