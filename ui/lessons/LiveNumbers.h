#pragma once

#include "app/lessons/Setup.h"

#include <QTimer>

namespace windfall::ui {

class LessonScreen;

/// Keeps an explanation true while its sliders move: its formulas follow them, or else it says which settings
/// its numbers are for.
class LiveNumbers : public QObject {
    Q_OBJECT

public:
    explicit LiveNumbers(LessonScreen& screen);

private:
    [[nodiscard]] app::Settings sliders() const;
    void begin();
    void watch();
    void rewrite();
    [[nodiscard]] QString caveat() const;

    LessonScreen& m_screen;
    int m_index = -1; ///< of the step that is followed
    app::Settings m_opening;
    app::Settings m_latest;
    QTimer m_pause;
};

} // namespace windfall::ui
