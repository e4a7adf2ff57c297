#pragma once

#include "app/files/SceneFile.h"

namespace windfall::tests {

// Small scenes whose motion is known in closed form. g is 9.81 m/s².

/// A ball dropped from 10 m, with nothing to hit.
inline constexpr const char* freeFall = R"({"format": 1,
  "bodies": [{"id": "ball", "shape": "circle", "radius": 0.3, "y": 10}]})";

/// A 50 kg crate on a smooth floor, not yet pushed.
inline constexpr const char* pushedCrate = R"({"format": 1,
  "parameters": [{"id": "push", "label": "Push", "value": 0, "unit": "N", "min": 0, "max": 200},
                 {"id": "mass", "label": "Mass", "value": 50, "unit": "kg", "min": 1, "max": 100},
                 {"id": "grip", "label": "Grip", "value": 0, "min": 0, "max": 1}],
  "bodies": [{"id": "floor", "shape": "plane"},
             {"id": "crate", "shape": "box", "width": 1, "height": 1, "y": 0.5, "mass": "mass"}],
  "contacts": [{"id": "rub", "a": "crate", "b": "floor", "kinetic_friction": "grip"}],
  "forces": [{"id": "hands", "label": "Push", "body": "crate", "fx": "push"}],
  "stage": {"view": {"left": -3, "right": 9, "bottom": 0, "top": 4}}})";

/// A shot at 20 m/s and 60° over level ground.
inline constexpr const char* shot = R"json({"format": 1,
  "parameters": [{"id": "launch", "value": 20, "unit": "m/s", "min": 0, "max": 30}],
  "bodies": [{"id": "ground", "shape": "plane", "y": -0.5},
             {"id": "ball", "shape": "circle", "radius": 0.5, "vx": "launch / 2", "vy": "launch * sqrt(3) / 2"}],
  "contacts": [{"id": "bounce", "a": "ball", "b": "ground", "restitution": 0.5, "kinetic_friction": 0.3}]})json";

/// 1 kg at 2 m/s meets 1 kg at rest after 1 s, and sticks to it.
inline constexpr const char* stickyCarts = R"({"format": 1, "world": {"gravity": 0},
  "bodies": [{"id": "a", "shape": "circle", "radius": 0.5, "vx": 2},
             {"id": "b", "shape": "circle", "radius": 0.5, "x": 3}]})";

/// A damped spring, stretched by 0.5 m.
inline constexpr const char* dampedSpring = R"({"format": 1, "world": {"gravity": 0},
  "bodies": [{"id": "bob", "shape": "circle", "radius": 0.1, "x": 1.5}],
  "links": [{"id": "coil", "type": "spring", "a": [0, 0], "b": "bob", "length": 1, "stiffness": 20, "damping": 0.5}]})";

/// A 1 m pendulum, let go from 60°.
inline constexpr const char* pendulum = R"json({"format": 1,
  "bodies": [{"id": "bob", "shape": "point", "x": "sqrt(3) / 2", "y": -0.5}],
  "links": [{"id": "rod", "type": "rod", "a": [0, 0], "b": "bob"}]})json";

inline app::SceneFile sceneOf(const QByteArray& text) {
    const app::Json json = app::parseJson(text, QStringLiteral("test.windfall"));
    return app::readScene(app::JsonNode(json, QStringLiteral("test.windfall"), {}));
}

} // namespace windfall::tests

#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(QStringLiteral("%1 is not %2")                                                       \
                            .arg(double(actual), 0, 'g', 15)                                                 \
                            .arg(double(expected), 0, 'g', 15)))
