#include "app/writer/Sliders.h"

#include "app/files/InputError.h"
#include "app/files/TextDecoding.h"
#include "app/lessons/ControlsForm.h"
#include "app/lessons/SafeForm.h"
#include "app/lessons/XmlElement.h"
#include "app/writer/Parts.h"

#include <QLocale>

#include <algorithm>

namespace windfall::app {
namespace {

constexpr auto templateFile = ":/templates/controls.ui";

XmlElement element(const QString& name, const QString& className, const QString& objectName) {
    XmlElement made{name};
    made.attributes.append("class", className);
    made.attributes.append("name", objectName);
    return made;
}

void collect(XmlElement& parent, const QString& name, std::vector<XmlElement*>& found) {
    for (XmlElement& child : parent.children) {
        if (child.name == name) {
            found.push_back(&child);
        }
        collect(child, name, found);
    }
}

std::vector<XmlElement*> allIn(XmlElement& root, const QString& name) {
    std::vector<XmlElement*> found;
    collect(root, name, found);
    return found;
}

/// The template without its examples, if the lesson has no form. One that a lesson has was checked on its way
/// in.
XmlElement formOf(const Json& document) {
    if (const QString xml = textAt(document, {"controls"}); !xml.trimmed().isEmpty()) {
        return parseXml(xml, {});
    }
    XmlElement form = parseXml(decodeText(readBytes(templateFile)), templateFile);
    allIn(form, "layout").front()->children.clear();
    return form;
}

void setProperty(XmlElement& widget, const QString& key, const QString& text) {
    std::erase_if(widget.children, [&](const XmlElement& child) { return child.attribute("name") == key; });
    if (text.isEmpty()) {
        return;
    }
    const bool isNumber = QStringList{"minimum", "maximum", "step"}.contains(key);
    XmlElement property = formProperty(key, isNumber ? "double" : "string", text);
    property.attributes.append("stdset", "0");
    widget.children.push_back(property);
}

/// Below all that the form has, in whatever layout it has.
void append(XmlElement& form, const XmlElement& widget) {
    XmlElement& top = *form.child("widget");
    if (top.child("layout") == nullptr) {
        top.children.push_back(element("layout", "QVBoxLayout", "rows"));
    }
    XmlElement& layout = *top.child("layout");
    XmlElement item{"item", {}, {}, {widget}};
    if (!layout.attribute("class").endsWith("BoxLayout")) {
        int row = 0;
        for (const XmlElement& other : layout.children) {
            if (other.name == u"item") {
                row = std::max(row, other.attribute("row").toInt() +
                                        std::max(1, other.attribute("rowspan").toInt()));
            }
        }
        item.attributes.append("row", QString::number(row));
        item.attributes.append("column", "0");
        item.attributes.append("colspan", "2");
    }
    layout.children.push_back(item);
}

QString toText(double number) {
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

} // namespace

QString Slider::property(const QString& key) const {
    return properties.contains(key) ? properties.at(key) : QString();
}

std::vector<Slider> slidersOf(const Json& document) {
    std::vector<Slider> sliders;
    XmlElement form = formOf(document);
    for (const XmlElement* widget : allIn(form, "widget")) {
        if (!widget->attribute("class").startsWith("Quantity")) {
            continue;
        }
        Slider& slider =
            sliders.emplace_back(Slider{widget->attribute("name"), widget->attribute("class"), {}});
        for (const XmlElement& property : widget->children) {
            if (!property.children.empty()) {
                slider.properties[property.attribute("name")] = property.children.front().text;
            }
        }
    }
    return sliders;
}

QString sliderFor(Json& document, const NamedQuantity& setting) {
    QStringList names;
    for (const Slider& slider : slidersOf(document)) {
        if (slider.type != u"QuantityReadout" && slider.property("quantity") == setting.pick.value) {
            return slider.name;
        }
        names << slider.name;
    }
    QString name = unusedName("slider", names, u'_');
    XmlElement widget = element("widget", "QuantitySlider", name);
    setProperty(widget, "quantity", setting.pick.value);
    setProperty(widget, "label", setting.fullLabel());
    setProperty(widget, "minimum", toText(std::min(setting.slider.min, setting.value)));
    setProperty(widget, "maximum", toText(std::max(setting.slider.max, setting.value)));
    XmlElement form = formOf(document);
    append(form, widget);
    document["controls"] = toXml(form).toStdString();
    return name;
}

void setSliderProperty(Json& document, const QString& name, const QString& key, const QString& text) {
    XmlElement form = formOf(document);
    const std::vector<XmlElement*> widgets = allIn(form, "widget");
    const auto found =
        std::ranges::find(widgets, name, [](const XmlElement* each) { return each->attribute("name"); });
    if (found != widgets.end()) {
        setProperty(**found, key, text);
        document["controls"] = toXml(form).toStdString();
    }
}

QByteArray formForDesigner(const Json& document) {
    return slidersOf(document).empty() ? readBytes(templateFile) : toXml(formOf(document)).toUtf8();
}

void useForm(Json& document, const QString& path) {
    const QString xml = decodeText(readBytes(path));
    std::ignore = readControlsForm(safeForm(xml, path), path);
    document["controls"] = xml.toStdString();
    // No step can go on showing a control that is gone.
    QStringList names;
    for (const Slider& slider : slidersOf(document)) {
        names << slider.name;
    }
    for (const JsonPath& step : stepsOf(document)) {
        const JsonPath shown = below(step, "controls");
        for (qsizetype index = keysAt(document, shown).size() - 1; index >= 0; --index) {
            if (!names.contains(textAt(document, below(shown, index)))) {
                removeAt(document, below(shown, index));
            }
        }
    }
}

} // namespace windfall::app
