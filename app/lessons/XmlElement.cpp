#include "app/lessons/XmlElement.h"

#include "app/files/InputError.h"

#include <QCoreApplication>
#include <QXmlStreamReader>

#include <algorithm>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(XmlElement)
};

void write(QXmlStreamWriter& writer, const XmlElement& element) {
    writer.writeStartElement(element.name);
    writer.writeAttributes(element.attributes);
    if (element.children.empty() && !element.text.isEmpty()) {
        writer.writeCharacters(element.text);
    }
    for (const XmlElement& child : element.children) {
        write(writer, child);
    }
    writer.writeEndElement();
}

} // namespace

XmlElement* XmlElement::child(const QString& childName) {
    const auto found = std::ranges::find(children, childName, &XmlElement::name);
    return found == children.end() ? nullptr : &*found;
}

XmlElement parseXml(const QString& xml, const QString& path) {
    if (xml.size() > mostFormCharacters) {
        throw InputError(path, {},
                         Words::tr("A form may have at most %L1 characters.").arg(mostFormCharacters));
    }
    // Before the parser sees it, since a document type can declare entities that name files or multiply.
    if (xml.contains(QStringLiteral("<!DOCTYPE"), Qt::CaseInsensitive)) {
        throw InputError(path, {}, Words::tr("A form may not have a DOCTYPE."));
    }
    QXmlStreamReader reader(xml);
    reader.setNamespaceProcessing(false);
    std::vector<XmlElement> open(1);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            open.push_back(
                {reader.qualifiedName().toString(), reader.attributes(), {}, {}, reader.lineNumber()});
            if (std::ssize(open) > deepestForm + 1) {
                reader.raiseError(
                    Words::tr("The form is nested too deeply: the limit is %1 levels.").arg(deepestForm));
            }
        } else if (reader.isCharacters()) {
            open.back().text += reader.text();
        } else if (reader.isEndElement()) {
            XmlElement closed = std::move(open.back());
            open.pop_back();
            open.back().children.push_back(std::move(closed));
        }
    }
    if (reader.hasError() || open.front().children.empty()) {
        throw InputError(path, Words::tr("line %1").arg(reader.lineNumber()), reader.errorString());
    }
    return open.front().children.front();
}

QString toXml(const XmlElement& root) {
    QString xml;
    QXmlStreamWriter writer(&xml);
    writer.setAutoFormatting(true);
    writer.setAutoFormattingIndent(1);
    write(writer, root);
    return xml.trimmed() + u'\n';
}

XmlElement formProperty(const QString& key, const QString& type, const QString& value) {
    XmlElement property{"property", {}, {}, {XmlElement{type, {}, value}}};
    property.attributes.append("name", key);
    return property;
}

} // namespace windfall::app
