#pragma once

#include "app/files/JsonFile.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>
#include <utility>
#include <vector>

namespace windfall::app {

/// A value in a JSON document that knows where it stands, so that every refusal names the file and the
/// place. Each reading function throws InputError. The document must outlive its nodes.
class JsonNode {
    Q_DECLARE_TR_FUNCTIONS(JsonNode)

public:
    JsonNode(const Json& value, QString file, QString place = {});

    [[nodiscard]] const Json& json() const { return *m_value; }
    [[nodiscard]] const QString& file() const { return m_file; }
    [[nodiscard]] const QString& place() const { return m_place; }
    /// The same value under a more telling place, such as its id.
    [[nodiscard]] JsonNode named(const QString& place) const { return {*m_value, m_file, place}; }

    [[noreturn]] void fail(const QString& cause, const QString& suggestion = {}) const;

    /// A member of an object. Keys match whatever their case and surrounding spaces; null counts as left out.
    [[nodiscard]] std::optional<JsonNode> find(const QString& key) const;
    /// A member that must be there.
    [[nodiscard]] JsonNode at(const QString& key) const;
    /// Refuses any other key, and offers the nearest of these.
    void allowOnly(const QStringList& keys) const;
    [[nodiscard]] std::vector<std::pair<QString, JsonNode>> members() const;

    [[nodiscard]] std::vector<JsonNode> items() const;
    /// The items of a member that may be left out.
    [[nodiscard]] std::vector<JsonNode> itemsOf(const QString& key) const;

    [[nodiscard]] QString text() const;
    /// A number, which may stand in quotes.
    [[nodiscard]] double number() const;
    [[nodiscard]] double number(double min, double max) const;
    [[nodiscard]] bool flag() const;
    /// The index of the word among `choices`, whatever its case.
    [[nodiscard]] int choice(const QStringList& choices) const;

    [[nodiscard]] QString textOr(const QString& key, const QString& standard = {}) const;
    [[nodiscard]] double numberOr(const QString& key, double standard) const;
    [[nodiscard]] bool flagOr(const QString& key, bool standard) const;

    /// Reads the required "format" member, and refuses a version above `newest`.
    int formatVersion(int newest) const;

private:
    [[nodiscard]] JsonNode child(const QString& key, const Json& value) const;
    void requireObject() const;

    const Json* m_value;
    QString m_file;
    QString m_place;
};

} // namespace windfall::app
