#pragma once

#include "app/playgrounds/Playground.h"
#include "app/settings/SettingsStore.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QMenu;

namespace windfall::ui {

/// Fills a menu with a scene's named settings. The widget itself is the row that asks for a name, in place.
class SettingsMenu : public QFrame {
    Q_OBJECT

public:
    /// `current` gives the sliders as they stand.
    SettingsMenu(QMenu* menu, app::Playground playground, app::SettingsStore& store,
                 std::function<app::Settings()> current);

signals:
    void picked(const windfall::app::Settings& values);
    /// What there is to tell the user; often empty.
    void noticed(const QString& message);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill(QMenu* menu);
    /// With no old name, it asks for the name of new settings.
    void askForName(const QString& oldName);
    void confirm();
    void finish();

    app::Playground m_playground;
    app::SettingsStore& m_store;
    std::function<app::Settings()> m_current;
    QString m_oldName;
    std::optional<app::NamedSettings> m_deleted;
    QLabel* m_prompt;
    QLineEdit* m_name;
};

} // namespace windfall::ui
