#include "app/worker/Player.h"

#include "app/worker/Worker.h"

namespace windfall::app {

Player::Player(QObject* parent) : QObject(parent), m_worker(new Worker) {
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);

    connect(this, &Player::loadRequested, m_worker, &Worker::load);
    connect(this, &Player::unloadRequested, m_worker, &Worker::unload);
    connect(this, &Player::playRequested, m_worker, &Worker::play);
    connect(this, &Player::pauseRequested, m_worker, &Worker::pause);
    connect(this, &Player::stepRequested, m_worker, &Worker::step);
    connect(this, &Player::seekRequested, m_worker, &Worker::seek);
    connect(this, &Player::jumpRequested, m_worker, &Worker::jump);
    connect(this, &Player::previewRequested, m_worker, &Worker::setPreviewing);
    connect(this, &Player::restartRequested, m_worker, &Worker::restart);
    connect(this, &Player::settingsRequested, m_worker, &Worker::restartWith);
    connect(this, &Player::speedRequested, m_worker, &Worker::setSpeed);
    connect(this, &Player::commandIssued, m_worker, &Worker::apply);
    connect(this, &Player::recordRequested, m_worker, &Worker::record);
    connect(this, &Player::snapshotShown, m_worker, &Worker::acknowledge);

    const auto ifCurrent = [this](auto signal) {
        return [this, signal](int plan, const auto& news) {
            if (plan == m_plan) {
                emit(this->*signal)(news);
            }
        };
    };
    connect(m_worker, &Worker::loaded, this, ifCurrent(&Player::loaded));
    connect(m_worker, &Worker::judged, this, ifCurrent(&Player::judged));
    connect(m_worker, &Worker::failed, this, ifCurrent(&Player::failed));
    connect(m_worker, &Worker::snapshotReady, this, [this](const Snapshot& snapshot) {
        if (snapshot.plan == m_plan) {
            emit advanced(snapshot);
        }
        emit snapshotShown();
    });

    m_thread.setObjectName(QStringLiteral("physics"));
    m_thread.start();
}

Player::~Player() {
    m_thread.requestInterruption();
    m_thread.quit();
    m_thread.wait();
}

void Player::load(const RunPlan& plan) {
    emit loadRequested(++m_plan, plan);
}

void Player::unload() {
    ++m_plan;
    ++m_unloads;
    emit unloadRequested();
}

void Player::apply(const Command& command) {
    ++m_commandsSent;
    emit commandIssued(command);
}

void Player::enqueue(const std::function<Continuation()>& job) {
    QMetaObject::invokeMethod(m_worker, [this, job, unloads = m_unloads] {
        Continuation next;
        try {
            next = job();
        } catch (const std::exception& error) {
            next = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, next, unloads] {
            if (unloads == m_unloads) {
                next();
            }
        });
    });
}

} // namespace windfall::app
