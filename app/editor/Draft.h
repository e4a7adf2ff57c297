#pragma once

#include "app/files/SceneFile.h"

#include <QHash>
#include <QList>

#include <memory>

namespace windfall::app {

using physics::Vec2;
using Id = std::string;
using Ids = std::vector<Id>;

/// A scene and its stage, as they are edited. Copies share the elements that they have in common, so one for
/// each step of undo costs little.
class Draft {
public:
    using Entry = std::shared_ptr<const physics::Element>;

    /// Only the world.
    Draft();
    /// Elements that have no id are given one.
    explicit Draft(const SceneFile& file);

    /// The world comes first.
    [[nodiscard]] const QList<Entry>& elements() const { return m_elements; }
    [[nodiscard]] const physics::Element* find(const Id& id) const;
    /// Throws InputError for an unknown id.
    [[nodiscard]] const physics::Element& at(const Id& id) const;
    /// What was written for a property, or null.
    [[nodiscard]] const physics::Value* value(const Id& id, std::string_view property) const;
    /// What a pupil calls an element. A contact goes by its two bodies.
    [[nodiscard]] QString label(const Id& id) const;

    /// If its id is taken, the id and the label get a number. Returns the id.
    Id add(physics::Element element);
    /// In the place of the element that has the same id.
    void replace(physics::Element element);
    void replaceAll(QList<Entry> elements);
    void set(const Id& id, std::string_view property, physics::Value value);
    void unset(const Id& id, std::string_view property);

    /// Always an object, with its keys in lower case.
    [[nodiscard]] const Json& stage() const { return m_stage; }
    [[nodiscard]] Json& stage() { return m_stage; }

    [[nodiscard]] const SharedMeasurements& measurements() const { return m_measurements; }
    void setMeasurements(SharedMeasurements measurements) { m_measurements = std::move(measurements); }

    [[nodiscard]] SceneFile sceneFile() const;
    /// Whether this is a copy of `other` that nothing has altered.
    [[nodiscard]] bool isCopyOf(const Draft& other) const;

private:
    QList<Entry> m_elements;
    QHash<Id, qsizetype> m_indexOfId;
    QHash<Id, int> m_lastNumber; ///< given to each stem, so that adding thousands is not quadratic
    Json m_stage = Json::object();
    SharedMeasurements m_measurements;
};

/// The kind of a name that exists, such as "circle" or "spring".
const physics::Kind& kindNamed(physics::Section section, std::string_view name);
/// An element for Draft::add().
physics::Element newElement(physics::Section section, std::string_view kind, Id id, const QString& label);

Json toJson(const physics::Value& value);
QString toQString(std::string_view text);

/// Without the noise in the last digits that arithmetic leaves: it moves by less than 1e-12.
double tidy(double value);
physics::WrittenPoint written(Vec2 point);
std::vector<physics::WrittenPoint> written(const std::vector<Vec2>& points);

/// Throws InputError, with words for the user.
[[noreturn]] void refuse(const QString& why);

} // namespace windfall::app
