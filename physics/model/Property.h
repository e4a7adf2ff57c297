#pragma once

#include "physics/model/Vec2.h"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace windfall::physics {

enum class ValueType {
    Number,  ///< a number, or a formula of parameters
    Varying, ///< a number, or a formula that may also use the time
    Flag,
    Choice,
    Text,
    End, ///< a body's id, or a fixed point
    Point,
    Points,
};

/// A number as it is written: plain, or as a formula.
using Scalar = std::variant<double, std::string>;

struct WrittenPoint {
    Scalar x;
    Scalar y;
};

/// A property's value as it is written in a scene.
using Value = std::variant<double, std::string, bool, WrittenPoint, std::vector<WrittenPoint>>;

struct Range {
    double min = 0;
    double max = 0;
};

namespace limits {
inline constexpr Range position{-1e15, 1e15}; ///< m; well beyond the solar system
inline constexpr Range size{1e-6, 1e12};      ///< m
inline constexpr Range speed{-3e8, 3e8};      ///< m/s
inline constexpr Range time{0, 1e12};         ///< s
inline constexpr Range mass{1e-30, 1e40};     ///< kg
inline constexpr Range anyAmount{-1e40, 1e40};
inline constexpr Range notNegative{0, 1e40};
inline constexpr std::size_t points = 1000;
inline constexpr std::size_t elements = 100'000;
inline constexpr std::size_t nameLength = 100;
} // namespace limits

/// The one description of a property, which drives files, validation, sliders and labels.
struct Property {
    std::string_view name;
    const char* label = ""; ///< TRANSLATABLE
    std::string_view unit{};
    ValueType type = ValueType::Number;
    double standard = 0; ///< when it is left out; 1 stands for true
    Range valid = limits::anyAmount;
    Range slider{};
    bool required = false;
    bool starting = false;                   ///< a position or velocity at t = 0
    std::vector<std::string_view> choices{}; ///< the first is the standard one

    /// Whether it can be read and set as a number.
    [[nodiscard]] bool isNumeric() const {
        return type == ValueType::Number || type == ValueType::Varying || type == ValueType::Flag;
    }
};

} // namespace windfall::physics
