#include "tests/monkey/Gestures.h"

#include <QApplication>
#include <QMenu>
#include <QPointer>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QTest>
#include <QWindow>

namespace windfall::tests {
namespace {

template <typename List>
auto pick(const List& list, QRandomGenerator& random) {
    return list[random.bounded(static_cast<int>(list.size()))];
}

QString nameOf(const QWidget& widget) {
    return QString::fromLatin1(widget.metaObject()->className()).section(u':', -1) + u' ' +
           widget.objectName() + u' ' + widget.property("text").toString().left(30);
}

void collectVisible(QWidget& widget, QWidgetList& all) {
    all << &widget;
    for (QObject* child : widget.children()) {
        if (auto* part = qobject_cast<QWidget*>(child);
            part != nullptr && part->isVisible() && !part->isWindow()) {
            collectVisible(*part, all);
        }
    }
}

QWidget* blockingWindow() {
    QWidget* popup = QApplication::activePopupWidget();
    return popup != nullptr ? popup : QApplication::activeModalWidget();
}

/// Mostly a control, or else something by its size, such as the stage or a graph.
QWidget& pickTarget(const QWidgetList& widgets, QRandomGenerator& random) {
    QWidget* widget = pick(widgets, random);
    if (random.bounded(3) == 0) {
        const QWidget* window = widget->window();
        QWidget* under = window->childAt(random.bounded(window->width()), random.bounded(window->height()));
        return under != nullptr ? *under : *widget;
    }
    const auto isControl = [](const QWidget* each) {
        return each->isEnabled() && (each->focusPolicy() != Qt::NoFocus || each->inherits("QAbstractButton"));
    };
    for (int tries = 0; tries < 30 && !isControl(widget); ++tries) {
        widget = pick(widgets, random);
    }
    for (QWidget* above = widget->parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            area->ensureWidgetVisible(widget, 0, 0);
        }
    }
    return *widget;
}

/// In its window.
QPointF pickPoint(const QWidget& widget, QRandomGenerator& random) {
    const QPointF point(random.generateDouble() * widget.width(), random.generateDouble() * widget.height());
    return widget.mapTo(widget.window(), point);
}

/// Adds events to a gesture. QTest's own functions would run the event loop, and so the monkey, within them.
class Hand {
public:
    Hand(Gesture& gesture, const QWidget& widget)
        : m_gesture(gesture), m_window(widget.window()->windowHandle()) {}

    void mouse(QEvent::Type type, QPointF point, Qt::MouseButton button,
               Qt::KeyboardModifiers modifiers = {}) {
        m_held = type == QEvent::MouseMove          ? m_held
                 : type == QEvent::MouseButtonPress ? button
                                                    : Qt::NoButton;
        add([=, held = m_held](QWindow& window) {
            qt_handleMouseEvent(&window, point, window.mapToGlobal(point), held, button, type, modifiers,
                                ++QTest::lastMouseTimestamp);
        });
    }

    void key(QKeyCombination keys, const QString& text) {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            add([=](QWindow& window) {
                qt_handleKeyEvent(&window, type, keys.key(), keys.keyboardModifiers(), text);
            });
        }
    }

    void wheel(QPointF point, int eighths, Qt::KeyboardModifiers modifiers) {
        add([=](QWindow& window) {
            QWheelEvent event(point, window.mapToGlobal(point), {}, {0, eighths}, {}, modifiers,
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(&window, &event);
        });
    }

private:
    /// If the window has gone, the rest goes to the active one, so that no button stays down.
    void add(const std::function<void(QWindow&)>& send) {
        m_gesture.events.emplace_back([send, window = m_window] {
            if (QWindow* target = window != nullptr ? window.data() : QApplication::focusWindow()) {
                send(*target);
            }
        });
    }

    Gesture& m_gesture;
    QPointer<QWindow> m_window;
    Qt::MouseButton m_held = Qt::NoButton;
};

void pressKey(Hand& hand, QString& detail, QRandomGenerator& random) {
    static const QStringList common =
        QStringLiteral("Tab Tab Shift+Tab Return Return Space Space Left Right Up Down "
                       "Shift+Left Shift+Up Ctrl+Right Home End Del Backspace Ctrl+Z")
            .split(u' ');
    static const QStringList rare = QStringLiteral("Esc PgUp PgDown PgDown F1 F2 F3 F5 F11 Menu Shift+F10 + "
                                                   "- , . Ctrl+Y Ctrl+Shift+Z Ctrl+= Ctrl+- Ctrl+0")
                                        .split(u' ');
    const QString letter(QChar(u'A' + random.bounded(26)));
    const QString other = random.bounded(2) == 0 ? "Ctrl+" + letter : QString::number(random.bounded(10));
    const QStringList choices{
        pick(common, random), pick(common, random), pick(common, random), pick(rare, random), letter, other};
    const QString name = pick(choices, random);
    detail += " [" + name + ']';
    hand.key(QKeySequence(name)[0], name.size() == 1 ? name.toLower() : name == u"Space" ? " " : "");
}

Gesture typeText(const QWidget& field, QRandomGenerator& random) {
    static const QStringList texts{"0",        "1",
                                   "2.5",      "-3",
                                   "9,8 m/s²", "40",
                                   "1e9",      "1e-9",
                                   "nan",      "1e308",
                                   "1/0",      "t",
                                   "ball.y",   "sin(t)*20",
                                   "Ada",      "<b>&x</b>",
                                   "{v}",      "$a^",
                                   "אבג 🍎",   "%1 %2 ",
                                   " ",        "it speeds up as it falls"};
    const QString text = pick(texts, random);
    Gesture gesture{"text", nameOf(field) + " [" + text + ']'};
    Hand hand(gesture, field);
    if (random.bounded(4) > 0) {
        hand.key(Qt::CTRL | Qt::Key_A, {});
    }
    hand.key(Qt::Key_unknown, text);
    hand.key(random.bounded(4) > 0 ? Qt::Key_Return : Qt::Key_Tab, {});
    return gesture;
}

Qt::KeyboardModifiers pickModifiers(QRandomGenerator& random) {
    static const QList<Qt::KeyboardModifier> keys{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
    return random.bounded(8) == 0 ? pick(keys, random) : Qt::NoModifier;
}

Gesture usePointer(const QWidget& target, QRandomGenerator& random) {
    const QPointF from = pickPoint(target, random);
    const bool isForClicks = target.inherits("QAbstractButton") || target.inherits("QMenu");
    const int way = random.bounded(isForClicks ? 100 : 12);
    Gesture gesture{way == 0 ? "wheel" : way < 6 ? "drag" : "click", nameOf(target)};
    if (const auto* menu = qobject_cast<const QMenu*>(&target);
        menu != nullptr && menu->actionAt(from.toPoint())) {
        gesture.detail += menu->actionAt(from.toPoint())->text();
    }
    Hand hand(gesture, target);
    const Qt::KeyboardModifiers modifiers = pickModifiers(random);
    const Qt::MouseButton button =
        random.bounded(15) > 0 ? Qt::LeftButton : pick(QList{Qt::RightButton, Qt::MiddleButton}, random);
    // Long enough ago not to make a double click.
    QTest::lastMouseTimestamp += 1000;
    hand.mouse(QEvent::MouseMove, from, Qt::NoButton);
    if (gesture.kind == u"wheel") {
        hand.wheel(from, 120 * random.bounded(-5, 6), modifiers);
        return gesture;
    }
    QPointF to = from;
    hand.mouse(QEvent::MouseButtonPress, from, button, modifiers);
    for (int moves = gesture.kind == u"drag" ? random.bounded(1, 5) : 0; moves > 0; --moves) {
        to = random.bounded(8) > 0 ? pickPoint(target, random) : pickPoint(*target.window(), random) * 1.2;
        hand.mouse(QEvent::MouseMove, to, Qt::NoButton, modifiers);
        if (random.bounded(20) == 0) {
            pressKey(hand, gesture.detail, random);
        }
    }
    hand.mouse(QEvent::MouseButtonRelease, to, button, modifiers);
    if (gesture.kind == u"click" && random.bounded(12) == 0) {
        gesture.detail += " twice";
        hand.mouse(QEvent::MouseButtonPress, to, button, modifiers);
        hand.mouse(QEvent::MouseButtonRelease, to, button, modifiers);
    }
    return gesture;
}

} // namespace

QWidgetList widgetsWithinReach() {
    QWidgetList all;
    if (QWidget* blocking = blockingWindow()) {
        collectVisible(*blocking, all);
        return all;
    }
    for (const QWindow* window : QApplication::topLevelWindows()) {
        QWidget* widget = window->isVisible() ? QWidget::find(window->winId()) : nullptr;
        if (widget != nullptr && widget->windowType() != Qt::ToolTip) {
            collectVisible(*widget, all);
        }
    }
    return all;
}

Gesture randomGesture(const QWidgetList& widgets, QRandomGenerator& random) {
    const QWidget* focused =
        widgets.contains(QApplication::focusWidget()) ? QApplication::focusWidget() : widgets.first();
    const bool takesText = focused->testAttribute(Qt::WA_InputMethodEnabled);
    if (takesText && random.bounded(2) == 0) {
        return typeText(*focused, random);
    }
    if (random.bounded(3) > 0) {
        const QWidget& target = pickTarget(widgets, random);
        if (blockingWindow() == nullptr && !target.isActiveWindow()) {
            target.window()->activateWindow();
        }
        return usePointer(target, random);
    }
    Gesture gesture{"key", nameOf(*focused)};
    Hand hand(gesture, *focused);
    pressKey(hand, gesture.detail, random);
    return gesture;
}

} // namespace windfall::tests
