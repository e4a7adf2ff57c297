#pragma once

#include <QPushButton>

namespace windfall::ui {

/// A button whose sign is drawn in the theme's colours.
class IconButton : public QPushButton {
public:
    enum class Sign {
        Play,
        Pause,
        Restart,
        StepBack,
        Step,
        EventBefore,
        NextEvent,
        Slider,
        Graph,
        Undo,
        Redo
    };

    IconButton(const char* name, Sign sign, const QString& words);
    void setSign(Sign sign, const QString& words);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Sign m_sign;
};

} // namespace windfall::ui
