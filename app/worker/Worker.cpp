#include "app/worker/Worker.h"

#include "app/files/InputError.h"
#include "app/settings/NamedSettings.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <utility>

namespace windfall::app {
namespace {

constexpr int tickMilliseconds = 16;
/// Wall time beyond these is not made up, so overload slows playback and commands still get through.
constexpr double longestTickSeconds = 0.1;
constexpr int workMillisecondsPerTick = 30;
constexpr int workMillisecondsPerSeek = 1000;
constexpr int workMillisecondsPerPreview = 16;
/// Playback waits for a window that has fallen this far behind.
constexpr std::size_t mostWaitingSamples = 10'000;

/// The whole millisecond at or after a time, so that a paused clock shows the time exactly.
double wholeMilliseconds(double seconds) {
    return std::ceil(seconds * 1000 - 1e-6);
}

} // namespace

Worker::Worker() {
    m_playTimer.setTimerType(Qt::PreciseTimer);
    m_playTimer.setInterval(tickMilliseconds);
    m_seekTimer.setSingleShot(true);
    connect(&m_playTimer, &QTimer::timeout, this, &Worker::tick);
    connect(&m_seekTimer, &QTimer::timeout, this, [this] { attempt([] {}); });
    connect(&m_previewTimer, &QTimer::timeout, this, [this] { attempt([this] { foresee(); }); });
}

void Worker::load(int number, const RunPlan& plan) {
    unload();
    m_planNumber = number;
    m_plan = plan;
    try {
        startAfresh(plan);
        emit loaded(number, survey(LiveRun(plan), plan));
        publish();
    } catch (const physics::Error& error) {
        unload();
        emit failed(number, InputError(plan.file, error).message());
    }
}

void Worker::unload() {
    m_playTimer.stop();
    m_previewing = false;
    forgetFuture();
    m_wantedTime.reset();
    m_timeline.reset();
}

void Worker::play() {
    attempt([this] {
        if (m_timeline->ended()) {
            startAfresh(m_timeline->planNow());
        }
        m_clock.start();
        m_playTimer.start();
    });
}

void Worker::pause() {
    attempt([this] {
        if (m_playTimer.isActive()) {
            m_playTimer.stop();
            goTo(wholeMilliseconds(time()) / 1000);
        }
    });
}

void Worker::step(int direction) {
    attempt([&] {
        m_playTimer.stop();
        goTo((wholeMilliseconds(time()) + direction * stepMilliseconds * m_plan.pace) / 1000);
    });
}

void Worker::seek(double time) {
    m_playTimer.stop();
    m_wantedTime = time;
    m_seekTimer.start();
}

void Worker::jump(int direction) {
    attempt([&] {
        m_playTimer.stop();
        if (direction > 0) {
            const std::optional<double> event = nextEvent(*m_timeline, horizon(), workMillisecondsPerSeek);
            goTowards(event.value_or(horizon()), workMillisecondsPerSeek);
            return;
        }
        const std::vector<RunEvent>& events = m_timeline->events();
        const auto found = std::ranges::lower_bound(events, time(), {}, &RunEvent::time);
        goTo(found == events.begin() ? 0 : (found - 1)->time);
    });
}

double Worker::horizon() const {
    const LiveRun& head = m_timeline->head();
    return head.limited() ? m_plan.limit->duration : head.time() + m_plan.lookAhead;
}

void Worker::restart() {
    attempt([this] {
        m_playTimer.stop();
        startAfresh(m_timeline->planNow());
    });
}

void Worker::restartWith(const Settings& values) {
    attempt([&] {
        m_playTimer.stop();
        RunPlan changed = m_plan;
        changed.scene = withSavedValues(m_plan.scene, values);
        startAfresh(changed);
    });
}

void Worker::setSpeed(double speed) {
    m_speed = speed;
}

void Worker::setPreviewing(bool on) {
    m_previewing = on;
}

void Worker::apply(const Command& command) {
    ++m_commandsDone;
    attempt([&] {
        if (const auto* set = std::get_if<SetValue>(&command)) {
            setValue(*set);
        } else {
            m_timeline->apply(command);
        }
        m_problem.clear();
        forgetFuture();
    });
}

void Worker::setValue(const SetValue& command) {
    if (m_timeline->untouched() || m_timeline->ended() || m_plan.scene.restartsRun(command.name)) {
        RunPlan changed = m_timeline->planNow();
        changed.scene.set(command.name, command.value);
        startAfresh(changed);
    } else {
        m_timeline->apply(command);
    }
}

void Worker::record(const RunPlan& plan) {
    attempt([&] {
        m_timeline->record(plan);
        m_plan = plan;
        forgetFuture();
    });
}

void Worker::acknowledge() {
    m_awaitingAcknowledgement = false;
    if (m_unpublished) {
        attempt([] {});
    }
}

void Worker::tick() {
    const double elapsed = std::min(static_cast<double>(m_clock.nsecsElapsed()) * 1e-9, longestTickSeconds);
    m_clock.start();
    attempt([&] { goTowards(time() + elapsed * m_speed * m_plan.pace, workMillisecondsPerTick); });
}

void Worker::goTowards(double target, int milliseconds) {
    const QDeadlineTimer deadline(milliseconds);
    goTo(std::min(target, m_timeline->head().time()));
    while (!m_timeline->ended() && time() < target && !deadline.hasExpired() &&
           m_timeline->waitingSamples() < mostWaitingSamples) {
        goTo(std::min(target, m_timeline->head().nextSampleTime()));
    }
}

void Worker::goTo(double time) {
    const bool wasComplete = m_timeline->head().ended();
    m_timeline->goTo(time);
    if (!wasComplete && m_timeline->head().ended() && m_plan.judge) {
        emit judged(m_planNumber, m_plan.judge(m_timeline->head().simulation()));
    }
}

void Worker::startAfresh(const RunPlan& plan) {
    m_timeline = Timeline(plan);
    m_problem.clear();
    ++m_runNumber;
    forgetFuture();
}

void Worker::forgetFuture() {
    m_preview.forget();
    // The timer fires once the waiting commands are done, so stale requests cost nothing.
    if (m_previewing && !m_playTimer.isActive()) {
        m_previewTimer.start();
    } else {
        m_previewTimer.stop();
    }
}

void Worker::foresee() {
    if (m_preview.extend(m_timeline->head(), horizon(), workMillisecondsPerPreview)) {
        m_previewTimer.stop();
    }
}

void Worker::attempt(const std::function<void()>& work) {
    if (!m_timeline) {
        return;
    }
    try {
        if (const std::optional<double> wanted = std::exchange(m_wantedTime, std::nullopt)) {
            goTowards(*wanted, workMillisecondsPerSeek);
        }
        work();
    } catch (const physics::Error& error) {
        m_problem = InputError({}, error).message();
    } catch (const std::exception& error) {
        m_problem = QString::fromUtf8(error.what());
    }
    if (m_timeline->ended()) {
        m_playTimer.stop();
    }
    try {
        publish();
    } catch (const physics::Error& error) {
        unload();
        emit failed(m_planNumber, InputError(m_plan.file, error).message());
    }
}

void Worker::publish() {
    // A change and the start of its preview are shown together, or the pale curves would flicker.
    m_unpublished = m_awaitingAcknowledgement || (m_previewTimer.isActive() && !m_preview.samples());
    if (m_unpublished) {
        return;
    }
    Snapshot snapshot;
    snapshot.plan = m_planNumber;
    snapshot.run = m_runNumber;
    snapshot.commandsDone = m_commandsDone;
    snapshot.future = m_preview.samples();
    snapshot.playing = m_playTimer.isActive();
    snapshot.problem = m_problem;
    m_timeline->report(snapshot);
    m_awaitingAcknowledgement = true;
    emit snapshotReady(snapshot);
}

} // namespace windfall::app
