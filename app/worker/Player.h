#pragma once

#include "app/worker/Overview.h"

#include <QObject>
#include <QThread>

namespace windfall::app {

class Worker;

/// The window's end of the worker thread. Only values cross, by queued signal, and no call waits.
/// Whatever arrives about an earlier plan is dropped.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(QObject* parent = nullptr);
    ~Player() override;

    void load(const RunPlan& plan);
    /// Stops the run, and drops all that is still on its way.
    void unload();
    void play() { emit playRequested(); }
    void pause() { emit pauseRequested(); }
    void step() { emit stepRequested(1); }
    void stepBack() { emit stepRequested(-1); }
    void seek(double time) { emit seekRequested(time); }
    /// To the next event if `direction` is 1, and to the one before if it is -1.
    void jump(int direction) { emit jumpRequested(direction); }
    void setPreviewing(bool on) { emit previewRequested(on); }
    void restart() { emit restartRequested(); }
    void restartWith(const Settings& values) { emit settingsRequested(values); }
    void setSpeed(double speed) { emit speedRequested(speed); }
    void apply(const Command& command);
    /// `plan` is the one that was loaded, with more curves and readings.
    void record(const RunPlan& plan) { emit recordRequested(plan); }

    /// Whether the snapshot reflects every command so far.
    [[nodiscard]] bool isUpToDate(const Snapshot& snapshot) const {
        return snapshot.commandsDone == m_commandsSent;
    }

    /// Calls `work`, a pure function of values, on the worker's thread, then `done` with its result on this
    /// one, unless unload() came between. An exception becomes failed().
    template <typename Work, typename Done>
    void compute(const Work& work, const Done& done) {
        enqueue([work, done]() -> Continuation { return [done, result = work()] { done(result); }; });
    }

signals:
    void loaded(const windfall::app::Overview& overview);
    void advanced(const windfall::app::Snapshot& snapshot);
    void judged(const windfall::app::Verdict& verdict);
    void failed(const QString& message);

    // To the worker.
    void loadRequested(int number, const windfall::app::RunPlan& plan);
    void unloadRequested();
    void playRequested();
    void pauseRequested();
    void stepRequested(int direction);
    void seekRequested(double time);
    void jumpRequested(int direction);
    void previewRequested(bool on);
    void restartRequested();
    void settingsRequested(const windfall::app::Settings& values);
    void speedRequested(double speed);
    void commandIssued(const windfall::app::Command& command);
    void recordRequested(const windfall::app::RunPlan& plan);
    void snapshotShown();

private:
    using Continuation = std::function<void()>;
    void enqueue(const std::function<Continuation()>& job);

    QThread m_thread;
    Worker* m_worker; ///< only to address it; its thread deletes it
    int m_plan = 0;
    int m_unloads = 0;
    int m_commandsSent = 0;
};

} // namespace windfall::app
