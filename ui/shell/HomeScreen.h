#pragma once

#include "app/lessons/Course.h"
#include "app/lessons/ProgressStore.h"
#include "ui/shell/Screen.h"

class QGridLayout;

namespace windfall::ui {

/// The lesson to go on with, and the whole course with the pupil's progress.
class HomeScreen : public Screen {
    Q_OBJECT

public:
    HomeScreen(const app::Course& course, const app::ProgressStore& store);

signals:
    void lessonWanted(const QString& id);
    void fileWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Shelf {
        QWidget* heading;
        std::vector<QWidget*> cards;
    };

    QWidget* makeBanner(const app::Course& course, const app::ProgressStore& store);
    void arrange();

    QGridLayout* m_grid;
    std::vector<Shelf> m_shelves;
    int m_columns = 0;
};

} // namespace windfall::ui
