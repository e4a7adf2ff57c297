#pragma once

#include <QTimer>
#include <QWidget>

#include <vector>

namespace windfall::ui {

/// Has a screen reader say something in a moment, wherever the focus is. It replaces anything from the same
/// `source` that has not been said yet.
void announce(QWidget& source, const QString& words);

/// Holds a window's unseen notifications. A screen reader speaks the name of each as it appears.
class Announcer : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget& window);

    void add(const QObject* source, const QString& words);

private:
    void speak();

    std::vector<std::pair<const QObject*, QString>> m_waiting;
    QTimer m_timer;
};

} // namespace windfall::ui
