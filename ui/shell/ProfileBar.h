#pragma once

#include "app/lessons/Profiles.h"

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace windfall::ui {

/// A strip on Home that asks a guest for a name, and in which names are added, changed and deleted. It hides
/// when it has nothing to ask.
class ProfileBar : public QFrame {
    Q_OBJECT

public:
    explicit ProfileBar(app::Profiles& profiles);

    /// A button for the header, which shows the current name and has a menu of all of them.
    [[nodiscard]] QPushButton* makeSwitch();

signals:
    /// The current pupil, or their progress, is another now.
    void changed();

protected:
    /// Esc cancels.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rest();
    void askWhoItIs();
    void offerGuestsWork(int lessons);
    void askForName(bool renaming);
    void askBeforeDeleting();

    void begin(const QString& question);
    QPushButton* addButton(const char* name, const QString& text, const char* look,
                           const std::function<void()>& action);
    void conclude(const QString& objection);
    void switchTo(const QString& name);

    app::Profiles& m_profiles;
    QHBoxLayout* m_row;
    QLabel* m_objection;
};

/// A name cut short with … if it is wider than `pixels` in bold.
QString shortName(const QString& name, int pixels);

} // namespace windfall::ui
