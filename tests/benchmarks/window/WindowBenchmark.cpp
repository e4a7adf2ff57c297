// Measures the real window at 1920 × 1080. See docs/window-speed.md.

#include "tests/ui/User.h"
#include "ui/charts/Plot.h"
#include "ui/controls/ControlsPanel.h"
#include "ui/shell/Launch.h"

#include <QApplication>
#include <QChartView>
#include <QElapsedTimer>
#include <QLineSeries>
#include <QProcess>
#include <QStandardPaths>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace windfall;
using tests::User;

namespace {

constexpr std::size_t frames = 600;
constexpr const char* launchOption = "--launch";

/// It never comes to rest, and its three standard graphs have eight curves.
constexpr const char* swing = R"({"format": 1,
  "bodies": [{"id": "ground", "shape": "plane"}, {"id": "ball", "shape": "circle", "radius": 0.2, "x": 1.6, "y": 1.8}],
  "links": [{"id": "rod", "type": "rod", "a": [0, 3], "b": "ball"}],
  "stage": {"bodies": {"ball": {"art": "ball"}}, "props": [{"art": "tree", "x": 3.5, "height": 3}]}})";

double cpuMilliseconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) * 1e-6;
}

/// Returns the median.
double report(const char* what, std::vector<double> times) {
    std::ranges::sort(times);
    std::printf("%-48s median %6.2f ms, 99th percentile %6.2f ms, of %zu\n", what, times[times.size() / 2],
                times[times.size() * 99 / 100], times.size());
    return times[times.size() / 2];
}

/// The GUI thread's CPU time from each emission of a signal to the next.
template <typename Sender, typename Signal>
std::vector<double> costPerFrame(Sender* sender, Signal signal) {
    std::vector<double> costs;
    double last = cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID);
    QEventLoop loop;
    QObject::connect(sender, signal, &loop, [&] {
        const double now = cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID);
        costs.push_back(now - std::exchange(last, now));
        if (costs.size() == frames) {
            loop.quit();
        }
    });
    loop.exec();
    return costs;
}

/// Wall time until the experiment shows what `ask` asked for, and it is painted.
double latency(app::Experiment& experiment, const std::function<void()>& ask,
               const std::function<bool()>& arrived) {
    QEventLoop loop;
    QObject::connect(&experiment, &app::Experiment::changed, &loop, [&] {
        if (arrived()) {
            loop.quit();
        }
    });
    QElapsedTimer clock;
    clock.start();
    ask();
    loop.exec();
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    return static_cast<double>(clock.nsecsElapsed()) * 1e-6;
}

double measurePlaying(User& user, const char* what) {
    user.click("play");
    const double median = report(what, costPerFrame(&user.experiment(), &app::Experiment::changed));
    user.click("play");
    return median;
}

/// The same eight curves and nothing else: replace() of 600 points on an axis that moves every frame.
double measurePlainCharts(QSize size) {
    QWidget window;
    auto* column = new QVBoxLayout(&window);
    QTimer timer;
    double time = 0;
    for (const int curves : {2, 2, 4}) {
        auto* view = new QChartView;
        view->setRenderHint(QPainter::Antialiasing);
        view->setFixedSize(size);
        column->addWidget(view);
        for (int i = 0; i < curves; ++i) {
            auto* series = new QLineSeries;
            view->chart()->addSeries(series);
            series->setPen(QPen(Qt::darkBlue, ui::Curves::width));
            QObject::connect(&timer, &QTimer::timeout, series, [series, i, &time] {
                QList<QPointF> points;
                for (int k = 0; k < 600; ++k) {
                    points << QPointF(time + k * 0.01, std::sin(2.1 * (time + k * 0.01) + i));
                }
                series->replace(points);
            });
        }
        view->chart()->createDefaultAxes();
        view->chart()->axes(Qt::Vertical).first()->setRange(-1, 1);
        QObject::connect(&timer, &QTimer::timeout, view, [view, &time] {
            view->chart()->axes(Qt::Horizontal).first()->setRange(time, time + 6);
        });
    }
    QObject::connect(&timer, &QTimer::timeout, [&time] { time += 0.016; });
    window.show();
    timer.start(16);
    return report("Frame of plain Qt Charts, graphs alone", costPerFrame(&timer, &QTimer::timeout));
}

void measureSeeks(app::Experiment& experiment) {
    std::vector<double> times;
    for (int i = 1; i <= 100; ++i) {
        const double target = std::fmod(i * 1234.567, 3600);
        times.push_back(latency(
            experiment, [&] { experiment.player().seek(target); },
            [&] { return experiment.time() == target; }));
    }
    report("Seek within an hour, until painted", times);
}

void measurePreviews(User& user) {
    std::vector<double> times;
    const app::Course course = app::readCourse();
    for (const app::Lesson* lesson : course.lessons()) {
        user.openLesson(lesson->id);
        for (std::size_t i = 0; i < lesson->steps.size(); ++i) {
            const auto* panel = user.find<ui::ControlsPanel>();
            if (panel != nullptr && !panel->controls().empty() && panel->controls().front()->isSetting()) {
                app::Experiment& experiment = user.experiment();
                const QString name = panel->controls().front()->quantity();
                const double end = experiment.overview().frames.back().time;
                times.push_back(latency(
                    experiment,
                    [&] { experiment.apply(app::SetValue{name.toStdString(), experiment.reading(name)}); },
                    [&] {
                        return !experiment.future().empty() && experiment.future().back().time >= end - 1e-6;
                    }));
            }
            user.press(Qt::Key_PageDown);
        }
    }
    report("Slider to whole preview, over the lessons' steps", times);
}

void reportMemory(const char* when) {
    QFile status(QStringLiteral("/proc/self/status"));
    status.open(QIODevice::ReadOnly);
    const QString line =
        QString::fromLatin1(status.readAll()).section(QStringLiteral("VmRSS:"), 1).section(u'k', 0, 0);
    std::printf("Resident %s: %.0f MB\n", when, line.toDouble() / 1024);
}

void reportIdleCost() {
    QEventLoop loop;
    for (int pass = 0; pass < 2; ++pass) {
        const double before = cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
        QTimer::singleShot(1000, &loop, &QEventLoop::quit);
        loop.exec();
        if (pass == 1) {
            std::printf("CPU time in a paused second: %.2f ms\n",
                        cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - before);
        }
    }
}

/// Says when the first picture has gone to the screen, and then ends the program.
class FirstPaintWatch : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint && !std::exchange(m_seen, true)) {
            QTimer::singleShot(0, this, [] {
                std::puts("painted");
                std::fflush(stdout);
                QCoreApplication::exit();
            });
        }
        return false;
    }

private:
    bool m_seen = false;
};

/// What `windfall` does with no arguments.
int launchUntilPainted(char** argv) {
    qAddPreRoutine([] { qApp->installEventFilter(new FirstPaintWatch(qApp)); });
    QTextStream out(stdout);
    app::Console console{out, out};
    return ui::launch(1, argv, console);
}

/// From before a new process exists, so that loading the libraries counts.
void measureFirstPaint() {
    std::vector<double> times;
    for (int i = 0; i < 9; ++i) {
        QProcess child;
        QElapsedTimer clock;
        clock.start();
        child.start(QCoreApplication::applicationFilePath(), {launchOption});
        if (!child.waitForReadyRead() || !child.readAll().startsWith("painted")) {
            throw std::runtime_error("The window did not open.");
        }
        times.push_back(static_cast<double>(clock.nsecsElapsed()) * 1e-6);
        child.waitForFinished();
    }
    report("Process start to Home painted", times);
}

} // namespace

int main(int argc, char** argv) try {
    QStandardPaths::setTestModeEnabled(true);
    if (argc == 2 && qstrcmp(argv[1], launchOption) == 0) {
        return launchUntilPainted(argv);
    }
    const QApplication application(argc, argv);
    measureFirstPaint();

    User user({1920, 1080});
    user.openScene(swing);
    const double fresh = measurePlaying(user, "Frame of the whole window");
    reportMemory("while playing");
    reportIdleCost();
    while (user.experiment().time() < 3600) {
        user.experiment().player().seek(3600);
        user.settle();
    }
    const double late = measurePlaying(user, "Frame of the whole window, after an hour");
    reportMemory("after an hour");
    measureSeeks(user.experiment());
    const QSize graphSize = user.get<ui::Plot>().parentWidget()->size();
    measurePreviews(user);
    user.window().hide();
    const double plain = measurePlainCharts(graphSize);
    std::printf("The whole window over plain Qt Charts: %.2f, and %.2f after an hour\n", fresh / plain,
                late / plain);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
