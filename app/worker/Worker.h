#pragma once

#include "app/worker/Overview.h"
#include "app/worker/Preview.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace windfall::app {

/// The only owner of the running simulation. It lives on its own thread and is reached through a Player.
class Worker : public QObject {
    Q_OBJECT

public:
    static constexpr int stepMilliseconds = 10;

    Worker();

    void load(int number, const RunPlan& plan);
    void unload();
    /// After the end, starts again.
    void play();
    void pause();
    void step(int direction);
    /// Of several seeks that are waiting, only the last is made.
    void seek(double time);
    void jump(int direction);
    /// Goes back to t = 0 and pauses, with the sliders as they stand.
    void restart();
    /// The same, with these values in place of the plan's, and every other as the plan has it.
    void restartWith(const Settings& values);
    void setSpeed(double speed);
    /// While this is on, each change to a paused run is followed by a look at its future.
    void setPreviewing(bool on);
    void apply(const Command& command);
    /// `plan` is the one that was loaded, with more curves and readings.
    void record(const RunPlan& plan);
    /// The last snapshot has been shown, so another may be sent.
    void acknowledge();

signals:
    void loaded(int plan, const windfall::app::Overview& overview);
    void failed(int plan, const QString& message);
    void snapshotReady(const windfall::app::Snapshot& snapshot);
    void judged(int plan, const windfall::app::Verdict& verdict);

private:
    [[nodiscard]] double time() const { return m_timeline->now().time(); }
    [[nodiscard]] double horizon() const;
    void tick();
    void goTo(double time);
    /// Gives up short of the target after a while, so that commands still get through.
    void goTowards(double target, int milliseconds);
    void startAfresh(const RunPlan& plan);
    void setValue(const SetValue& command);
    void forgetFuture();
    void foresee();
    /// Does `work`, turns an error into the problem to show, and publishes the result.
    void attempt(const std::function<void()>& work);
    void publish();

    RunPlan m_plan;
    std::optional<Timeline> m_timeline;
    std::optional<double> m_wantedTime;
    Preview m_preview;
    QTimer m_playTimer{this};
    QTimer m_seekTimer{this};
    QTimer m_previewTimer{this};
    QElapsedTimer m_clock;
    double m_speed = 1;
    QString m_problem;
    int m_planNumber = 0;
    int m_runNumber = 0;
    int m_commandsDone = 0;
    bool m_previewing = false;
    bool m_awaitingAcknowledgement = false;
    bool m_unpublished = false;
};

} // namespace windfall::app
