#pragma once

#include "app/writer/SceneWords.h"

namespace windfall::app {

// The sliders that a teacher picks are kept in the lesson's Designer form, whose layout is left as it is.

struct Slider {
    QString name;
    QString type;                          ///< its class
    std::map<QString, QString> properties; ///< see docs/controls-form.md

    [[nodiscard]] QString property(const QString& key) const;
};

/// None if the lesson has no form that can be read.
std::vector<Slider> slidersOf(const Json& document);
/// Gives the name of a control for a setting, which it adds if need be.
QString sliderFor(Json& document, const NamedQuantity& setting);
/// Empty text takes the property away.
void setSliderProperty(Json& document, const QString& name, const QString& key, const QString& text);

/// The lesson's form, or else the template, as a file for Qt Designer.
QByteArray formForDesigner(const Json& document);
/// Reads a form into the lesson. Throws InputError if it holds what a lesson's form may not.
void useForm(Json& document, const QString& path);

} // namespace windfall::app
