#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Marks text for lupdate without Qt. The context is always "physics".
#define TRANSLATABLE(context, text) text

namespace windfall::physics {

/// Words for the user: a TRANSLATABLE pattern, and the values of its %1, %2, ...
struct Message {
    const char* pattern = "";
    std::vector<std::string> arguments{};

    /// The pattern with its values filled in.
    [[nodiscard]] std::string text() const;
};

/// Bad input, or a run that cannot go on.
class Error : public std::runtime_error {
public:
    Error(std::string place, Message cause, std::string suggestion = {});

    /// Where the fault is, such as "ball.mass". May be empty.
    [[nodiscard]] const std::string& place() const { return m_place; }
    [[nodiscard]] const Message& cause() const { return m_cause; }
    /// The valid name that was probably meant. May be empty.
    [[nodiscard]] const std::string& suggestion() const { return m_suggestion; }

private:
    std::string m_place;
    Message m_cause;
    std::string m_suggestion;
};

/// The candidate that `name` is most likely a misspelling of, or "" if none is close.
std::string nearestName(std::string_view name, const std::vector<std::string>& candidates);

/// The shortest text that reads back as `value`, with a decimal point in every locale.
std::string toText(double value);
/// Six significant digits, for messages.
std::string toShortText(double value);

} // namespace windfall::physics
