// What the editors of Editors.h share.

#include "app/lessons/TypedAnswer.h"
#include "app/stage/Figures.h"
#include "app/writer/Picks.h"
#include "ui/teacher/Pieces.h"
#include "ui/writer/Editors.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QLocale>

namespace windfall::ui {
namespace {

template <typename Layout>
Layout* makeLayout() {
    auto* layout = new Layout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    return layout;
}

} // namespace

QHBoxLayout* makeRow() {
    return makeLayout<QHBoxLayout>();
}

QVBoxLayout* makeColumn() {
    return makeLayout<QVBoxLayout>();
}

QPushButton* makePicker(const QString& text, const std::function<void(QMenu*)>& fill, const char* look) {
    QPushButton* button = makeMenuButton("", shortened(text, 230), look);
    QMenu* menu = button->menu();
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        clearMenu(menu);
        fill(menu);
    });
    return button;
}

void addPicks(QMenu* menu, const std::vector<app::Pick>& picks,
              const std::function<void(const QString&)>& choose) {
    std::map<QString, QMenu*> groups{{QString(), menu}};
    for (const app::Pick& pick : picks) {
        if (!groups.contains(pick.group)) {
            groups[pick.group] = menu->addMenu(literal(shortened(pick.group)));
        }
        groups[pick.group]->addAction(literal(shortened(pick.label, 500)), menu,
                                      [choose, value = pick.value] { choose(value); });
    }
}

void addQuantities(QMenu* menu, const Binding& binding, bool onlySettings,
                   const std::function<void(const app::NamedQuantity&)>& choose) {
    addPicks(menu, app::quantityPicks(binding.scene(), onlySettings), [binding, choose](const QString& name) {
        // A copy, since what is chosen may change the scene.
        const app::NamedQuantity quantity = *binding.scene().find(name);
        choose(quantity);
    });
}

QLineEdit* makeField(const QString& text, const QString& placeholder,
                     const std::function<void(const QString&)>& edited) {
    auto* field = new QLineEdit(text);
    field->setPlaceholderText(placeholder);
    field->setCursorPosition(0);
    field->setStyleSheet(QStringLiteral("QLineEdit { font-weight: normal; font-size: 15px; }"));
    QObject::connect(field, &QLineEdit::textEdited, field, edited);
    return field;
}

QPushButton* makeSign(const QString& name, const QString& sign, const QString& words,
                      const std::function<void()>& action) {
    QPushButton* button = makeAction("", sign, action, "force");
    button->setObjectName(name);
    button->setAccessibleName(words);
    button->setToolTip(QStringLiteral("<p>%1</p>").arg(words.toHtmlEscaped()));
    button->setFixedWidth(30);
    return button;
}

QString shownNumber(const QString& written) {
    bool isNumber = false;
    const double number = written.toDouble(&isNumber);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return isNumber ? locale.toString(number, 'g', QLocale::FloatingPointShortest) : written;
}

app::Json typedNumber(const QString& typed) {
    const std::optional<double> number = app::readFigure(typed, {});
    const bool isInDoubt = !app::readTypedAnswer(typed).problem.isEmpty(); // as 1,200 may be
    return number && !isInDoubt ? app::Json(*number) : app::Json(typed.toStdString());
}

} // namespace windfall::ui
