#include "tests/ui/editor/Maker.h"

#include "app/editor/DraftFile.h"
#include "app/stage/Figures.h"
#include "ui/editor/Runner.h"
#include "ui/editor/SandboxScreen.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace windfall::tests {

/// An event that is passed on to a parent is not a new press.
bool Maker::Counter::eventFilter(QObject* watched, QEvent* event) {
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (isPress && widget != nullptr &&
        widget->childAt(static_cast<QMouseEvent*>(event)->position().toPoint()) == nullptr) {
        ++presses;
    }
    return false;
}

Maker::Maker(QSize size) : User(size) {
    qApp->installEventFilter(&m_counter);
    click("sandbox");
    catchUp();
}

void Maker::catchUp() {
    settle();
    const ui::Runner& runner = get<ui::SandboxScreen>().runner();
    waitUntil([&] { return runner.isCurrent() || runner.hasFailed(); });
    settle();
}

void Maker::pick(const QString& tool) {
    if (find("tool " + tool) == nullptr) {
        click("moreThings");
    }
    click("tool " + tool);
}

QPoint Maker::inWindow(physics::Vec2 point) const {
    const QPoint onStage = picture().camera.toScreen(point).toPoint();
    const auto& stage = get<ui::StageView>();
    if (!stage.rect().contains(onStage)) {
        throw std::runtime_error("That place is not in view.");
    }
    return stage.mapTo(stage.window(), onStage);
}

void Maker::clickAt(physics::Vec2 point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseMove(window().windowHandle(), inWindow(point));
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, modifiers, inWindow(point));
    document().isInGesture() ? settle() : catchUp();
}

void Maker::dragAt(physics::Vec2 from, physics::Vec2 to, bool letGo) {
    QWindow* handle = window().windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, {}, inWindow(from));
    for (const double share : {0.4, 1.0}) {
        QTest::mouseMove(handle, inWindow(from + share * (to - from)));
        settle();
    }
    if (letGo) {
        QTest::mouseRelease(handle, Qt::LeftButton, {}, inWindow(to));
        document().isInGesture() ? settle() : catchUp();
    }
}

void Maker::keys(std::initializer_list<QKeyCombination> keys) {
    for (const QKeyCombination key : keys) {
        press(key.key(), key.keyboardModifiers());
    }
    document().isInGesture() ? settle() : catchUp();
}

void Maker::fill(const QString& field, const QString& text) {
    get<QLineEdit>("field " + field).setFocus();
    type(text);
    catchUp();
}

void Maker::goTo(double time) {
    catchUp();
    slide("timeline", time);
    waitUntil([&] { return std::abs(experiment().time() - time) < 1e-9; });
}

double Maker::reading(const QString& name) {
    catchUp();
    return app::readFigure(text("reading " + name).section(u' ', 0, 0), {}).value();
}

ui::Document& Maker::document() const {
    return get<ui::SandboxScreen>().document();
}

QByteArray Maker::scene() const {
    return QByteArray::fromStdString(app::textOf(document().draft()));
}

} // namespace windfall::tests
