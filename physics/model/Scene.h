#pragma once

#include "physics/model/Kind.h"

#include <map>

namespace windfall::physics {

/// One entry of a scene: only what was written, so that defaults can go on following other values.
struct Element {
    const Kind* kind = nullptr;
    std::string id;
    std::map<std::string, Value, std::less<>> values;
};

/// What is edited and saved.
class Scene {
public:
    /// A scene with only its `world`.
    Scene();

    [[nodiscard]] const std::vector<Element>& elements() const { return m_elements; }
    [[nodiscard]] const Element* find(std::string_view id) const;
    [[nodiscard]] Element& world() { return m_elements.front(); }
    [[nodiscard]] std::size_t indexOf(const Element& element) const { return &element - m_elements.data(); }

    /// Throws Error unless `id` is one that a user may write.
    static void checkId(const std::string& id);
    /// Throws Error if the id is taken.
    void add(Element element);

    struct Setting {
        const Element* element;
        const Property* property;
    };
    /// Looks up "id.property" or a parameter's id. Throws Error with the nearest valid name.
    [[nodiscard]] Setting setting(std::string_view name) const;
    [[nodiscard]] bool hasSetting(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> settingNames() const;

    /// Sets a property or parameter. The value is checked when the scene is compiled.
    void set(std::string_view name, Value value);

    /// Whether `name` sets a starting position or velocity, so that changing it restarts the run.
    [[nodiscard]] bool restartsRun(std::string_view name) const;

private:
    [[nodiscard]] Setting lookUp(std::string_view name) const;

    std::vector<Element> m_elements;
    std::map<std::string, std::size_t, std::less<>> m_indexOfId;
};

} // namespace windfall::physics
