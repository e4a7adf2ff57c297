// Plays heavy scenes in the real window at 1920 × 1080, and counts the pictures. See docs/window-speed.md.

#include "tests/ui/User.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <QTimer>

#include <cstdio>
#include <ctime>

using namespace windfall;
using tests::User;

namespace {

constexpr int seconds = 8;

double cpuSeconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

class PaintCounter : public QObject {
public:
    int paints = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

/// Every `boxEvery`th is a box. They tumble into a heap between two walls.
QByteArray pourOf(int count, int boxEvery) {
    QString text = R"({"format": 1, "stage": {"view": {"left": -11, "right": 11, "bottom": 0, "top": 12}},
        "bodies": [{"shape": "plane"}, {"shape": "plane", "x": -10, "angle": -90}, {"shape": "plane", "x": 10, "angle": 90})";
    for (int body = 0; body < count; ++body) {
        const int row = body / 50;
        text += QStringLiteral(R"(, {"id": "b%1", "material": "wood", "x": %2, "y": %3, "shape": %4})")
                    .arg(body)
                    .arg(0.25 * (body % 50) - 6 + 0.04 * (row % 3))
                    .arg(1 + 0.25 * row)
                    .arg(body % boxEvery == 1 ? R"("box", "width": 0.2, "height": 0.15)"
                                              : R"("circle", "radius": 0.1)");
    }
    return (text + "]}").toUtf8();
}

void play(User& user, const char* what) {
    PaintCounter counter;
    user.get<ui::StageView>().viewport()->installEventFilter(&counter);
    user.click("play");
    counter.paints = 0;
    const double simulated = user.experiment().time();
    const double window = cpuSeconds(CLOCK_THREAD_CPUTIME_ID);
    const double all = cpuSeconds(CLOCK_PROCESS_CPUTIME_ID);
    QElapsedTimer clock;
    clock.start();
    QEventLoop loop;
    QTimer::singleShot(1000 * seconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
    const double elapsed = static_cast<double>(clock.nsecsElapsed()) * 1e-9;
    const double inWindow = cpuSeconds(CLOCK_THREAD_CPUTIME_ID) - window;
    const double inWorker = cpuSeconds(CLOCK_PROCESS_CPUTIME_ID) - all - inWindow;
    std::printf(
        "%-32s %4.1f frames a second at %.2f× speed; a frame costs %4.1f ms to draw and %4.1f ms to run\n",
        what, counter.paints / elapsed, (user.experiment().time() - simulated) / elapsed,
        1000 * inWindow / counter.paints, 1000 * inWorker / counter.paints);
    std::fflush(stdout);
}

void playPreset(User& user, const QString& playground, const QString& preset, const char* what) {
    user.relaunch();
    user.click("playground " + playground);
    user.choose("settings", {preset});
    play(user, what);
}

} // namespace

int main(int argc, char** argv) try {
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
    User user({1920, 1080});
    user.openScene(pourOf(2, 1));
    play(user, "2 balls, as a baseline");
    user.openScene(pourOf(2000, 1));
    play(user, "2,000 balls");
    user.openScene(pourOf(2000, 1));
    user.click("editScene");
    user.waitUntil([&] { return user.find("solver") != nullptr && user.text("solver") == u"Fast solver"; });
    play(user, "2,000 balls in the sandbox");
    user.relaunch();
    user.openScene(pourOf(2000, 2));
    play(user, "1,000 balls and 1,000 boxes");
    playPreset(user, "cloth", "Fine weave", "A 100×100 cloth in a breeze");
    playPreset(user, "ragdolls", "Fifty ragdolls", "50 ragdolls");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
