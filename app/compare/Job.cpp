#include "app/compare/Job.h"

#include "app/files/InputError.h"

namespace windfall::app {

void Job::Line::tell(const std::function<void()>& news) const {
    QMetaObject::invokeMethod(
        m_job,
        [news, cancelled = m_cancelled] {
            if (!*cancelled) {
                news();
            }
        },
        Qt::QueuedConnection);
}

Job::Job() {
    m_pool.setMaxThreadCount(1);
}

Job::~Job() {
    cancel();
    m_pool.waitForDone();
}

void Job::cancel() {
    *m_cancelled = true;
    m_pool.clear();
}

void Job::start(const std::function<void(const Line&)>& work) {
    cancel();
    m_cancelled = std::make_shared<std::atomic<bool>>(false);
    m_pool.start([this, work, line = Line(*this)] {
        const auto fail = [&](const QString& message) {
            line.tell([this, message] { emit failed(message); });
        };
        try {
            work(line);
        } catch (const physics::Error& error) {
            fail(InputError({}, error).message());
        } catch (const std::exception& error) {
            fail(QString::fromUtf8(error.what()));
        }
    });
}

} // namespace windfall::app
