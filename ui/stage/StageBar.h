#pragma once

#include "ui/stage/StageView.h"

class QMenu;
class QPushButton;
Q_MOC_INCLUDE(<QMenu>)

namespace windfall::ui {

/// The buttons over the stage that switch its arrows and instruments on and off.
class StageBar : public QWidget {
    Q_OBJECT

public:
    StageBar(const app::Experiment& experiment, StageView& stage);

    /// Call it when the stage's options were set from elsewhere.
    void refresh();
    /// Leaves only the menus.
    void setCompact(bool compact);

signals:
    void optionsChanged();
    /// The menu also offers the graphs, since their own button goes with the last of them.
    void graphMenuWanted(QMenu* menu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillShowMenu();
    void fillMeasureMenu();
    void addViewMenu(QMenu* menu);
    void addSubjectMenu(QMenu* menu, Overlay instrument, const QString& words);
    void addChoice(QMenu* menu, const QString& words, const StageOptions& options, bool isCurrent);
    void addSwitch(QMenu* menu, Overlay overlay, const QString& words);
    void toggle(Overlay overlay);
    void change(const StageOptions& options);

    const app::Experiment& m_experiment;
    StageView& m_stage;
    std::vector<std::pair<Overlay, QPushButton*>> m_chips;
    QPushButton* m_show;
    QPushButton* m_measure;
    bool m_compact = false;
};

} // namespace windfall::ui
