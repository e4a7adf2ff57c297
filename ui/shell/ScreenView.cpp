#include "ui/shell/ScreenView.h"

#include "ui/shell/Screen.h"

#include <QApplication>
#include <QEvent>
#include <QPointer>

namespace windfall::ui {
namespace {

/// Below this, a screen's own lists would show next to nothing.
constexpr int leastScreenHeight = 560;

} // namespace

ScreenView::ScreenView() {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(400, 280);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        // Once a list that the widget is in has scrolled to it.
        QMetaObject::invokeMethod(
            this, [this, focused = QPointer(focused)] { follow(focused); }, Qt::QueuedConnection);
    });
}

void ScreenView::showScreen(Screen* screen) {
    if (QWidget* old = widget()) {
        old->hide();
        takeWidget()->setParent(window());
        old->deleteLater();
    }
    screen->arrangeFor(width());
    screen->resize(viewport()->size());
    setWidget(screen);
    screen->setAutoFillBackground(false);
    fitScreen();
}

void ScreenView::fitScreen() {
    auto* screen = qobject_cast<Screen*>(widget());
    if (screen == nullptr) {
        return;
    }
    const QSize least = screen->isPresenting() ? screen->minimumSizeHint()
                                               : screen->minimumSizeHint().expandedTo({0, leastScreenHeight});
    const QSize whole = maximumViewportSize();
    screen->resize(least.boundedTo(whole) == least ? whole : viewport()->size().expandedTo(least));
}

/// Only once Tab has been used: for a mouse, a screen that has just opened shows its top.
void ScreenView::follow(QWidget* focused) {
    if (focused != nullptr && widget() != nullptr && widget()->isAncestorOf(focused) &&
        window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        ensureWidgetVisible(focused, 8, 8);
    }
}

bool ScreenView::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        fitScreen();
    }
    return QScrollArea::event(event);
}

void ScreenView::resizeEvent(QResizeEvent* event) {
    if (auto* screen = qobject_cast<Screen*>(widget())) {
        screen->arrangeFor(width());
    }
    fitScreen();
    QScrollArea::resizeEvent(event);
}

} // namespace windfall::ui
