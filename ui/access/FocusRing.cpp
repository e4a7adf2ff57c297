#include "ui/access/FocusRing.h"

#include "ui/theme/Theme.h"

#include <QEvent>
#include <QPainter>
#include <QWidget>

#include <algorithm>
#include <array>

namespace windfall::ui {
namespace {

void paintRingOn(QWidget& surface, const QWidget& owner) {
    constexpr double radius = 6;
    if (owner.hasFocus() && owner.window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        QPainter painter(&surface);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::current().colour(Ink::Accent), 2));
        painter.drawRoundedRect(surface.rect().adjusted(1, 1, -1, -1), radius, radius);
    }
}

/// Lies over its parent until that loses the focus. A border in the style sheet would move the contents.
class LentRing : public QWidget {
public:
    explicit LentRing(QWidget& owner) : QWidget(&owner) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(owner.size());
        owner.installEventFilter(this);
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            resize(parentWidget()->size());
        } else if (event->type() == QEvent::FocusOut) {
            hide();
            deleteLater();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override { paintRingOn(*this, *parentWidget()); }
};

} // namespace

void paintFocusRing(QWidget& widget) {
    paintRingOn(widget, widget);
}

void lendFocusRing(QWidget& widget) {
    constexpr std::array faint{
        "QAbstractSpinBox",       "QCheckBox", "QComboBox", "QListView", "QScrollArea", "QTextBrowser",
        "windfall::ui::Workbench"};
    if (std::ranges::any_of(faint, [&widget](const char* name) { return widget.inherits(name); })) {
        new LentRing(widget);
    }
}

} // namespace windfall::ui
