#include "ui/controls/QuantityControl.h"

#include "app/stage/Figures.h"
#include "ui/controls/WrappingRow.h"
#include "ui/theme/Theme.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>

#include <algorithm>

namespace windfall::ui {

QuantityControl::QuantityControl(QWidget* parent)
    : QWidget(parent), m_row(new WrappingRow(this)), m_name(new QLabel) {
    m_row->setContentsMargins({});
    m_row->setSpacing(6);
    m_row->addWidget(m_name);
    m_name->setTextFormat(Qt::RichText);
    m_name->setWordWrap(true);
    m_name->setFont(fontOf(14, true));
}

QString QuantityControl::label() const {
    const QString known = text("label").isEmpty() ? m_info.label : text("label");
    return known.isEmpty() ? quantity() : known;
}

QString QuantityControl::unit() const {
    return property("unit").isValid() ? text("unit") : m_info.unit;
}

QString QuantityControl::describe(double value) const {
    for (const Track::Mark& mark : marks()) {
        if (mark.value == value && !text("names").isEmpty()) {
            return mark.name;
        }
    }
    return app::withUnit(app::shortFigure(value), unit());
}

std::optional<app::ColourRole> QuantityControl::colour() const {
    return app::colourRoleNamed(text("colour"));
}

std::vector<Track::Mark> QuantityControl::marks() const {
    const QStringList values = text("values").split(u';', Qt::SkipEmptyParts);
    const QStringList names = text("names").split(u';', Qt::SkipEmptyParts);
    std::vector<Track::Mark> all;
    for (qsizetype i = 0; i < values.size(); ++i) {
        const double value = values[i].toDouble();
        all.push_back({value, i < names.size() ? names[i].trimmed() : app::shortFigure(value)});
    }
    return all;
}

void QuantityControl::bind(const app::QuantityInfo& info) {
    m_info = info;
    setAccessibleName(label());
    showName();
    build();
}

void QuantityControl::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        showName();
    }
    QWidget::changeEvent(event);
}

void QuantityControl::showName() {
    m_name->setText(QStringLiteral("<span style='color:%1'>%2</span>")
                        .arg(Theme::current().colour(colour()).name(), label().toHtmlEscaped()));
}

} // namespace windfall::ui
