#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace windfall::app {

/// What a check needs to know of one control in a lesson's Designer form. See docs/controls-form.md.
struct Control {
    enum class Type { Slider, Choice, Readout };

    Type type = Type::Slider;
    QString name;
    QString quantity;
    std::optional<double> minimum;
    std::optional<double> maximum;
    std::optional<double> step;
    std::vector<double> values; ///< of its marks or buttons
};

/// Throws InputError.
std::vector<Control> readControlsForm(const QString& path);
/// The same for a form that is in memory, which has no controls if it is empty.
std::vector<Control> readControlsForm(const QByteArray& xml, const QString& path);

} // namespace windfall::app
