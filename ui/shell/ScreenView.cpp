#include "ui/shell/ScreenView.h"

#include "ui/lab/Lab.h"
#include "ui/shell/Screen.h"

#include <QApplication>
#include <QDialog>
#include <QEvent>
#include <QPointer>
#include <algorithm>

namespace windfall::ui {
namespace {

/// Below this, a screen's own lists would show next to nothing.
constexpr int leastScreenHeight = 560;

/// A file that opens in the background may replace a screen that is waiting in a dialog. Its code must return
/// first.
void discard(QWidget& screen) {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog != nullptr && screen.findChildren<QDialog*>().contains(dialog)) {
        QObject::connect(dialog, &QObject::destroyed, &screen, &QObject::deleteLater);
        dialog->reject();
    } else {
        screen.deleteLater();
    }
}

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
        discard(*old);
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
    const QSize whole = maximumViewportSize();
    QSize least = screen->minimumSizeHint();
    if (!screen->isPresenting()) {
        // In a low window, wrapped words get all the height that they ask for. A lab asks for too much.
        const bool isLow = whole.height() < leastScreenHeight && screen->findChild<Lab*>() == nullptr;
        const int asked = isLow ? screen->heightForWidth(std::max(least.width(), viewport()->width())) : 0;
        least = least.expandedTo({0, std::max(leastScreenHeight, asked)});
    }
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
