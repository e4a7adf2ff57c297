#pragma once

#include "app/classroom/ClassWork.h"

#include <QWidget>

namespace windfall::ui {

class PlainPage;

/// Pupils against lessons, beside all that the chosen pupil did in the chosen lesson.
class PupilTable : public QWidget {
    Q_OBJECT

public:
    explicit PupilTable(std::shared_ptr<const app::ClassWork> work);

private:
    void showWork(int pupil, int assignment);

    std::shared_ptr<const app::ClassWork> m_work;
    PlainPage* m_details;
};

} // namespace windfall::ui
