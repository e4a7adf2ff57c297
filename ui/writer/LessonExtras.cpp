// What the lesson's own page has beside its fields: the wrong ideas, the scenes and the Designer form.

#include "app/files/InputError.h"
#include "app/lessons/SharedFile.h"
#include "app/playgrounds/Playground.h"
#include "app/worker/SceneOpener.h"
#include "app/writer/Parts.h"
#include "app/writer/Picks.h"
#include "app/writer/Sliders.h"
#include "ui/teacher/Pieces.h"
#include "ui/writer/Editors.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(LessonExtras)
};

void addHeading(QVBoxLayout* column, const QString& heading, const QString& about) {
    column->addSpacing(8);
    column->addWidget(makeProse("question", heading));
    column->addWidget(makeProse("muted", about));
}

void addIdeas(FormView* form, QVBoxLayout* column) {
    const app::JsonPath ideas{"lesson", "misconceptions"};
    addHeading(column, Words::tr("Wrong ideas"),
               Words::tr("You name one for each wrong answer as you write the steps. The class view counts "
                         "who held each."));
    for (const QString& id : app::keysAt(form->draft().document(), ideas)) {
        const app::JsonPath idea = app::below(ideas, id);
        QLineEdit* field =
            makeField(app::textAt(form->draft().document(), idea), {}, [form, idea](const QString& typed) {
                form->change([&](app::Json& lesson) { app::placeAt(lesson, idea) = typed.toStdString(); },
                             idea);
            });
        field->setObjectName(nameOfPlace(idea));
        field->setAccessibleName(Words::tr("Wrong idea"));
        column->addWidget(field);
    }
}

/// One of the same name is replaced, which is how a scene that was changed in the sandbox comes back.
void addScene(FormView* form, const QString& path, const QString& title) {
    form->change([&](app::Json& lesson) {
        std::ignore = app::readApparatus(path);
        app::placeAt(lesson, {"scenes", app::fileNameFor(title, u".windfall")}) = app::readJsonFile(path);
    });
    form->refresh({});
}

void saveAs(FormView* form, const QString& name, const QString& filter, const QByteArray& bytes) {
    if (const QString path = askWhereToSave(form, Words::tr("Save"), name, filter); !path.isEmpty()) {
        try {
            app::saveBytes(path, bytes);
        } catch (const app::InputError& error) {
            emit form->failed(error.message());
        }
    }
}

void addScenes(FormView* form, QVBoxLayout* column) {
    const QString filter = Words::tr("Scenes (*.windfall)");
    addHeading(
        column, Words::tr("Scenes"),
        Words::tr("They are kept inside the lesson. To change one, save it, edit it in the sandbox, and add "
                  "it again under the same name."));
    const QStringList names = app::keysAt(form->draft().document(), {"scenes"});
    for (const QString& name : names) {
        const auto save = [form, name, filter] {
            saveAs(
                form, app::fileNameFor(app::labelOfScene(name), u".windfall"), filter,
                QByteArray::fromStdString(app::valueAt(form->draft().document(), {"scenes", name}).dump(2)));
        };
        QPushButton* remove =
            makeSign("remove scene " + name, "✕", Words::tr("Remove %1").arg(name), [form, name] {
                form->change([&](app::Json& lesson) { app::removeAt(lesson, {"scenes", name}); });
                form->refresh({});
            });
        remove->setEnabled(names.size() > 1);
        auto* row = new QHBoxLayout;
        row->addWidget(makeProse("", app::labelOfScene(name)), 1);
        row->addWidget(makeAction("save-scene", Words::tr("Save as a file…"), save, "chip"));
        row->addWidget(remove);
        column->addLayout(row);
    }
    const auto fill = [form, filter](QMenu* menu) {
        menu->addAction(Words::tr("From a file…"), form, [form, filter] {
            if (const QString path = QFileDialog::getOpenFileName(form, Words::tr("Add a scene"), {}, filter);
                !path.isEmpty()) {
                addScene(form, path, QFileInfo(path).completeBaseName());
            }
        });
        menu->addSeparator();
        for (const app::Playground& playground : app::readPlaygrounds()) {
            menu->addAction(literal(playground.title), form,
                            [form, playground] { addScene(form, playground.file, playground.title); });
        }
    };
    QPushButton* add = makePicker(Words::tr("+ Scene"), fill, "chip");
    add->setObjectName(QStringLiteral("add-scene"));
    column->addWidget(add, 0, Qt::AlignLeft);
}

void addDesignerForm(FormView* form, QVBoxLayout* column) {
    const QString filter = Words::tr("Qt Designer forms (*.ui)");
    addHeading(
        column, Words::tr("A layout of your own"),
        Words::tr("Each step picks its sliders under “Scene and sliders”. To arrange them yourself, save the "
                  "form, change it in Qt Designer, and bring it back."));
    const auto save = [form, filter] {
        saveAs(form, "controls.ui", filter, app::formForDesigner(form->draft().document()));
    };
    const auto use = [form, filter] {
        if (const QString path = QFileDialog::getOpenFileName(form, Words::tr("Use a form"), {}, filter);
            !path.isEmpty()) {
            emit form->failed({});
            form->change([&](app::Json& lesson) { app::useForm(lesson, path); });
            form->refresh({});
        }
    };
    QStringList labels;
    for (const app::Slider& slider : app::slidersOf(form->draft().document())) {
        labels << (slider.property("label").isEmpty() ? slider.name : slider.property("label"));
    }
    if (!labels.isEmpty()) {
        column->addWidget(makeProse("", Words::tr("The form has: %1.").arg(labels.join(", ")), "form-has"));
    }
    auto* row = new QHBoxLayout;
    row->addWidget(makeAction("save-form", Words::tr("Save the form…"), save, "chip"));
    row->addWidget(makeAction("use-form", Words::tr("Use a form…"), use, "chip"));
    row->addStretch();
    column->addLayout(row);
}

} // namespace

void addLessonExtras(FormView& form, QVBoxLayout* column) {
    addIdeas(&form, column);
    addScenes(&form, column);
    addDesignerForm(&form, column);
}

} // namespace windfall::ui
