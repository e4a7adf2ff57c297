#include "app/files/JsonNode.h"

#include "app/files/InputError.h"

#include <cmath>

namespace windfall::app {
namespace {

qsizetype indexOfWord(const QStringList& words, const QString& word) {
    const QString trimmed = word.trimmed();
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (words[index].compare(trimmed, Qt::CaseInsensitive) == 0) {
            return index;
        }
    }
    return -1;
}

} // namespace

JsonNode::JsonNode(const Json& value, QString file, QString place)
    : m_value(&value), m_file(std::move(file)), m_place(std::move(place)) {}

void JsonNode::fail(const QString& cause, const QString& suggestion) const {
    throw InputError(m_file, m_place, cause, suggestion);
}

JsonNode JsonNode::child(const QString& key, const Json& value) const {
    return {value, m_file, m_place.isEmpty() ? key : m_place + u'.' + key};
}

void JsonNode::requireObject() const {
    if (!m_value->is_object()) {
        fail(tr("This must be an object: names and values between { and }."));
    }
}

std::optional<JsonNode> JsonNode::find(const QString& key) const {
    requireObject();
    std::optional<JsonNode> found;
    for (const auto& member : m_value->items()) {
        const QString written = QString::fromStdString(member.key()).trimmed();
        if (written.compare(key, Qt::CaseInsensitive) != 0 || member.value().is_null()) {
            continue;
        }
        if (found) {
            fail(tr("“%1” is given twice.").arg(key));
        }
        found = child(key, member.value());
    }
    return found;
}

JsonNode JsonNode::at(const QString& key) const {
    const std::optional<JsonNode> found = find(key);
    if (!found) {
        fail(tr("“%1” is missing.").arg(key));
    }
    return *found;
}

void JsonNode::allowOnly(const QStringList& keys) const {
    for (const auto& [key, node] : members()) {
        if (indexOfWord(keys, key) >= 0) {
            continue;
        }
        const QString nearest = nearestName(key, keys);
        if (nearest.isEmpty()) {
            fail(tr("“%1” is not known here. The names are: %2.").arg(key, keys.join(QStringLiteral(", "))));
        }
        fail(tr("“%1” is not known here.").arg(key), nearest);
    }
}

std::vector<std::pair<QString, JsonNode>> JsonNode::members() const {
    requireObject();
    std::vector<std::pair<QString, JsonNode>> all;
    for (const auto& member : m_value->items()) {
        const QString key = QString::fromStdString(member.key()).trimmed();
        all.emplace_back(key, child(key, member.value()));
    }
    return all;
}

std::vector<JsonNode> JsonNode::items() const {
    constexpr std::size_t maxItems = 100'000;
    if (!m_value->is_array()) {
        fail(tr("This must be a list, between [ and ]."));
    }
    if (m_value->size() > maxItems) {
        fail(tr("The list is too long: the limit is %1 entries.").arg(maxItems));
    }
    std::vector<JsonNode> all;
    for (const Json& item : *m_value) {
        all.emplace_back(item, m_file,
                         QStringLiteral("%1[%2]").arg(m_place, QString::number(all.size() + 1)));
    }
    return all;
}

std::vector<JsonNode> JsonNode::itemsOf(const QString& key) const {
    const std::optional<JsonNode> list = find(key);
    return list ? list->items() : std::vector<JsonNode>();
}

QString JsonNode::text() const {
    if (!m_value->is_string()) {
        fail(tr("This must be text, in quotes."));
    }
    return QString::fromStdString(m_value->get_ref<const std::string&>());
}

double JsonNode::number() const {
    if (m_value->is_number()) {
        return m_value->get<double>();
    }
    bool isNumber = false;
    const double value = m_value->is_string() ? text().replace(u'−', u'-').toDouble(&isNumber) : 0;
    if (!isNumber || !std::isfinite(value)) {
        fail(tr("This must be a number, such as 2.5."));
    }
    return value;
}

double JsonNode::number(double min, double max) const {
    const double value = number();
    if (value < min || value > max) {
        fail(tr("%1 is out of range: it must be from %2 to %3.").arg(value).arg(min).arg(max));
    }
    return value;
}

bool JsonNode::flag() const {
    if (m_value->is_boolean()) {
        return m_value->get<bool>();
    }
    if (!m_value->is_string()) {
        fail(tr("This must be true or false."));
    }
    return choice({QStringLiteral("false"), QStringLiteral("true")}) == 1;
}

int JsonNode::choice(const QStringList& choices) const {
    const qsizetype index = indexOfWord(choices, text());
    if (index < 0) {
        fail(tr("“%1” is not one of: %2.").arg(text(), choices.join(QStringLiteral(", "))),
             nearestName(text(), choices));
    }
    return static_cast<int>(index);
}

QString JsonNode::textOr(const QString& key, const QString& standard) const {
    const std::optional<JsonNode> found = find(key);
    return found ? found->text() : standard;
}

double JsonNode::numberOr(const QString& key, double standard) const {
    const std::optional<JsonNode> found = find(key);
    return found ? found->number() : standard;
}

bool JsonNode::flagOr(const QString& key, bool standard) const {
    const std::optional<JsonNode> found = find(key);
    return found ? found->flag() : standard;
}

int JsonNode::formatVersion(int newest) const {
    const JsonNode format = at(QStringLiteral("format"));
    const double version = format.number();
    if (version < 1 || version != std::floor(version)) {
        format.fail(tr("This must be a whole number from 1."));
    }
    if (version > newest) {
        format.fail(tr("The file is from a newer Windfall: it has format %1, and this one reads up to %2.")
                        .arg(version)
                        .arg(newest));
    }
    return static_cast<int>(version);
}

} // namespace windfall::app
