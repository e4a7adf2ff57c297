#include "ui/access/Access.h"

#include "ui/access/Caption.h"
#include "ui/access/Narrator.h"
#include "ui/access/Roles.h"
#include "ui/access/ScreenVoice.h"
#include "ui/lab/Lab.h"
#include "ui/shell/Screen.h"

#include <QApplication>

namespace windfall::ui {
namespace {

/// Meets each screen and lab as it first appears, and notes whether the keys or the pointer were used last.
class Usher : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::Polish) {
            meet(watched);
        } else if ((type == QEvent::KeyPress || type == QEvent::ShortcutOverride ||
                    type == QEvent::MouseButtonPress) &&
                   watched->isWidgetType()) {
            noteDevice(*static_cast<QWidget*>(watched)->window(), type != QEvent::MouseButtonPress);
        }
        return false;
    }

private:
    /// Qt sets the attribute only for Tab, and never clears it.
    static void noteDevice(QWidget& window, bool isKeyboard) {
        if (window.testAttribute(Qt::WA_KeyboardFocusChange) != isKeyboard) {
            window.setAttribute(Qt::WA_KeyboardFocusChange, isKeyboard);
            if (QWidget* focused = window.focusWidget()) {
                focused->update();
            }
        }
    }

    static void meet(QObject* object) {
        if (auto* screen = qobject_cast<Screen*>(object)) {
            giveVoiceTo(*screen);
        } else if (auto* lab = qobject_cast<Lab*>(object)) {
            new Caption(*lab);
        }
    }
};

} // namespace

void enableAccess() {
    if (qApp->findChild<Narrator*>(QString(), Qt::FindDirectChildrenOnly) == nullptr) {
        installRoles();
        new Narrator(qApp);
        qApp->installEventFilter(new Usher(qApp));
    }
}

} // namespace windfall::ui
