#pragma once

#include <QByteArrayList>

#include <nlohmann/json.hpp>

#include <functional>
#include <random>

namespace windfall::tests {

/// Alters JSON so that it is still JSON. Altering its bytes would seldom get past the parser.
class JsonMutator {
public:
    using Json = nlohmann::ordered_json;
    using TextMutator = std::function<std::string(std::string)>;

    /// The members of the seeds are kept, to be grafted elsewhere.
    JsonMutator(const QByteArrayList& seeds, TextMutator mutateText);

    /// Gives nothing for what is not JSON.
    std::string mutate(std::string_view text, unsigned seed);

private:
    void collectMembers(const Json& value);
    std::size_t below(std::size_t count);
    Json extremeValue();
    void mutateValue(Json& value);
    void mutateContainer(Json& container);

    std::vector<std::pair<std::string, Json>> m_members;
    TextMutator m_mutateText;
    std::minstd_rand m_random{std::random_device()()};
};

} // namespace windfall::tests
