#pragma once

#include "physics/model/Error.h"
#include "physics/model/Model.h"
#include "physics/model/Scene.h"

namespace windfall::physics {

/// Checks a scene and compiles it. `previous` is the model that ran until now, if any. Throws Error.
Model compile(const Scene& scene, const Model* previous = nullptr);

/// What a Kind's build function sees: one element's checked values, and the model so far.
class Builder {
public:
    /// Checks and evaluates the element's numbers.
    Builder(const Scene& scene, const Element& element, Model& model, const Model* previous);

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] const std::string& id() const { return m_element.id; }
    [[nodiscard]] Model& model() { return m_model; }
    [[nodiscard]] Compiled& compiled() { return m_compiled; }

    [[nodiscard]] bool has(std::string_view name) const { return m_element.values.contains(name); }
    [[nodiscard]] double number(std::string_view name) const { return m_compiled.values[indexOf(name)]; }
    [[nodiscard]] bool flag(std::string_view name) const { return number(name) != 0; }
    /// If it was left out, `derived` becomes its value.
    double numberOr(std::string_view name, double derived);
    /// The same, but the value that was derived when the run started is kept.
    double numberFixedAtStart(std::string_view name, double derived);

    /// The index among the property's choices, which is also its value as a number.
    int choice(std::string_view name);
    [[nodiscard]] std::string text(std::string_view name) const;
    [[nodiscard]] Vec2 point(std::string_view name) const;
    [[nodiscard]] std::vector<Vec2> points(std::string_view name) const;
    [[nodiscard]] int body(std::string_view name) const;
    /// A body's id with an offset, or a fixed point.
    [[nodiscard]] Anchor anchor(std::string_view end, std::string_view offset) const;
    [[nodiscard]] Vec2 startOf(Anchor anchor) const;

    enum class Inputs { Parameters, Time, Motion }; ///< each allows those before it too
    BoundFormula formula(std::string_view name, Inputs inputs);

    [[noreturn]] void fail(std::string_view name, Message cause, std::string suggestion = {}) const;
    /// Refuses `value`, in the name of the property `name`, if it lies outside the range.
    void requireWithin(std::string_view name, double value, Range range) const;

private:
    [[nodiscard]] int indexOf(std::string_view name) const;
    [[nodiscard]] const Value* written(std::string_view name) const;
    [[nodiscard]] std::string placeOf(std::string_view name) const;
    [[nodiscard]] BoundFormula bind(std::string_view name, const Scalar& scalar, Inputs inputs) const;
    [[nodiscard]] BoundFormula::Input input(std::string_view name, const std::string& variable,
                                            Inputs inputs) const;
    [[nodiscard]] Scalar scalar(const Property& property) const;
    [[nodiscard]] double evaluate(std::string_view name, const Scalar& scalar, Range valid) const;
    [[nodiscard]] Vec2 evaluate(std::string_view name, const WrittenPoint& point) const;

    const Scene& m_scene;
    const Element& m_element;
    Model& m_model;
    Compiled& m_compiled;
    const Model* m_previous;
};

} // namespace windfall::physics
