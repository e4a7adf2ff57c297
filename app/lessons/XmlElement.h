#pragma once

#include <QXmlStreamAttributes>

#include <vector>

namespace windfall::app {

/// A Designer form as a tree, small enough to be checked and changed as a whole.
struct XmlElement {
    QString name;
    QXmlStreamAttributes attributes{};
    QString text{}; ///< of an element with no children
    std::vector<XmlElement> children{};
    qint64 line = 0;

    [[nodiscard]] QString attribute(const char* key) const { return attributes.value(key).toString(); }
    /// The first child of a name, or null.
    [[nodiscard]] XmlElement* child(const QString& childName);
};

inline constexpr qsizetype mostFormCharacters = 200'000;
inline constexpr int deepestForm = 32;

/// Throws InputError on bad XML, on a document type or entity, and past the two limits above.
XmlElement parseXml(const QString& xml, const QString& path);
QString toXml(const XmlElement& root);

/// Makes <property name="key"><type>value</type></property>.
XmlElement formProperty(const QString& key, const QString& type, const QString& value);

} // namespace windfall::app
