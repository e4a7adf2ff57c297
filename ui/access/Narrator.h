#pragma once

#include <QAccessible>
#include <QObject>
#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace windfall::ui {

/// Tells screen readers of what changes by itself, at a pace that they can speak. It sleeps while there is
/// none.
class Narrator : public QObject, private QAccessible::ActivationObserver {
    Q_OBJECT

public:
    explicit Narrator(QObject* parent);
    ~Narrator() override;

private:
    void accessibilityActiveChanged(bool active) override;
    void lookRound();
    [[nodiscard]] bool isDue(const QWidget& widget) const;
    void followFocus();

    QTimer m_timer;
    int m_rounds = 0;
    QPointer<QWidget> m_focused; ///< in the last round
    QString m_focusedWords;
};

} // namespace windfall::ui
