#pragma once

#include "ui/writer/FormView.h"

class QHBoxLayout;
class QLineEdit;
class QMenu;
class QPushButton;

namespace windfall::ui {

// A widget for each app::Entry.

QWidget* makeLineEditor(const Binding& binding);
QWidget* makeTextEditor(const Binding& binding);
QWidget* makeFormulaEditor(const Binding& binding);
QWidget* makeIdeaEditor(const Binding& binding);

QWidget* makeFlagEditor(const Binding& binding);
QWidget* makeOneEditor(const Binding& binding);
QWidget* makeManyEditor(const Binding& binding);
QWidget* makeOrderEditor(const Binding& binding);

QWidget* makeQuantityEditor(const Binding& binding);
QWidget* makeSlidersEditor(const Binding& binding);

QWidget* makeListEditor(const Binding& binding);
QWidget* makeSettingsEditor(const Binding& binding);

/// The lesson's wrong ideas, its scenes and its Designer form.
void addLessonExtras(FormView& form, QVBoxLayout* column);

// What they share.

/// Each is the layout of a new widget, with no margins.
QHBoxLayout* makeRow();
QVBoxLayout* makeColumn();
/// A button whose menu is filled each time that it opens, so that it is never out of date.
QPushButton* makePicker(const QString& text, const std::function<void(QMenu*)>& fill, const char* look = "");
void addPicks(QMenu* menu, const std::vector<app::Pick>& picks,
              const std::function<void(const QString&)>& choose);
/// The same for the quantities of the binding's scene.
void addQuantities(QMenu* menu, const Binding& binding, bool onlySettings,
                   const std::function<void(const app::NamedQuantity&)>& choose);
QLineEdit* makeField(const QString& text, const QString& placeholder,
                     const std::function<void(const QString&)>& edited);
/// A small button with a sign for its text and words for its name.
QPushButton* makeSign(const QString& name, const QString& sign, const QString& words,
                      const std::function<void()>& action);

/// A number as the file has it, in the user's locale; and the other way. Other text stays as it is, for the
/// checks to name.
QString shownNumber(const QString& written);
app::Json typedNumber(const QString& typed);

} // namespace windfall::ui
