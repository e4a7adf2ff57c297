#include "ui/shell/ViewButton.h"

#include "app/lessons/Language.h"
#include "ui/controls/Widgets.h"
#include "ui/shell/Screen.h"
#include "ui/theme/TextSize.h"
#include "ui/theme/Theme.h"

#include <QActionGroup>
#include <QSettings>

#include <algorithm>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(ViewButton)
};

constexpr const char* themeKey = "theme";
constexpr const char* textSizeKey = "textSize";

/// As they are stored, in the order of Theme::Mode.
QStringList themeIds() {
    return {QStringLiteral("light"), QStringLiteral("dark"), QStringLiteral("high-contrast")};
}

void addChoice(QMenu& menu, QActionGroup& group, const QString& name, bool isChosen,
               const std::function<void()>& choose) {
    QAction* action = menu.addAction(name, &menu, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
    group.addAction(action);
}

void addThemes(QMenu& menu) {
    auto* group = new QActionGroup(&menu);
    const QStringList names{Words::tr("Light"), Words::tr("Dark"), Words::tr("High contrast")};
    for (qsizetype i = 0; i < names.size(); ++i) {
        const Theme theme(static_cast<Theme::Mode>(i));
        addChoice(menu, *group, names[i], theme.mode() == Theme::current().mode(),
                  [theme, id = themeIds()[i]] {
                      QSettings().setValue(themeKey, id);
                      theme.apply();
                  });
    }
}

void changeTextSize(int steps) {
    const auto index = std::ranges::find(textSizes, textSize()) - textSizes.begin() + steps;
    const int percent = textSizes.at(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(textSizes) - 1));
    QSettings().setValue(textSizeKey, percent);
    setTextSize(percent);
}

void addTextSizes(QMenu& menu, Screen& screen) {
    const auto add = [&](const QString& name, const QList<QKeySequence>& keys, int steps) {
        QAction* action = menu.addAction(name, &menu, [steps] { changeTextSize(steps); });
        action->setShortcuts(keys);
        screen.addAction(action);
    };
    // On many keyboards + is typed with Shift, on the key of =.
    add(Words::tr("Larger text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, 1);
    add(Words::tr("Smaller text"), {Qt::CTRL | Qt::Key_Minus}, -1);
    add(Words::tr("Normal text size"), {Qt::CTRL | Qt::Key_0}, -static_cast<int>(textSizes.size()));
}

void addLanguages(QMenu& menu, Screen& screen) {
    const QStringList modelTranslated{QStringLiteral("de"), QStringLiteral("es")};
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const QString& name, const QString& code) {
        addChoice(menu, *group, name, app::installedLanguage().left(2) == code,
                  [&screen, code] { emit screen.languageWanted(code); });
    };
    add(Words::tr("The computer’s language"), {});
    for (const QString& code : app::availableLanguages()) {
        const QString name = app::nameOfLanguage(code);
        //: %1 is a language. Its translation was made by an AI language model.
        add(modelTranslated.contains(code) ? Words::tr("%1 (model-translated)").arg(name) : name, code);
    }
}

} // namespace

void restoreView() {
    const QSettings settings;
    const qsizetype index = themeIds().indexOf(settings.value(themeKey).toString());
    Theme(index < 0 ? Theme::Mode::Light : static_cast<Theme::Mode>(index)).apply();
    const int percent = settings.value(textSizeKey).toInt();
    setTextSize(std::ranges::count(textSizes, percent) > 0 ? percent : textSizes.front());
}

QPushButton* makeViewButton(Screen& screen) {
    QPushButton* button = makeMenuButton("view", Words::tr("View"));
    QMenu& menu = *button->menu();
    addThemes(menu);
    menu.addSeparator();
    addTextSizes(menu, screen);
    screen.addAction(menu.addAction(Words::tr("Full screen"), Qt::Key_F11, button, [&screen] {
        screen.window()->setWindowState(screen.window()->windowState() ^ Qt::WindowFullScreen);
    }));
    menu.addSeparator();
    addLanguages(menu, screen);
    return button;
}

} // namespace windfall::ui
