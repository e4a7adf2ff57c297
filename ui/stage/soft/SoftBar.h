#pragma once

#include <QWidget>

#include <functional>

class QPushButton;
class QSpinBox;

namespace windfall::app {
class Experiment;
struct ButtonSpec;
} // namespace windfall::app

namespace windfall::ui {

class SoftHand;
class StageView;

/// The buttons at the foot of a stage that has soft bodies: the pointer's tools, what to reveal, and the
/// scene's own buttons.
class SoftBar : public QWidget {
    Q_OBJECT

public:
    /// Make it after all else that sets the stage's options when the experiment opens.
    SoftBar(app::Experiment& experiment, StageView& stage);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Chip {
        QPushButton* button;
        std::function<bool()> isOn;
    };

    void onOpened();
    void rebuild();
    QPushButton* addChip(const char* name, const QString& text, const std::function<void()>& act,
                         std::function<bool()> isOn = {});
    void addTools(bool hasCloth);
    void addViews(bool hasCloth);
    void addButtons();
    void use(const app::ButtonSpec& button);
    void refresh();
    void arrange();

    app::Experiment& m_experiment;
    StageView& m_stage;
    SoftHand* m_hand;
    QSpinBox* m_howMany = nullptr;
    std::vector<std::vector<QWidget*>> m_groups; ///< each stays in one row if it can
    std::vector<Chip> m_chips;
    bool m_hasTools = false;
};

} // namespace windfall::ui
