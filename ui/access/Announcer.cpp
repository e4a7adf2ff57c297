#include "ui/access/Announcer.h"

#include <QAccessible>

namespace windfall::ui {

void announce(QWidget& source, const QString& words) {
    if (words.isEmpty()) {
        return;
    }
    auto* announcer = source.window()->findChild<Announcer*>(QString(), Qt::FindDirectChildrenOnly);
    if (announcer == nullptr) {
        announcer = new Announcer(*source.window());
    }
    announcer->add(&source, words);
}

Announcer::Announcer(QWidget& window) : QWidget(&window) {
    // After the focus has moved, which cuts speech short, and after a key has stopped repeating.
    constexpr int delayMilliseconds = 150;
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(0, 0, 1, 1);
    show();
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Announcer::speak);
}

void Announcer::add(const QObject* source, const QString& words) {
    std::erase_if(m_waiting, [source](const auto& entry) { return entry.first == source; });
    m_waiting.emplace_back(source, words);
    m_timer.start();
}

void Announcer::speak() {
    QStringList lines;
    for (const auto& entry : std::exchange(m_waiting, {})) {
        lines << entry.second;
    }
    // Each has a widget of its own, since a busy reader may ask for its words only after the next has come.
    constexpr qsizetype mostKept = 4;
    if (children().size() >= mostKept) {
        delete children().constFirst();
    }
    auto* notification = new QWidget(this);
    notification->resize(size());
    notification->setAccessibleName(lines.join(u'\n'));
    // AT-SPI learns of it by its being shown, and other systems by an alert.
    notification->show();
    QAccessibleEvent alert(notification, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace windfall::ui
