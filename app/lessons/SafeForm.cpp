#include "app/lessons/SafeForm.h"

#include "app/files/InputError.h"
#include "app/lessons/XmlElement.h"

#include <QCoreApplication>

#include <map>

namespace windfall::app {
namespace {

constexpr int mostWidgets = 100;
constexpr qsizetype longestText = 500;  ///< characters
constexpr int largestSize = 2000;       ///< px
constexpr int unlimitedSize = 16777215; ///< as Designer writes a maximum that is not set
constexpr int mostRows = 50;

using Lists = std::map<QString, QStringList>;

/// The elements that each may hold. One that is not listed holds none.
const Lists& childrenAllowed() {
    static const Lists lists{
        {"ui", {"class", "widget", "resources", "connections"}},
        {"widget", {"property", "layout", "widget", "zorder"}},
        {"layout", {"property", "item"}},
        {"item", {"widget", "layout", "spacer"}},
        {"spacer", {"property"}},
        {"property", {"string", "double", "number", "bool", "enum", "set", "rect", "size", "sizepolicy"}},
        {"rect", {"x", "y", "width", "height"}},
        {"size", {"width", "height"}},
        {"sizepolicy", {"horstretch", "verstretch"}}};
    return lists;
}

const Lists& attributesAllowed() {
    static const Lists lists{{"ui", {"version"}},
                             {"widget", {"class", "name", "native"}},
                             {"layout", {"class", "name", "stretch", "rowstretch", "columnstretch"}},
                             {"item", {"row", "column", "rowspan", "colspan", "alignment"}},
                             {"spacer", {"name"}},
                             {"property", {"name", "stdset"}},
                             {"string", {"notr", "comment", "extracomment"}},
                             {"sizepolicy", {"hsizetype", "vsizetype"}}};
    return lists;
}

const Lists& classesAllowed() {
    static const Lists lists{{"widget",
                              {"QuantitySlider", "QuantityChoice", "QuantityReadout", "QWidget", "QFrame",
                               "QGroupBox", "QLabel", "Line"}},
                             {"layout", {"QVBoxLayout", "QHBoxLayout", "QGridLayout", "QFormLayout"}}};
    return lists;
}

const Lists& propertiesAllowed() {
    static const Lists lists{
        {"widget", {"quantity",    "label",       "colour",    "unit",        "minimum",     "maximum",
                    "step",        "values",      "names",     "text",        "title",       "wordWrap",
                    "alignment",   "orientation", "geometry",  "windowTitle", "minimumSize", "sizePolicy",
                    "maximumSize", "frameShadow", "frameShape"}},
        {"layout",
         {"spacing", "horizontalSpacing", "verticalSpacing", "leftMargin", "topMargin", "rightMargin",
          "bottomMargin"}},
        {"spacer", {"orientation", "sizeHint", "sizeType"}}};
    return lists;
}

QStringList listFor(const Lists& lists, const QString& name) {
    return lists.contains(name) ? lists.at(name) : QStringList();
}

class FormGuard {
    Q_DECLARE_TR_FUNCTIONS(SafeForm)

public:
    explicit FormGuard(QString path) : m_path(std::move(path)) {}

    QByteArray guard(const QString& xml) {
        XmlElement root = parseXml(xml, m_path);
        // Designer's notes to a compiler, which the loader has no need of.
        static const QStringList unused{"customwidgets", "tabstops", "layoutdefault", "author", "comment"};
        std::erase_if(root.children, [](const XmlElement& child) { return unused.contains(child.name); });
        if (root.name != u"ui" || std::ranges::count(root.children, "widget", &XmlElement::name) != 1) {
            fail(root, tr("This is not a Qt Designer form."));
        }
        check(root);
        return toXml(root).toUtf8();
    }

private:
    void check(XmlElement& element) {
        checkAttributes(element);
        checkText(element);
        for (XmlElement& child : element.children) {
            if (child.name == u"property") {
                requireListed(child, child.attribute("name"), listFor(propertiesAllowed(), element.name),
                              tr("A lesson’s form may not set the property “%1”."));
                if (child.attribute("name") == u"maximumSize") {
                    limitMaximum(child);
                }
            }
            requireListed(child, child.name, listFor(childrenAllowed(), element.name),
                          tr("A lesson’s form may not hold “%1” here."));
            check(child);
        }
        if ((element.name == u"item" || element.name == u"property") && element.children.size() != 1) {
            fail(element, tr("Each “%1” holds exactly one thing.").arg(element.name));
        }
        if (std::ranges::count(element.children, "layout", &XmlElement::name) > 1) {
            fail(element, tr("A widget has at most one layout."));
        }
        if (classesAllowed().contains(element.name)) {
            checkClass(element);
        }
    }

    void checkClass(XmlElement& element) {
        const QStringList classes = classesAllowed().at(element.name);
        if (!classes.contains(element.attribute("class"))) {
            fail(element, tr("A lesson’s form may not hold a “%1”. It may hold: %2.")
                              .arg(element.attribute("class"), classes.join(", ")));
        }
        if (element.name == u"widget" && ++m_widgets > mostWidgets) {
            fail(element, tr("A form may have at most %1 widgets.").arg(mostWidgets));
        }
        // A label would otherwise guess that its text is HTML, and load the pictures that it names.
        if (element.attribute("class") == u"QLabel") {
            element.children.insert(element.children.begin(),
                                    formProperty("textFormat", "enum", "Qt::PlainText"));
        }
    }

    void checkAttributes(const XmlElement& element) const {
        for (const QXmlStreamAttribute& attribute : element.attributes) {
            const QString key = attribute.qualifiedName().toString();
            requireListed(element, key, listFor(attributesAllowed(), element.name),
                          tr("A lesson’s form may not hold “%1” here."));
            if (element.name == u"item" && key != u"alignment") {
                requireWhole(element, attribute.value().toString(), key.endsWith("span") ? 1 : 0, mostRows);
            }
        }
    }

    void checkText(const XmlElement& element) const {
        static const QStringList sizes{"number", "x", "y", "width", "height", "horstretch", "verstretch"};
        if (element.children.empty() && element.text.size() > longestText) {
            fail(element, tr("A text in a form may have at most %1 characters.").arg(longestText));
        }
        if (sizes.contains(element.name)) {
            requireWhole(element, element.text, -largestSize, largestSize);
        }
    }

    static void limitMaximum(XmlElement& property) {
        for (XmlElement& size : property.children) {
            for (XmlElement& side : size.children) {
                side.text = side.text.toInt() == unlimitedSize ? QString::number(largestSize) : side.text;
            }
        }
    }

    void requireWhole(const XmlElement& place, const QString& text, int least, int most) const {
        bool isWhole = false;
        const int number = text.toInt(&isWhole);
        if (!isWhole || number < least || number > most) {
            fail(place, tr("“%1” must be a whole number from %2 to %3.")
                            .arg(text, QString::number(least), QString::number(most)));
        }
    }

    void requireListed(const XmlElement& place, const QString& word, const QStringList& list,
                       const QString& cause) const {
        if (!list.contains(word)) {
            fail(place, cause.arg(word));
        }
    }

    [[noreturn]] void fail(const XmlElement& place, const QString& cause) const {
        throw InputError(m_path, tr("line %1").arg(place.line), cause);
    }

    QString m_path;
    int m_widgets = 0;
};

} // namespace

QByteArray safeForm(const QString& xml, const QString& path) {
    return FormGuard(path).guard(xml);
}

} // namespace windfall::app
