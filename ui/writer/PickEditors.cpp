// The editors of Editors.h that are ticked or picked from.

#include "app/lessons/judges/Ranking.h"
#include "app/writer/Edits.h"
#include "app/writer/Parts.h"
#include "app/writer/Picks.h"
#include "ui/teacher/Pieces.h"
#include "ui/writer/Editors.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QGridLayout>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(PickEditors)
};

std::vector<app::Pick> picksOf(const Binding& binding) {
    return app::picksFor(*binding.field, binding.document(), binding.step(), binding.scene());
}

app::Json toJson(const QStringList& texts) {
    app::Json list = app::Json::array();
    for (const QString& text : texts) {
        list.push_back(text.toStdString());
    }
    return list;
}

/// Makes a graph or a value of any quantity, and gives the field that.
void addNewFromScene(QMenu* menu, const Binding& binding) {
    addQuantities(menu, binding, false, [binding](const app::NamedQuantity& quantity) {
        binding.form->change([&](app::Json& lesson) {
            const QString name = binding.field->source == app::Source::SceneValues
                                     ? app::valueReading(lesson, binding.step(), "values", quantity)
                                     : app::graphOf(lesson, binding.step(), binding.scene(), quantity);
            QStringList all = app::textsAt(lesson, binding.source()) << name;
            all.removeDuplicates();
            app::setField(lesson, *binding.field, binding.path,
                          binding.field->entry == app::Entry::Many ? toJson(all)
                                                                   : app::Json(name.toStdString()));
        });
        binding.form->refresh(binding.path);
    });
}

} // namespace

QWidget* makeFlagEditor(const Binding& binding) {
    auto* box = new QCheckBox(literal(binding.field->label));
    box->setChecked(app::flagAt(binding.document(), binding.source()));
    binding.name(box);
    QObject::connect(box, &QCheckBox::clicked, box, [binding](bool checked) {
        if (binding.field->entry == app::Entry::Right && checked) {
            binding.form->change(
                [&](app::Json& lesson) { app::makeRight(lesson, app::parentOf(binding.path)); });
            binding.form->refresh(binding.path);
        } else {
            binding.choose(checked);
        }
    });
    return box;
}

QWidget* makeOneEditor(const Binding& binding) {
    const app::Field& field = *binding.field;
    const std::vector<app::Pick> picks = picksOf(binding);
    const auto chosen = std::ranges::find(picks, binding.text().trimmed(), &app::Pick::value);
    const bool isNone = binding.text().isEmpty() && !field.isRequired;
    const QString text = chosen != picks.end() ? chosen->label : isNone ? field.help : Words::tr("Choose");
    QPushButton* button = makePicker(text, [binding, &field](QMenu* menu) {
        std::vector<app::Pick> offered = picksOf(binding);
        if (!field.isRequired) {
            offered.insert(offered.begin(), {{}, field.help});
        }
        addPicks(menu, offered, [binding](const QString& value) { binding.choose(value.toStdString()); });
        if (field.source == app::Source::SceneValues || field.source == app::Source::Curves) {
            addNewFromScene(menu->addMenu(field.source == app::Source::Curves
                                              ? Words::tr("A graph of")
                                              : Words::tr("A number from the scene")),
                            binding);
        } else if (offered.empty()) {
            menu->addAction(Words::tr("There is none to choose yet"))->setEnabled(false);
        }
    });
    binding.name(button);
    button->setAccessibleDescription(text);
    QHBoxLayout* row = makeRow();
    row->addWidget(button);
    row->addStretch();
    return row->parentWidget();
}

QWidget* makeManyEditor(const Binding& binding) {
    const QStringList ticked = app::textsAt(binding.document(), binding.source());
    std::vector<app::Pick> picks = picksOf(binding);
    // What another scene had stays on show, so that it can be taken off.
    for (const QString& value : ticked) {
        if (std::ranges::count(picks, value, &app::Pick::value) == 0) {
            picks.push_back({value, Words::tr("%1 (not in this scene)").arg(value)});
        }
    }
    constexpr int narrowColumn = 130; // px
    const auto isShort = [](const app::Pick& pick) {
        return shortened(pick.label, narrowColumn) == pick.label;
    };
    const int columns = std::ranges::all_of(picks, isShort) ? 2 : 1;
    auto* editor = new QWidget;
    auto* grid = new QGridLayout(editor);
    grid->setContentsMargins(0, 0, 0, 4);
    grid->setVerticalSpacing(3);
    int place = 0;
    for (const app::Pick& pick : picks) {
        auto* box = new QCheckBox(literal(shortened(pick.label)));
        box->setObjectName(nameOfPlace(app::below(binding.path, pick.value)));
        box->setChecked(ticked.contains(pick.value));
        QObject::connect(box, &QCheckBox::clicked, box, [binding, value = pick.value](bool checked) {
            QStringList values = app::textsAt(binding.document(), binding.source());
            values.removeAll(value);
            const app::Json list = toJson(checked ? values << value : values);
            binding.form->change(
                [&](app::Json& lesson) { app::setField(lesson, *binding.field, binding.path, list); });
        });
        grid->addWidget(box, place / columns, place % columns);
        grid->setColumnStretch(place++ % columns, 1);
    }
    if (binding.field->source == app::Source::Graphs) {
        QPushButton* add = makePicker(
            Words::tr("+ A graph of"), [binding](QMenu* menu) { addNewFromScene(menu, binding); }, "chip");
        add->setObjectName("add " + nameOfPlace(binding.path));
        grid->addWidget(add, grid->rowCount(), 0, Qt::AlignLeft);
    } else if (picks.empty()) {
        grid->addWidget(makeLabel("muted", Words::tr("This scene has none.")));
    }
    return editor;
}

QWidget* makeOrderEditor(const Binding& binding) {
    const app::Json& document = binding.document();
    const app::JsonPath cases = app::below(binding.step(), "cases");
    const QStringList indices = app::keysAt(document, cases);
    std::vector<app::Pick> places{{"0", Words::tr("Anywhere")}};
    for (int place = 1; place <= indices.size(); ++place) {
        places.push_back({QString::number(place), Words::tr("Place %1").arg(place)});
    }
    // The file keeps only the order, so the places that the teacher picks are kept here.
    const auto ranking = std::make_shared<app::Ranking>(app::rankingFromText(binding.text()));
    QVBoxLayout* column = makeColumn();
    for (const QString& index : indices) {
        const QString id = app::textAt(document, cases + app::JsonPath{index, "id"});
        const QString name = app::textAt(document, cases + app::JsonPath{index, "text"});
        const int place =
            ranking->contains(id) ? std::min(ranking->at(id), static_cast<int>(indices.size())) : 0;
        QPushButton* button = makeMenuButton("", places[place].label, "chip");
        button->setObjectName(nameOfPlace(app::below(binding.path, index)));
        button->setAccessibleName(Words::tr("Place of %1").arg(name));
        addPicks(button->menu(), places, [=](const QString& chosen) {
            (*ranking)[id] = chosen.toInt();
            std::erase_if(*ranking, [](const auto& entry) { return entry.second == 0; });
            setMenuButtonText(button, places[chosen.toInt()].label);
            binding.type(app::toText(*ranking).toStdString());
        });
        auto* row = new QHBoxLayout;
        row->addWidget(button);
        row->addWidget(makeProse("", name), 1);
        column->addLayout(row);
    }
    return column->parentWidget();
}

} // namespace windfall::ui
