#include "ui/present/Lens.h"

#include <QCoreApplication>
#include <QGraphicsProxyWidget>
#include <QMouseEvent>
#include <QPushButton>
#include <QTimer>

#include <algorithm>
#include <cmath>
#include <memory>

namespace windfall::ui {
namespace {

QPushButton* menuButtonAt(const QGraphicsScene& scene, QPointF point) {
    for (QGraphicsItem* item : scene.items(point)) {
        if (const auto* proxy = qgraphicsitem_cast<QGraphicsProxyWidget*>(item)) {
            QWidget* under = proxy->widget()->childAt(proxy->mapFromScene(point).toPoint());
            auto* button = qobject_cast<QPushButton*>(under);
            return button != nullptr && button->isEnabled() && button->menu() != nullptr ? button : nullptr;
        }
    }
    return nullptr;
}

/// Left to itself, a scene repaints its views from within Qt's queue of posted events. If that takes longer
/// than a frame, the next frame is always waiting there, and keys and touches never get a turn. A timer gives
/// them one.
void repaintByTimer(QGraphicsView& view) {
    view.setViewportUpdateMode(QGraphicsView::NoViewportUpdate);
    auto* timer = new QTimer(&view);
    timer->setSingleShot(true);
    const auto stale = std::make_shared<QRegion>();
    QObject::connect(view.scene(), &QGraphicsScene::changed, timer,
                     [&view, timer, stale](const QList<QRectF>& boxes) {
                         for (const QRectF& box : boxes) {
                             *stale += view.mapFromScene(box).boundingRect().adjusted(-2, -2, 2, 2);
                         }
                         if (!timer->isActive()) {
                             timer->start();
                         }
                     });
    QObject::connect(timer, &QTimer::timeout, &view,
                     [&view, stale] { view.viewport()->repaint(std::exchange(*stale, {})); });
}

} // namespace

QSize layoutSizeFor(QSize screen) {
    constexpr double area = 960 * 540;
    constexpr QSizeF least(830, 520);
    const QSizeF size = screen.expandedTo({1, 1});
    const double scale = std::min({std::sqrt(size.width() * size.height() / area),
                                   size.width() / least.width(), size.height() / least.height()});
    return (size / scale).toSize();
}

Lens::Lens(QGraphicsScene& scene, QWidget* parent) : QGraphicsView(&scene, parent) {
    setAccessibleName(tr("What the class sees"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHint(QPainter::SmoothPixmapTransform);
    setMinimumSize(320, 200);
    repaintByTimer(*this);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(&scene, &QGraphicsScene::sceneRectChanged, this, &Lens::fit);
}

void Lens::fit() {
    const QSizeF whole = sceneRect().size().expandedTo({1, 1});
    const double scale = std::min(width() / whole.width(), height() / whole.height());
    setTransform(QTransform::fromScale(scale, scale));
}

bool Lens::viewportEvent(QEvent* event) {
    switch (event->type()) {
    // Qt turns a touch that is refused into the mouse events that every widget knows.
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        event->ignore();
        return false;
    // Tips would be too small to read.
    case QEvent::ToolTip:
        return true;
    default:
        return QGraphicsView::viewportEvent(event);
    }
}

void Lens::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    emit resized();
    fit();
}

void Lens::closeEvent(QCloseEvent* /*event*/) {
    emit closed();
}

void Lens::keyPressEvent(QKeyEvent* event) {
    QCoreApplication::sendEvent(scene(), event);
    if (!event->isAccepted()) {
        emit keyUnused(event);
    }
    event->accept();
}

/// Qt opens an embedded widget's menus in the scene's first view.
void Lens::becomeFirstView() {
    QGraphicsScene* shown = scene();
    while (shown->views().constFirst() != this) {
        QGraphicsView* other = shown->views().constFirst();
        other->setScene(nullptr);
        other->setScene(shown);
    }
}

void Lens::mousePressEvent(QMouseEvent* event) {
    becomeFirstView();
    // The press must not go through the scene. Its proxy would keep the button as the holder of the pointer,
    // and would crash if the button were deleted while the menu is open.
    if (QPushButton* button = menuButtonAt(*scene(), mapToScene(event->pos()));
        button != nullptr && event->button() == Qt::LeftButton) {
        button->showMenu();
    } else {
        QGraphicsView::mousePressEvent(event);
    }
}

} // namespace windfall::ui
