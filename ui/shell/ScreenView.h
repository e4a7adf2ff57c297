#pragma once

#include <QScrollArea>

namespace windfall::ui {

class Screen;

/// Holds the window's screen. It scrolls only where the window is too small for that, as with large text.
class ScreenView : public QScrollArea {
    Q_OBJECT

public:
    ScreenView();

    /// The one before is deleted later.
    void showScreen(Screen* screen);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitScreen();
    void follow(QWidget* focused);
};

} // namespace windfall::ui
