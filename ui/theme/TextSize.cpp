#include "ui/theme/TextSize.h"

#include <QApplication>
#include <QScreen>
#include <QWidget>
#include <QWindow>

// Qt's public way to magnify, QT_SCALE_FACTOR, is read only as the program starts.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include <QtGui/private/qhighdpiscaling_p.h>
#include <QtGui/qpa/qplatformwindow.h>
#include <QtGui/qpa/qwindowsysteminterface.h>
#pragma GCC diagnostic pop

namespace windfall::ui {
namespace {

constexpr const char* sizeProperty = "windfallTextSize";

/// The factor that the system gives a screen, noted before the first change to it.
double ownFactorOf(QScreen* screen) {
    const QByteArray key = "windfallFactorOf" + screen->name().toUtf8();
    if (!qApp->property(key).isValid()) {
        const double ofAllScreens = QHighDpiScaling::factor(static_cast<QScreen*>(nullptr));
        qApp->setProperty(key, QHighDpiScaling::factor(screen) / ofAllScreens);
    }
    return qApp->property(key).toDouble();
}

void magnify(QScreen* screen) {
    QHighDpiScaling::setScreenFactor(screen, ownFactorOf(screen) * textSize() / 100);
}

/// The same pixels on the screen are now another number of the window's own.
void measureAgain(QWidget& widget) {
    using System = QWindowSystemInterface;
    QWindow* window = widget.windowHandle();
    if (!widget.isVisible() || window == nullptr || window->handle() == nullptr) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    System::handleWindowDevicePixelRatioChanged<System::SynchronousDelivery>(window);
#endif
    window->handle()->propagateSizeHints();
    System::handleGeometryChange<System::SynchronousDelivery>(window, window->handle()->geometry());
    widget.update();
}

} // namespace

int textSize() {
    const QVariant size = qApp->property(sizeProperty);
    return size.isValid() ? size.toInt() : textSizes.front();
}

void setTextSize(int percent) {
    if (percent == textSize()) {
        return;
    }
    if (!qApp->property(sizeProperty).isValid()) {
        QObject::connect(qApp, &QGuiApplication::screenAdded, qApp, magnify);
    }
    qApp->setProperty(sizeProperty, percent);
    for (QScreen* screen : QGuiApplication::screens()) {
        magnify(screen);
    }
    for (QWidget* window : QApplication::topLevelWidgets()) {
        measureAgain(*window);
    }
}

} // namespace windfall::ui
