#include "app/writer/JsonPath.h"

#include <QLocale>

namespace windfall::app {
namespace {

/// Of an item that the list has, or -1.
int indexIn(const Json& list, const QString& key) {
    bool isNumber = false;
    const int index = key.toInt(&isNumber);
    return list.is_array() && isNumber && index >= 0 && index < std::ssize(list) ? index : -1;
}

/// A value that is only read from the scene may be written as its quantity alone.
bool isShortValue(const Json& value, const JsonPath& path, qsizetype depth) {
    return value.is_string() && depth >= 2 && (path[depth - 2] == u"values" || path[depth - 2] == u"measure");
}

} // namespace

JsonPath below(const JsonPath& path, const QString& key) {
    return key.isEmpty() ? path : path + JsonPath{key};
}

JsonPath below(const JsonPath& path, qsizetype index) {
    return path + JsonPath{QString::number(index)};
}

JsonPath parentOf(const JsonPath& path) {
    return path.mid(0, std::max<qsizetype>(path.size() - 1, 0));
}

const Json& valueAt(const Json& document, const JsonPath& path) {
    static const Json nothing;
    const Json* value = &document;
    for (qsizetype depth = 0; depth < path.size(); ++depth) {
        const std::string key = path[depth].toStdString();
        if (const int index = indexIn(*value, path[depth]); index >= 0) {
            value = &value->at(index);
        } else if (value->is_object() && value->contains(key)) {
            value = &value->at(key);
        } else if (!isShortValue(*value, path, depth) || key != "read") {
            return nothing;
        }
    }
    return *value;
}

QString textAt(const Json& document, const JsonPath& path) {
    const Json& value = valueAt(document, path);
    if (value.is_number()) {
        return QString::number(value.get<double>(), 'g', QLocale::FloatingPointShortest);
    }
    return value.is_string() ? QString::fromStdString(value.get<std::string>()) : QString();
}

QStringList textsAt(const Json& document, const JsonPath& path) {
    QStringList texts;
    for (const QString& key : keysAt(document, path)) {
        texts << textAt(document, below(path, key)).trimmed();
    }
    return texts;
}

bool flagAt(const Json& document, const JsonPath& path) {
    return valueAt(document, path) == true || textAt(document, path).trimmed().toLower() == u"true";
}

QStringList keysAt(const Json& document, const JsonPath& path) {
    QStringList keys;
    if (const Json& value = valueAt(document, path); value.is_structured()) {
        for (const auto& member : value.items()) {
            keys << QString::fromStdString(member.key());
        }
    }
    return keys;
}

bool isBlank(const Json& value) {
    return value.is_string() ? textAt(value, {}).trimmed().isEmpty() : value.empty();
}

Json& placeAt(Json& document, const JsonPath& path) {
    Json* value = &document;
    for (qsizetype depth = 0; depth < path.size(); ++depth) {
        if (const int index = indexIn(*value, path[depth]); index >= 0) {
            value = &value->at(index);
            continue;
        }
        if (isShortValue(*value, path, depth)) {
            *value = Json{{"read", *value}};
        } else if (!value->is_object()) {
            *value = Json::object();
        }
        value = &(*value)[path[depth].toStdString()];
    }
    return *value;
}

Json& listAt(Json& document, const JsonPath& path) {
    Json& list = placeAt(document, path);
    if (!list.is_array()) {
        list = Json::array();
    }
    return list;
}

void removeAt(Json& document, const JsonPath& path) {
    if (path.isEmpty() || !keysAt(document, parentOf(path)).contains(path.last())) {
        return;
    }
    Json& parent = placeAt(document, parentOf(path));
    if (parent.is_array()) {
        parent.erase(static_cast<std::size_t>(path.last().toInt()));
    } else {
        parent.erase(path.last().toStdString());
    }
}

void renameAt(Json& document, const JsonPath& path, const QString& key) {
    Json renamed = Json::object();
    for (const QString& each : keysAt(document, parentOf(path))) {
        renamed[(each == path.last() ? key : each).toStdString()] =
            valueAt(document, parentOf(path) + JsonPath{each});
    }
    placeAt(document, parentOf(path)) = std::move(renamed);
}

QString unusedName(const QString& wanted, const QStringList& taken, QChar joint) {
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number) {
        name = wanted + joint + QString::number(number);
    }
    return name;
}

} // namespace windfall::app
