#pragma once

#include <QWidget>

#include <functional>

namespace windfall::ui {

class Bench;
class Screen;

/// Sees that measurements are not lost outside the sandbox. It saves them in a scene file, and is itself the
/// bar that asks about them before the screen is left.
class MeasureKeeper : public QWidget {
    Q_OBJECT

public:
    using Action = std::function<void()>;

    MeasureKeeper(Bench& bench, Screen& screen);

    [[nodiscard]] bool hasUnsavedWork() const;
    /// Asks where, and calls `then` only once they are saved.
    void save(const Action& then = {});
    /// Calls `leave` when the user has saved them or given them up.
    void ask(const Action& leave);

signals:
    void saved(const QString& path);
    void failed(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void saveTo(const QString& path, const Action& then);
    Action dismiss();

    Bench& m_bench;
    Screen& m_screen;
    QString m_path;
    Action m_leave;
};

} // namespace windfall::ui
