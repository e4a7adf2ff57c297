#pragma once

#include "tests/ui/User.h"

class QAbstractButton;

namespace windfall::ui {
class QuantityControl;
}

namespace windfall::tests {

/// Has no pointer. It may look at anything, but all that it does is a key sent to the window, which Qt gives
/// to whatever has the focus. It throws when the keys do not get it where it wants.
class Typist {
public:
    explicit Typist(User& user) : m_user(user) {}

    [[nodiscard]] User& user() const { return m_user; }
    /// Throws unless a control that is on show has it.
    [[nodiscard]] QWidget& focused() const;

    /// Without waiting for the worker.
    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// A negative count taps `back`.
    void tapTimes(long count, Qt::Key on, Qt::Key back) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const { m_user.press(key, modifiers); }
    /// In the place of what the field holds.
    void write(const QString& text) const;

    /// By Tab or Shift+Tab, and within a group of buttons by the arrow keys.
    void goTo(QWidget& target) const;
    void push(QAbstractButton& button) const;
    void push(const QString& button) const;
    /// Opens a button's menu, and goes down to an entry.
    void pick(const QString& button, const QString& entry) const;
    void set(ui::QuantityControl& control, double value) const;

    /// Leaves the control that has the focus and comes back. Gives the number of its pixels that changed
    /// plainly.
    [[nodiscard]] int pixelsOfFocus() const;

private:
    User& m_user;
};

/// The fewest changed pixels that count as a visible focus: a ring of 1 px round a small button.
inline constexpr int leastFocusPixels = 40;

int pixelsThatDiffer(const QImage& first, const QImage& second);
/// For messages.
QString nameOf(const QWidget& widget);

} // namespace windfall::tests
