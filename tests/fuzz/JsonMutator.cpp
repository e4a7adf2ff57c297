#include "tests/fuzz/JsonMutator.h"

namespace windfall::tests {
namespace {

using Json = JsonMutator::Json;

/// Deeper text is left to the mutator of bytes, since the walks below are recursive.
constexpr int deepest = 40;

Json parseShallow(std::string_view text) {
    const auto isShallow = [](int depth, Json::parse_event_t, Json&) { return depth < deepest; };
    return Json::parse(text, isShallow, false);
}

void collectValues(Json& value, std::vector<Json*>& all) {
    all.push_back(&value);
    if (value.is_structured()) {
        for (Json& child : value) {
            collectValues(child, all);
        }
    }
}

} // namespace

JsonMutator::JsonMutator(const QByteArrayList& seeds, TextMutator mutateText)
    : m_mutateText(std::move(mutateText)) {
    for (const QByteArray& seed : seeds) {
        collectMembers(parseShallow(seed.toStdString()));
    }
}

void JsonMutator::collectMembers(const Json& value) {
    if (!value.is_structured()) {
        return;
    }
    for (const auto& member : value.items()) {
        if (value.is_object()) {
            m_members.emplace_back(member.key(), member.value());
        }
        collectMembers(member.value());
    }
}

std::size_t JsonMutator::below(std::size_t count) {
    return m_random() % count;
}

Json JsonMutator::extremeValue() {
    static const Json extremes = Json::parse(R"json([
        0, -0.0, -1, 1, 2, 0.5, 90, 200, 1e-6, 1e-12, 1e-300, 5e-324, 1e6, 1e12, -1e15, 3e8, 1e40, 1e308, -1e308,
        2147483648, -2147483649, 18446744073709551615, null, true, false, [], {}, [[]], [0, 0], "", " ", "nan",
        "inf", "1/0", "0/0", "sqrt(-1)", "1e308*10", "t", "1/t", "world", "\u0000", "%1", "{", "$", "{}", "@"])json");
    return extremes[below(extremes.size())];
}

void JsonMutator::mutateValue(Json& value) {
    const std::size_t way = below(8);
    if (way == 0) {
        value = m_members[below(m_members.size())].second;
    } else if (way > 1 && value.is_structured()) {
        mutateContainer(value);
    } else if (way > 2 && value.is_string()) {
        value = m_mutateText(value.get<std::string>());
    } else if (way > 4 && value.is_number()) {
        static const std::vector<double> factors{-1, 0.001, 0.5, 1.0000001, 2, 1000};
        value = value.get<double>() * factors[below(factors.size())];
    } else {
        value = extremeValue();
    }
}

void JsonMutator::mutateContainer(Json& container) {
    if (!container.empty() && below(3) == 0) {
        container.erase(std::next(container.begin(), static_cast<std::ptrdiff_t>(below(container.size()))));
    } else if (container.is_array()) {
        const Json item = container.empty() ? extremeValue() : container[below(container.size())];
        container.push_back(item);
    } else {
        // A neighbour of one of its own keys in the seeds is likely to be known here.
        std::size_t index = below(m_members.size());
        for (int tries = 0; tries < 200 && !container.contains(m_members[index].first); ++tries) {
            index = below(m_members.size());
        }
        const auto& [key, value] = m_members[(index + below(3)) % m_members.size()];
        container[key] = value;
    }
}

std::string JsonMutator::mutate(std::string_view text, unsigned seed) {
    Json document = parseShallow(text);
    if (!document.is_object()) {
        return {};
    }
    m_random.seed(seed);
    std::vector<Json*> values;
    collectValues(document, values);
    mutateValue(*values[below(values.size())]);
    return document.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace windfall::tests
