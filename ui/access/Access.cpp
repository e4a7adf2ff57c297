#include "ui/access/Access.h"

#include "ui/access/Caption.h"
#include "ui/access/FocusRing.h"
#include "ui/access/Narrator.h"
#include "ui/access/Roles.h"
#include "ui/access/ScreenVoice.h"
#include "ui/access/TabOrder.h"
#include "ui/lab/Lab.h"
#include "ui/lessons/LessonScreen.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QLayout>

namespace windfall::ui {
namespace {

/// To its first control below the header, if a screen has kept the focus for itself.
void passFocusIntoBody(QWidget& screen) {
    if (QApplication::focusWidget() != &screen) {
        return;
    }
    const QWidget* header = screen.layout()->itemAt(0)->widget();
    for (QWidget* widget : inReadingOrder(screen)) {
        if (isTabStop(widget) && !header->isAncestorOf(widget)) {
            widget->setFocus(Qt::OtherFocusReason);
            return;
        }
    }
}

/// Meets each widget as it first appears and as it takes the focus, and notes whether the keys or the pointer
/// were used last.
class Usher : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::Polish) {
            meet(watched);
        } else if (type == QEvent::FocusIn && watched == QApplication::focusWidget()) {
            lendFocusRing(*QApplication::focusWidget());
            seatFocus();
        } else if (type == QEvent::Show) {
            // A screen's controls may come some time after it has taken the focus.
            seatFocus();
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
                const auto* area = qobject_cast<QAbstractScrollArea*>(focused);
                (area != nullptr ? area->viewport() : focused)->update();
            }
        }
    }

    static void seatFocus() {
        QWidget* focused = QApplication::focusWidget();
        // A lesson places the focus itself, once its step has opened.
        if (qobject_cast<Screen*>(focused) != nullptr && qobject_cast<LessonScreen*>(focused) == nullptr) {
            QTimer::singleShot(0, focused, [focused] { passFocusIntoBody(*focused); });
        }
    }

    static void meet(QObject* object) {
        if (auto* screen = qobject_cast<Screen*>(object)) {
            giveVoiceTo(*screen);
        } else if (auto* lab = qobject_cast<Lab*>(object)) {
            new Caption(*lab);
        } else if (auto* choice = qobject_cast<QComboBox*>(object);
                   choice != nullptr && choice->accessibleDescription().isEmpty()) {
            // On Linux, Qt gives what is chosen in the place of the name.
            choice->setAccessibleDescription(choice->accessibleName());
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
