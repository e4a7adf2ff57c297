#include "ui/editor/FieldRow.h"

#include "app/editor/Fields.h"
#include "app/editor/Sliders.h"
#include "app/files/InputError.h"
#include "ui/controls/IconButton.h"
#include "ui/controls/Widgets.h"
#include "ui/theme/Theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>

#include <algorithm>

namespace windfall::ui {

namespace {

constexpr int rowHeight = 24;

} // namespace

FieldRow::FieldRow(Document& document, app::Ids ids, const physics::Property& field, QWidget* parent)
    : QWidget(parent), m_document(document), m_ids(std::move(ids)), m_field(field),
      m_name(app::translatePhysics(field.label)) {
    QLabel* label = makeLabel("", m_name);
    label->setFont(fontOf(13));
    label->setWordWrap(true);
    label->setFixedWidth(rowNameWidth);
    QWidget* control = makeControl();
    control->setObjectName(QStringLiteral("field ") + app::toQString(field.name));
    control->setAccessibleName(m_name);
    control->setAccessibleDescription(app::helpFor(field));
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    control->setFont(fontOf(13));
    setToolTip(app::helpFor(field));
    setFocusProxy(control);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(label);
    row->addWidget(control, 1);
    if (app::canBeSlider(*document.draft().at(m_ids.front()).kind, field)) {
        m_slider = new IconButton("", IconButton::Sign::Slider, tr("A slider for “%1”").arg(m_name));
        m_slider->setObjectName(QStringLiteral("slider ") + app::toQString(field.name));
        m_slider->setCheckable(true);
        m_slider->setFixedSize(rowButtonWidth, rowHeight);
        connect(m_slider, &QPushButton::clicked, this, &FieldRow::toggleSlider);
        row->addWidget(m_slider);
    }
    refresh();
}

QWidget* FieldRow::makeControl() {
    if (m_field.type == physics::ValueType::Flag) {
        m_flag = new QCheckBox;
        m_flag->setFocusPolicy(Qt::TabFocus);
        m_flag->setMinimumHeight(rowHeight);
        connect(m_flag, &QCheckBox::clicked, this, [this](bool on) { type(QString::number(on ? 1 : 0)); });
        return m_flag;
    }
    if (m_field.type == physics::ValueType::Choice) {
        m_choice = new QComboBox;
        m_choice->setFocusPolicy(Qt::TabFocus);
        for (const std::string_view choice : m_field.choices) {
            m_choice->addItem(app::wordsForChoice(choice), app::toQString(choice));
        }
        connect(m_choice, &QComboBox::activated, this, [this] { type(m_choice->currentData().toString()); });
        return m_choice;
    }
    m_text = new QLineEdit;
    m_text->setFixedHeight(rowHeight);
    m_text->setStyleSheet(QStringLiteral("QLineEdit { padding: 0 2px; }"));
    connect(m_text, &QLineEdit::editingFinished, this, [this] {
        if (m_text->isModified()) {
            m_text->setModified(false);
            type(m_text->text());
        }
    });
    connect(m_text, &QLineEdit::returnPressed, this, &FieldRow::entered, Qt::QueuedConnection);
    return m_text;
}

void FieldRow::type(const QString& text) {
    const bool keepsSelection = m_field.name != "id";
    m_document.edit(tr("set “%1”").arg(m_name), [&](app::Draft& draft, const app::Layout& layout) {
        const app::Ids ids = app::typeIntoField(draft, layout, m_ids, m_field, text);
        return app::Made{keepsSelection ? app::Ids() : ids};
    });
    refresh();
}

void FieldRow::toggleSlider() {
    const bool hasOne = app::hasSlider(m_document.layout(), m_ids.front(), m_field);
    m_document.edit(hasOne ? tr("remove a slider") : tr("add a slider"),
                    [&](app::Draft& draft, const app::Layout& layout) {
                        hasOne ? app::removeSlider(draft, layout, m_ids.front(), m_field)
                               : app::makeSlider(draft, layout, m_ids, m_field);
                        return app::Made{};
                    });
    refresh();
}

void FieldRow::refresh() {
    const app::Layout& layout = m_document.layout();
    const app::Id& first = m_ids.front();
    if (std::ranges::any_of(m_ids, [&](const app::Id& id) { return layout.draft().find(id) == nullptr; })) {
        return; // The row is on its way out.
    }
    const double number = layout.number(first, m_field.name);
    if (m_flag != nullptr) {
        m_flag->setChecked(number != 0);
    } else if (m_choice != nullptr) {
        m_choice->setCurrentIndex(static_cast<int>(number));
    } else if (!m_text->isModified()) {
        const bool differs = std::ranges::any_of(
            m_ids, [&](const app::Id& id) { return layout.number(id, m_field.name) != number; });
        const app::FieldText shown =
            differs ? app::FieldText{tr("various"), false} : app::textOfField(layout, first, m_field);
        m_text->setPlaceholderText(shown.isWritten ? QString() : shown.text);
        m_text->setText(shown.isWritten ? shown.text : QString());
        m_text->setCursorPosition(0);
    }
    if (m_slider != nullptr) {
        m_slider->setChecked(app::hasSlider(layout, first, m_field));
    }
}

} // namespace windfall::ui
