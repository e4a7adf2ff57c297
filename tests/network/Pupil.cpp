// With QT_QPA_GENERIC_PLUGINS=pupil, Qt loads this into the program. It tries each step of the lesson that is
// open, and closes the window at the end.

#include <QApplication>
#include <QGenericPlugin>
#include <QLabel>
#include <QTest>
#include <QTimer>

#include <utility>

#include <sys/socket.h>
#include <unistd.h>

namespace {

class Pupil : public QTimer {
public:
    Pupil() {
        constexpr int milliseconds = 30;
        connect(this, &QTimer::timeout, this, &Pupil::act);
        start(milliseconds);
    }

private:
    void act() {
        QWidget* window = QApplication::activeWindow();
        if (window == nullptr) {
            return;
        }
        if (window->findChild<QLabel*>("outcome") != nullptr) {
            window->close();
            return;
        }
        const auto* phase = window->findChild<QLabel*>("phase");
        if (phase == nullptr || phase->text().isEmpty()) {
            return;
        }
        if (std::exchange(m_step, phase->text()) != phase->text()) {
            // Choose an option, ask for a hint, answer, let it run, and go on.
            m_keys = {Qt::Key_Down,  Qt::Key_F1,    Qt::Key_Return,
                      Qt::Key_Shift, Qt::Key_Shift, Qt::Key_PageDown};
        }
        if (!m_keys.isEmpty()) {
            QTest::keyClick(window->windowHandle(), m_keys.takeFirst());
        }
    }

    QString m_step;
    QList<Qt::Key> m_keys;
};

} // namespace

class PupilPlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "Pupil.json")

public:
    QObject* create(const QString& /*key*/, const QString& specification) override {
        if (specification == u"socket") {
            // To show that the trace would see one. It is never connected.
            close(socket(AF_INET, SOCK_STREAM, 0));
        }
        return new Pupil;
    }
};

#include "Pupil.moc"
