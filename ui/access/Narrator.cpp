#include "ui/access/Narrator.h"

#include "ui/access/Announcer.h"
#include "ui/access/Descriptions.h"
#include "ui/access/Enclosing.h"
#include "ui/lab/Lab.h"
#include "ui/lessons/boards/SketchPad.h"

#include <QApplication>
#include <QLabel>

namespace windfall::ui {
namespace {

constexpr int roundMilliseconds = 400;
constexpr int roundsWhilePlaying = 5; ///< a sentence takes about two seconds to say

/// Whether these words differ from those that were last told of the widget.
bool isNews(QWidget& widget, const QString& words) {
    constexpr const char* told = "lastTold";
    const bool differs = widget.property(told).toString() != words;
    if (differs) {
        widget.setProperty(told, words);
    }
    return differs;
}

void tellOfView(QWidget& view) {
    if (isNews(view, liveDescription(view).join(u' '))) {
        QAccessibleEvent event(&view, QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&event);
    }
}

bool isLiveFigure(const QLabel& label) {
    // A figure is described by the name of its quantity.
    return label.property("look").toString() == u"clock" ||
           (!label.accessibleDescription().isEmpty() && label.focusPolicy() == Qt::NoFocus);
}

bool isNotice(const QLabel& label) {
    const QString look = label.property("look").toString();
    return look == u"warning" || look == u"objection" || label.objectName() == u"status";
}

} // namespace

Narrator::Narrator(QObject* parent) : QObject(parent) {
    m_timer.setInterval(roundMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Narrator::lookRound);
    QAccessible::installActivationObserver(this);
    Narrator::accessibilityActiveChanged(QAccessible::isActive());
}

Narrator::~Narrator() {
    QAccessible::removeActivationObserver(this);
}

void Narrator::accessibilityActiveChanged(bool active) {
    active ? m_timer.start() : m_timer.stop();
}

bool Narrator::isDue(const QWidget& widget) const {
    Lab* lab = enclosing<Lab>(widget);
    return widget.isVisible() && (m_rounds == 0 || lab == nullptr || !lab->experiment().snapshot().playing);
}

/// Qt 6.4's event for a new description does not carry the words, so Orca keeps silent unless they are
/// announced.
void Narrator::followFocus() {
    QWidget* focused = QApplication::focusWidget();
    if (focused == nullptr || (focused == m_focused && !isDue(*focused))) {
        return;
    }
    const QString words = hasLiveDescription(*focused) ? liveDescription(*focused).join(u' ')
                                                       : focused->accessibleDescription();
    const bool hasStayed = std::exchange(m_focused, focused) == focused;
    const bool hasChanged = std::exchange(m_focusedWords, words) != words;
    // While it is drawn on, a sketch tells only of its pen.
    const auto* pad = qobject_cast<SketchPad*>(focused);
    if (hasStayed && hasChanged && (pad == nullptr || pad->isSettled())) {
        announce(*focused, words);
    }
}

void Narrator::lookRound() {
    m_rounds = (m_rounds + 1) % roundsWhilePlaying;
    followFocus();
    for (QWidget* widget : QApplication::allWidgets()) {
        auto* label = qobject_cast<QLabel*>(widget);
        if (label == nullptr) {
            if (hasLiveDescription(*widget) && isDue(*widget)) {
                tellOfView(*widget);
            }
        } else if (isNotice(*label)) {
            if (const QString words = label->isVisible() ? label->text() : QString(); isNews(*label, words)) {
                announce(*label, words);
            }
        } else if (isLiveFigure(*label) && isDue(*label) && label->accessibleName() != label->text()) {
            // With a name of its own, a label no longer reports its text in every frame.
            label->setAccessibleName(label->text());
        }
    }
}

} // namespace windfall::ui
