#include "physics/model/Error.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace windfall::physics {
namespace {

bool sameLetter(char a, char b) {
    return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

/// How many letters must be added, dropped, replaced or swapped with a neighbour, whatever their case.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t replaced = cost[i - 1][j - 1] + (sameLetter(a[i - 1], b[j - 1]) ? 0 : 1);
            cost[i][j] = std::min({replaced, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
            if (i > 1 && j > 1 && sameLetter(a[i - 1], b[j - 2]) && sameLetter(a[i - 2], b[j - 1])) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

} // namespace

std::string Message::text() const {
    const std::string_view source = pattern;
    std::string result;
    for (std::size_t at = 0; at < source.size(); ++at) {
        const bool marked = source[at] == '%' && at + 1 < source.size();
        const std::size_t index = marked ? static_cast<std::size_t>(source[at + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            result += arguments[index];
            ++at;
        } else {
            result += source[at];
        }
    }
    return result;
}

Error::Error(std::string place, Message cause, std::string suggestion)
    : std::runtime_error(place.empty() ? cause.text() : place + ": " + cause.text()),
      m_place(std::move(place)), m_cause(std::move(cause)), m_suggestion(std::move(suggestion)) {}

std::string nearestName(std::string_view name, const std::vector<std::string>& candidates) {
    constexpr std::size_t mostEdits = 4;
    constexpr std::size_t shortestPart = 4;
    std::size_t best = std::min(mostEdits, 1 + name.size() / 4) + 1;
    std::string nearest;
    for (const std::string& candidate : candidates) {
        if (std::max(name.size(), candidate.size()) - std::min(name.size(), candidate.size()) >= best) {
            continue;
        }
        const std::size_t distance = editDistance(name, candidate);
        if (distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    if (nearest.empty() && name.size() >= shortestPart) {
        // "friction" for "kinetic_friction".
        const auto whole =
            std::find_if(candidates.begin(), candidates.end(), [&](const std::string& candidate) {
                return candidate.find(name) != std::string::npos;
            });
        return whole == candidates.end() ? nearest : *whole;
    }
    return nearest;
}

std::string toText(double value) {
    std::array<char, 32> buffer{};
    const double withoutMinusZero = value + 0.0;
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), withoutMinusZero).ptr};
}

std::string toShortText(double value) {
    std::array<char, 32> buffer{};
    char* const limit = buffer.data() + buffer.size();
    return {buffer.data(), std::to_chars(buffer.data(), limit, value, std::chars_format::general, 6).ptr};
}

} // namespace windfall::physics
