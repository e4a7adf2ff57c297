#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace windfall::app {

/// Work on a thread of its own, so that neither the window nor the playing run waits for it. Only the latest
/// is heard from. The destructor cancels it, and waits until it has noticed.
class Job : public QObject {
    Q_OBJECT

public:
    /// The work's line to the thread that started it.
    class Line {
    public:
        [[nodiscard]] bool isCancelled() const { return *m_cancelled; }
        /// Calls `news` on that thread, unless the work has been cancelled by then.
        void tell(const std::function<void()>& news) const;

    private:
        friend Job;
        explicit Line(Job& job) : m_job(&job), m_cancelled(job.m_cancelled) {}

        Job* m_job;
        std::shared_ptr<std::atomic<bool>> m_cancelled;
    };

    Job();
    ~Job() override;

    void start(const std::function<void(const Line&)>& work);
    void cancel();

signals:
    /// The work threw an error.
    void failed(const QString& message);

private:
    std::shared_ptr<std::atomic<bool>> m_cancelled = std::make_shared<std::atomic<bool>>(false);
    QThreadPool m_pool;
};

} // namespace windfall::app
