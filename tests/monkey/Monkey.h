#pragma once

#include "tests/monkey/Gestures.h"

#include <QEventLoop>
#include <QRandomGenerator>

#include <ctime>
#include <map>

namespace windfall::tests {

class Pen;
class Watchdog;

/// Makes random gestures at whatever is on show.
class Monkey : public QObject {
public:
    struct Tally {
        int actions = 0;
        double cpuSeconds = 0;
    };

    Monkey(QRandomGenerator& random, const Pen& pen, Watchdog& watchdog);

    /// Stops sooner if it has closed the window, or strayed from the place. It leaves no dialog open.
    void play(QWidget& window, const QString& place, int actions);

    [[nodiscard]] int actions() const { return m_actions; }
    [[nodiscard]] const std::map<QString, Tally>& byPlace() const { return m_byPlace; }
    [[nodiscard]] const std::map<QString, int>& byKind() const { return m_byKind; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeTurn();
    void takeTurnAfterWorkers();
    void chooseGesture();
    void noteWhere(const QWidgetList& widgets);
    void paint();
    void finish();

    QRandomGenerator& m_random;
    const Pen& m_pen;
    Watchdog& m_watchdog;
    QEventLoop m_loop;
    QWidget* m_window = nullptr;
    Gesture m_gesture;
    QString m_goal;
    QString m_place;
    int m_actions = 0;
    int m_lastAction = 0;
    int m_actionsAstray = 0;
    bool m_mayPaint = false;
    std::clock_t m_clock = 0;
    std::map<QString, Tally> m_byPlace;
    std::map<QString, int> m_byKind;
};

} // namespace windfall::tests
