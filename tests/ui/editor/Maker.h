#pragma once

#include "tests/ui/User.h"

namespace windfall::ui {
class Document;
}

namespace windfall::tests {

/// A user in the sandbox, who starts from Home with a new scene. Places on the stage are given in metres, and
/// are hit only to the nearest pixel.
class Maker : public User {
public:
    explicit Maker(QSize size = {1366, 768});

    /// Every press of a mouse button so far, anywhere in the window.
    [[nodiscard]] int clicks() const { return m_counter.presses; }

    void pick(const QString& tool);
    void clickAt(physics::Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void dragAt(physics::Vec2 from, physics::Vec2 to, bool letGo = true);
    void keys(std::initializer_list<QKeyCombination> keys);
    /// Types into a field of the inspector.
    void fill(const QString& field, const QString& text);
    /// Waits until the scene as it stands has opened, or has been found unable to run.
    void catchUp();
    void goTo(double time);

    /// The number that the inspector shows for a reading.
    [[nodiscard]] double reading(const QString& name);
    [[nodiscard]] ui::Document& document() const;
    /// As it would be saved.
    [[nodiscard]] QByteArray scene() const;

private:
    struct Counter : QObject {
        int presses = 0;
        bool eventFilter(QObject* watched, QEvent* event) override;
    };

    [[nodiscard]] QPoint inWindow(physics::Vec2 point) const;

    Counter m_counter;
};

} // namespace windfall::tests
