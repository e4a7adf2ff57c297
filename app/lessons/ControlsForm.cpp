#include "app/lessons/ControlsForm.h"

#include "app/files/InputError.h"
#include "app/files/JsonFile.h"
#include "app/stage/ColourRole.h"

#include <QCoreApplication>
#include <QXmlStreamReader>

#include <cmath>

namespace windfall::app {
namespace {

class FormReader {
    Q_DECLARE_TR_FUNCTIONS(ControlsForm)

public:
    FormReader(const QByteArray& xml, QString path) : m_path(std::move(path)), m_xml(xml) {}

    std::vector<Control> read() {
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement && m_xml.name() == u"widget") {
                readWidget();
            }
        }
        if (m_xml.hasError()) {
            fail(m_xml.errorString());
        }
        return m_controls;
    }

private:
    void readWidget() {
        static const QStringList classes{"QuantitySlider", "QuantityChoice", "QuantityReadout"};
        const QString className = m_xml.attributes().value("class").toString();
        if (!className.startsWith("Quant")) {
            return;
        }
        if (!classes.contains(className)) {
            fail(tr("There is no control of the class “%1”.").arg(className),
                 nearestName(className, classes));
        }
        Control control;
        control.type = static_cast<Control::Type>(classes.indexOf(className));
        control.name = m_xml.attributes().value("name").toString();
        qsizetype nameCount = 0;
        while (m_xml.readNextStartElement()) {
            const QString key = m_xml.attributes().value("name").toString();
            const QString text = m_xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
            readProperty(key, text, control);
            nameCount += key == "names" ? text.split(u';').size() : 0;
        }
        if (!m_xml.hasError()) {
            check(control, nameCount);
            m_controls.push_back(control);
        }
    }

    void readProperty(const QString& key, const QString& text, Control& control) const {
        if (key == "quantity") {
            control.quantity = text;
        } else if (key == "minimum") {
            control.minimum = number(text);
        } else if (key == "maximum") {
            control.maximum = number(text);
        } else if (key == "step") {
            control.step = number(text);
        } else if (key == "values") {
            for (const QString& value : text.split(u';')) {
                control.values.push_back(number(value));
            }
        } else if (key == "colour" && !colourRoleNamed(text)) {
            fail(tr("There is no colour named “%1”.").arg(text), nearestName(text, colourRoleNames()));
        }
    }

    void check(const Control& control, qsizetype nameCount) const {
        if (std::ranges::find(m_controls, control.name, &Control::name) != m_controls.end()) {
            fail(tr("Two controls are named “%1”.").arg(control.name));
        }
        if (control.quantity.isEmpty()) {
            fail(tr("The control “%1” needs a “quantity”.").arg(control.name));
        }
        if (control.type == Control::Type::Choice && control.values.empty()) {
            fail(tr("The control “%1” needs “values”.").arg(control.name));
        }
        if (nameCount > 0 && nameCount != std::ssize(control.values)) {
            fail(tr("The control “%1” needs as many “names” as “values”.").arg(control.name));
        }
        if ((control.minimum && control.maximum && *control.minimum >= *control.maximum) ||
            control.step.value_or(1) <= 0) {
            fail(tr("The control “%1” needs a “minimum” below its “maximum”, and a “step” above 0.")
                     .arg(control.name));
        }
    }

    [[nodiscard]] double number(const QString& text) const {
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value)) {
            fail(tr("“%1” is not a number, such as 2.5.").arg(text));
        }
        return value;
    }

    [[noreturn]] void fail(const QString& cause, const QString& suggestion = {}) const {
        throw InputError(m_path, tr("line %1").arg(m_xml.lineNumber()), cause, suggestion);
    }

    QString m_path;
    QXmlStreamReader m_xml;
    std::vector<Control> m_controls;
};

} // namespace

std::vector<Control> readControlsForm(const QString& path) {
    return FormReader(readBytes(path), path).read();
}

std::vector<Control> readControlsForm(const QByteArray& xml, const QString& path) {
    return xml.isEmpty() ? std::vector<Control>() : FormReader(xml, path).read();
}

} // namespace windfall::app
