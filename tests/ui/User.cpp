#include "tests/ui/User.h"

#include "ui/controls/Track.h"
#include "ui/lab/Lab.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>

#include <algorithm>

namespace windfall::tests {
namespace {

constexpr int patience = 60'000; ///< ms

} // namespace

User::User(QSize size, app::Course course) : m_size(size), m_course(std::move(course)) {
    QLocale::setDefault(QLocale(QLocale::English));
    relaunch();
}

void User::relaunch() {
    if (m_window) {
        m_window->close();
    }
    m_window.reset();
    m_window = std::make_unique<ui::MainWindow>(m_course, progressFile(), m_folder.filePath("settings.json"));
    m_window->showHome();
    m_window->resize(m_size);
    m_window->show();
    m_window->activateWindow();
    std::ignore = QTest::qWaitForWindowActive(m_window.get());
}

void User::openScene(const QByteArray& text) {
    QFile file(m_folder.filePath("scene.windfall"));
    file.open(QIODevice::WriteOnly);
    file.write(text);
    file.close();
    m_window->showScene(file.fileName());
    settle();
}

void User::openLesson(const QString& id) {
    m_window->showLesson(id);
    settle();
}

void User::waitUntil(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, patience)) {
        throw std::runtime_error("What the user waited for never came.");
    }
}

/// Each round trip to the worker lets it answer one thing more: a step, its scene, a snapshot, its successor.
void User::settle() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    for (int trip = 0; trip < 4 && find<ui::Lab>() != nullptr; ++trip) {
        QEventLoop loop;
        experiment().player().compute([] { return true; }, [&loop](bool) { loop.quit(); });
        loop.exec();
    }
    QCoreApplication::processEvents();
}

void User::click(const QString& name) {
    QTest::mouseClick(&get(name), Qt::LeftButton);
    settle();
}

void User::choose(const QString& button, const QStringList& entries) {
    QMenu* menu = get<QPushButton>(button).menu();
    for (const QString& words : entries) {
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, words, &QAction::text);
        if (found == actions.end()) {
            throw std::runtime_error("Not in the menu: " + words.toStdString());
        }
        menu = (*found)->menu();
        if (menu == nullptr) {
            (*found)->trigger();
            break;
        }
    }
    settle();
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
    settle();
}

void User::type(const QString& text) {
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), text);
    press(Qt::Key_Return);
}

void User::set(const QString& slider, const QString& value) {
    get(slider).findChild<QLineEdit*>()->setFocus();
    type(value);
    get("stage").setFocus();
}

void User::slide(const QString& slider, double value) {
    auto* track =
        find<ui::Track>(slider) != nullptr ? find<ui::Track>(slider) : get(slider).findChild<ui::Track*>();
    const QPointF point(track->xOf(value), 10);
    drag(*track, point, point);
}

/// At exact points, which QTest would round to whole pixels.
void User::drag(QWidget& widget, QPointF from, QPointF to) {
    const auto send = [&](QEvent::Type type, QPointF point) {
        QMouseEvent event(type, point, widget.mapToGlobal(point),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &event);
        settle();
    };
    send(QEvent::MouseButtonPress, from);
    if (from != to) {
        send(QEvent::MouseMove, to);
    }
    send(QEvent::MouseButtonRelease, to);
}

app::Experiment& User::experiment() const {
    return get<ui::Lab>().experiment();
}

const ui::Picture& User::picture() const {
    auto& stage = get<ui::StageView>();
    // The cases of a ranking open on threads of their own.
    const auto isDrawn = [&] {
        stage.viewport()->repaint();
        return stage.picture() != nullptr;
    };
    if (!QTest::qWaitFor(isDrawn, patience)) {
        throw std::runtime_error("The stage stayed empty.");
    }
    return *stage.picture();
}

QStringList User::stageText() const {
    const ui::Picture& drawn = picture();
    QStringList all = drawn.notices;
    for (const ui::Labels::Label& label : drawn.labels.labels()) {
        all << label.text;
    }
    return all;
}

QString User::text(const QString& name) const {
    return get(name).property("text").toString();
}

} // namespace windfall::tests
