// The editors of Editors.h that are typed into.

#include "app/writer/Edits.h"
#include "app/writer/Parts.h"
#include "app/writer/Picks.h"
#include "ui/teacher/Pieces.h"
#include "ui/writer/Editors.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QtMath>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(WordEditors)
};

/// As high as its lines, so that it never scrolls.
class GrowingText : public QPlainTextEdit {
public:
    explicit GrowingText(const QString& text) : QPlainTextEdit(text) {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(this, &QPlainTextEdit::textChanged, this, &GrowingText::fit);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QPlainTextEdit::resizeEvent(event);
        fit();
    }

private:
    void fit() {
        constexpr double margins = 10; // px, with the frame
        double lines = 0;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            lines += blockBoundingRect(block).height();
        }
        setFixedHeight(qCeil(lines + margins));
        verticalScrollBar()->setValue(0);
    }
};

/// The step's values, and below them the scene's quantities, of which a new value is made.
void addValues(QMenu* menu, const Binding& binding, const std::function<void(const QString&)>& insert) {
    const app::Scope scope = binding.field->scope;
    if (scope == app::Scope::Nothing) {
        return;
    }
    addPicks(menu, app::valuePicks(binding.document(), binding.step(), scope, binding.scene()), insert);
    const auto offer = [&](const QString& words, const QString& list) {
        addQuantities(menu->addMenu(words), binding, false,
                      [binding, insert, list](const app::NamedQuantity& quantity) {
                          QString name;
                          binding.form->change([&](app::Json& lesson) {
                              name = app::valueReading(lesson, binding.step(), list, quantity);
                          });
                          insert(name);
                          if (list == u"measure") {
                              binding.form->refresh(binding.path);
                          }
                      });
    };
    offer(scope == app::Scope::Measured ? Words::tr("A number from the pupil’s run")
                                        : Words::tr("A number from the scene"),
          scope == app::Scope::Measured ? "measure" : "values");
    menu->addSeparator();
}

void addMarkup(QMenu* menu, QPlainTextEdit* editor) {
    const auto wrap = [editor](const QString& before, const QString& after, const QString& example) {
        QTextCursor cursor = editor->textCursor();
        const QString words = cursor.hasSelection() ? cursor.selectedText() : example;
        cursor.insertText(before + words + after);
        cursor.movePosition(QTextCursor::Left, QTextCursor::MoveAnchor, static_cast<int>(after.size()));
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, static_cast<int>(words.size()));
        editor->setTextCursor(cursor);
        editor->setFocus();
    };
    menu->addAction(Words::tr("Bold words"), editor, [wrap] { wrap("**", "**", Words::tr("words")); });
    const std::vector<app::Pick> colours{{"position", Words::tr("Position")},
                                         {"velocity", Words::tr("Velocity")},
                                         {"acceleration", Words::tr("Acceleration")},
                                         {"applied", Words::tr("Push or pull")},
                                         {"weight", Words::tr("Weight")},
                                         {"normal", Words::tr("Normal force")},
                                         {"friction", Words::tr("Friction")},
                                         {"drag", Words::tr("Air resistance")},
                                         {"tension", Words::tr("Tension")},
                                         {"kinetic", Words::tr("Kinetic energy")},
                                         {"potential", Words::tr("Potential energy")},
                                         {"thermal", Words::tr("Thermal energy")}};
    addPicks(menu->addMenu(Words::tr("Words in the colour of")), colours,
             [wrap](const QString& colour) { wrap(u'[' + colour + u'|', "]", Words::tr("words")); });
    menu->addAction(Words::tr("A formula on its own line"), editor,
                    [wrap] { wrap("\n> ", {}, "a = frac(v − u; t)"); });
    QMenu* signs = menu->addMenu(Words::tr("A sign"));
    for (const QChar sign : QStringLiteral("×÷−²½°Δθμπ")) {
        signs->addAction(sign, editor, [editor, sign] { editor->insertPlainText(sign); });
    }
}

QPushButton* makeInsert(const Binding& binding, const std::function<void(QMenu*)>& fill) {
    QPushButton* button = makePicker(Words::tr("Insert"), fill, "chip");
    button->setObjectName("insert " + nameOfPlace(binding.path));
    return button;
}

app::Json typedNumbers(const QString& typed) {
    // A comma with a space after it cannot be a decimal mark.
    static const QRegularExpression between(R"(,\s+|[;\s]+)");
    app::Json numbers = app::Json::array();
    for (const QString& word : typed.split(between, Qt::SkipEmptyParts)) {
        numbers.push_back(typedNumber(word));
    }
    return numbers;
}

} // namespace

QWidget* makeLineEditor(const Binding& binding) {
    const app::Entry entry = binding.field->entry;
    QStringList words = entry == app::Entry::Numbers ? app::textsAt(binding.document(), binding.path)
                                                     : QStringList{binding.text()};
    for (QString& word : words) {
        word = entry == app::Entry::Line ? word : shownNumber(word);
    }
    QLineEdit* field =
        makeField(words.join("; "), binding.field->help, [binding, entry](const QString& typed) {
            if (entry == app::Entry::Line) {
                binding.type(typed.toStdString());
            } else {
                binding.type(entry == app::Entry::Number ? typedNumber(typed) : typedNumbers(typed));
            }
        });
    binding.name(field);
    return field;
}

QWidget* makeTextEditor(const Binding& binding) {
    auto* editor = new GrowingText(binding.text());
    editor->setPlaceholderText(binding.field->help);
    editor->setTabChangesFocus(true);
    editor->setUndoRedoEnabled(false);
    editor->setMinimumWidth(120);
    editor->moveCursor(QTextCursor::End);
    binding.name(editor);
    QObject::connect(editor, &QPlainTextEdit::textChanged, editor, [binding, editor] {
        // The raw text keeps its no-break spaces.
        binding.type(editor->document()
                         ->toRawText()
                         .replace(QChar::ParagraphSeparator, u'\n')
                         .replace(QChar::LineSeparator, u'\n')
                         .toStdString());
    });

    QHBoxLayout* row = makeRow();
    row->addWidget(editor, 1);
    const auto fill = [binding, editor](QMenu* menu) {
        addValues(menu, binding, [editor](const QString& name) {
            editor->insertPlainText(u'{' + name + u'}');
            editor->setFocus();
        });
        addMarkup(menu, editor);
    };
    row->addWidget(makeInsert(binding, fill), 0, Qt::AlignTop);
    return row->parentWidget();
}

QWidget* makeFormulaEditor(const Binding& binding) {
    QLineEdit* field = makeField(shownNumber(binding.text()), binding.field->help,
                                 [binding](const QString& typed) { binding.type(typedNumber(typed)); });
    field->end(false);
    binding.name(field);
    const auto insert = [field](const QString& text) {
        field->insert(text);
        field->setFocus();
    };
    const auto fill = [binding, insert](QMenu* menu) {
        addValues(menu, binding, insert);
        addPicks(menu,
                 {{" * ", Words::tr("times")},
                  {" / ", Words::tr("divided by")},
                  {"^2", Words::tr("squared")},
                  {"sqrt()", Words::tr("square root of")},
                  {"abs()", Words::tr("size of")},
                  {" > ", Words::tr("is more than")},
                  {" < ", Words::tr("is less than")},
                  {" && ", Words::tr("and")},
                  {" || ", Words::tr("or")}},
                 insert);
    };
    QHBoxLayout* row = makeRow();
    row->addWidget(field, 1);
    row->addWidget(makeInsert(binding, fill));
    return row->parentWidget();
}

QWidget* makeIdeaEditor(const Binding& binding) {
    const app::JsonPath ideas{"lesson", "misconceptions"};
    const QString id = binding.text().trimmed();
    QLineEdit* field = makeField(
        id.isEmpty() ? QString() : app::textAt(binding.document(), app::below(ideas, id)),
        binding.field->help, [binding](const QString& typed) {
            binding.form->change([&](app::Json& lesson) { app::wordIdea(lesson, binding.path, typed); },
                                 binding.path);
        });
    binding.name(field);
    if (!id.isEmpty() && app::usesOfIdea(binding.document(), id).size() > 1) {
        field->setReadOnly(true);
        field->setToolTip(
            Words::tr("Other answers stand for this idea too. Reword it on the lesson’s own page."));
    }
    const auto choose = [binding](const QString& chosen) {
        binding.form->change([&](app::Json& lesson) { app::chooseIdea(lesson, binding.path, chosen); });
        binding.form->refresh(binding.path);
    };
    const auto fill = [binding, ideas, choose](QMenu* menu) {
        std::vector<app::Pick> picks;
        for (const QString& each : app::keysAt(binding.document(), ideas)) {
            picks.push_back({each, app::textAt(binding.document(), app::below(ideas, each))});
        }
        picks.push_back({{}, Words::tr("Write a new one")});
        addPicks(menu, picks, choose);
    };
    QPushButton* picker = makePicker(Words::tr("Reuse"), fill, "chip");
    picker->setObjectName("reuse " + nameOfPlace(binding.path));
    QHBoxLayout* row = makeRow();
    row->addWidget(field, 1);
    row->addWidget(picker);
    return row->parentWidget();
}

} // namespace windfall::ui
