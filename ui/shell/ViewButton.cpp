#include "ui/shell/ViewButton.h"

#include "ui/controls/Widgets.h"
#include "ui/theme/Theme.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QSettings>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(ViewButton)
};

constexpr const char* themeKey = "theme";

/// As they are stored, in the order of Theme::Mode.
QStringList themeIds() {
    return {QStringLiteral("light"), QStringLiteral("dark"), QStringLiteral("high-contrast")};
}

} // namespace

void restoreTheme() {
    const qsizetype index = themeIds().indexOf(QSettings().value(themeKey).toString());
    Theme(index < 0 ? Theme::Mode::Light : static_cast<Theme::Mode>(index)).apply();
}

QPushButton* makeViewButton(QWidget& screen) {
    QPushButton* button = makeMenuButton("view", Words::tr("View"));
    auto* group = new QActionGroup(button);
    const QStringList names{Words::tr("Light"), Words::tr("Dark"), Words::tr("High contrast")};
    for (qsizetype i = 0; i < names.size(); ++i) {
        const Theme theme(static_cast<Theme::Mode>(i));
        QAction* action = button->menu()->addAction(names[i], button, [theme, id = themeIds()[i]] {
            QSettings().setValue(themeKey, id);
            theme.apply();
        });
        action->setCheckable(true);
        action->setChecked(theme.mode() == Theme::current().mode());
        group->addAction(action);
    }
    button->menu()->addSeparator();
    screen.addAction(button->menu()->addAction(Words::tr("Full screen"), Qt::Key_F11, button, [&screen] {
        screen.window()->setWindowState(screen.window()->windowState() ^ Qt::WindowFullScreen);
    }));
    return button;
}

} // namespace windfall::ui
