// The editors of Editors.h for what is picked from the scene: quantities, conditions and sliders.

#include "app/writer/Edits.h"
#include "app/writer/Sliders.h"
#include "ui/teacher/Pieces.h"
#include "ui/writer/Editors.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QRegularExpression>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(SceneEditors)
};

QString asFormula(const QString& typed) {
    return app::textAt(typedNumber(typed), {});
}

/// "Apple: Height", "falls below", "0.5".
void addComparison(QHBoxLayout* row, const Binding& binding, const QRegularExpressionMatch& match) {
    const auto parts = std::make_shared<QStringList>(match.capturedTexts().mid(1));
    const std::vector<app::Pick> signs{{"<", Words::tr("falls below")}, {">", Words::tr("rises above")}};
    QPushButton* sign = makeMenuButton("", signs[parts->at(1).startsWith(u'<') ? 0 : 1].label);
    sign->setObjectName("sign " + nameOfPlace(binding.path));
    addPicks(sign->menu(), signs, [binding, parts](const QString& chosen) {
        (*parts)[1] = chosen;
        binding.choose(parts->join(u' ').toStdString());
    });
    QLineEdit* limit = makeField(shownNumber(parts->at(2)), {}, [binding, parts](const QString& typed) {
        (*parts)[2] = asFormula(typed);
        binding.type(parts->join(u' ').toStdString());
    });
    limit->setObjectName("limit " + nameOfPlace(binding.path));
    limit->setAccessibleName(Words::tr("Limit"));
    limit->setMaximumWidth(90);
    row->addWidget(sign);
    row->addWidget(limit);
    row->addWidget(makeLabel("muted", binding.scene().find(parts->at(0))->unit));
}

void addSliderFields(QVBoxLayout* column, const Binding& binding, const app::Slider& slider) {
    std::vector<app::Pick> fields{{"label", Words::tr("Name")}};
    if (slider.type == u"QuantitySlider") {
        fields.insert(
            fields.end(),
            {{"minimum", Words::tr("from")}, {"maximum", Words::tr("to")}, {"step", Words::tr("by")}});
    }
    auto* row = new QHBoxLayout;
    row->setContentsMargins(22, 0, 0, 4);
    for (const app::Pick& each : fields) {
        const bool isNumber = each.value != u"label";
        const QString written = slider.property(each.value);
        const auto edited = [binding, isNumber, key = each.value, name = slider.name](const QString& typed) {
            const QString text = isNumber ? asFormula(typed) : typed;
            binding.form->change([&](app::Json& lesson) { app::setSliderProperty(lesson, name, key, text); },
                                 binding.path + app::JsonPath{name, key});
        };
        QLineEdit* field = makeField(isNumber ? shownNumber(written) : written, {}, edited);
        field->setObjectName(nameOfPlace(binding.path + app::JsonPath{slider.name, each.value}));
        field->setAccessibleName(Words::tr("%1: %2").arg(slider.property("label"), each.label));
        field->setMaxLength(60);
        if (isNumber) {
            field->setFixedWidth(54);
            row->addWidget(makeLabel("muted", each.label));
        }
        row->addWidget(field);
    }
    column->addLayout(row);
}

void show(const Binding& binding, app::Json& lesson, const QString& slider, bool shown) {
    app::Json list = app::Json::array();
    for (const QString& name : app::textsAt(lesson, binding.source())) {
        if (name != slider) {
            list.push_back(name.toStdString());
        }
    }
    if (shown) {
        list.push_back(slider.toStdString());
    }
    app::setField(lesson, *binding.field, binding.path, list);
}

} // namespace

QWidget* makeQuantityEditor(const Binding& binding) {
    static const QRegularExpression comparison(R"(^\s*([\w.]+)\s*([<>]=?)\s*(-?[\d.]+(?:e[-+]?\d+)?)\s*$)");
    const app::Entry entry = binding.field->entry;
    const QString text = binding.text().trimmed();
    const QRegularExpressionMatch match = comparison.match(text);
    const app::NamedQuantity* quantity =
        binding.scene().find(entry == app::Entry::Quantity ? text : match.captured(1));
    const bool isTime = entry == app::Entry::Instant && typedNumber(text).is_number();

    QLineEdit* typing = makeField(shownNumber(text), {}, [binding, entry](const QString& typed) {
        binding.type(entry == app::Entry::Instant ? typedNumber(typed) : app::Json(typed.toStdString()));
    });
    typing->setObjectName("typed " + nameOfPlace(binding.path));
    typing->setAccessibleName(binding.field->label);
    QString words = isTime ? Words::tr("At a time (s)") : Words::tr("Formula");
    if (quantity != nullptr || text.isEmpty()) {
        words = quantity != nullptr         ? quantity->fullLabel()
                : binding.field->isRequired ? Words::tr("Choose")
                                            : binding.field->help;
    }
    const auto fill = [binding, entry, typing](QMenu* menu) {
        if (!binding.field->isRequired) {
            menu->addAction(binding.field->help, menu, [binding] { binding.choose(""); });
        }
        if (entry == app::Entry::Instant) {
            menu->addAction(Words::tr("At a time"), menu, [binding] { binding.choose(1); });
        }
        menu->addSeparator();
        addQuantities(menu, binding, false, [binding, entry](const app::NamedQuantity& chosen) {
            binding.choose(chosen.pick.value.toStdString() + (entry == app::Entry::Quantity ? "" : " < 0"));
        });
        menu->addSeparator();
        menu->addAction(Words::tr("Write a formula"), typing, [binding, typing] {
            typing->setText(binding.text());
            typing->show();
            typing->setFocus();
        });
    };
    QPushButton* button = makePicker(words, fill);
    binding.name(button);
    button->setAccessibleDescription(words);

    QVBoxLayout* column = makeColumn();
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(button);
    if (quantity != nullptr && entry != app::Entry::Quantity) {
        // Below, since a narrow window has no room for it all on one line.
        row->addStretch();
        row = new QHBoxLayout;
        column->addLayout(row);
        addComparison(row, binding, match);
    }
    row->addWidget(typing, 100);
    row->addStretch(1);
    typing->setVisible(quantity == nullptr && !text.isEmpty());
    return column->parentWidget();
}

QWidget* makeSlidersEditor(const Binding& binding) {
    const QStringList shown = app::textsAt(binding.document(), binding.source());
    QVBoxLayout* column = makeColumn();
    column->setSpacing(3);
    for (const app::Slider& slider : app::slidersOf(binding.document())) {
        const QString label = slider.property("label");
        auto* box = new QCheckBox(literal(
            shortened(label.isEmpty() ? binding.scene().labelOf(slider.property("quantity")) : label)));
        const app::JsonPath place = app::below(binding.path, slider.name);
        box->setObjectName(nameOfPlace(place));
        box->setChecked(shown.contains(slider.name));
        QObject::connect(box, &QCheckBox::clicked, box, [binding, place](bool checked) {
            binding.form->change([&](app::Json& lesson) { show(binding, lesson, place.last(), checked); });
            binding.form->refresh(place);
        });
        column->addWidget(box);
        if (box->isChecked()) {
            addSliderFields(column, binding, slider);
        }
    }
    const auto fill = [binding](QMenu* menu) {
        addQuantities(menu, binding, true, [binding](const app::NamedQuantity& setting) {
            QString name;
            binding.form->change([&](app::Json& lesson) {
                name = app::sliderFor(lesson, setting);
                show(binding, lesson, name, true);
            });
            binding.form->refresh(app::below(binding.path, name));
        });
    };
    QPushButton* add = makePicker(Words::tr("+ A slider for"), fill, "chip");
    add->setObjectName("add " + nameOfPlace(binding.path));
    column->addWidget(add, 0, Qt::AlignLeft);
    column->addSpacing(4);
    return column->parentWidget();
}

} // namespace windfall::ui
