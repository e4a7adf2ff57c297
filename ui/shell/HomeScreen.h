#pragma once

#include "app/lessons/Course.h"
#include "app/lessons/ProgressStore.h"
#include "app/playgrounds/Playground.h"
#include "ui/shell/Screen.h"

class QGridLayout;

namespace windfall::ui {

/// The lesson to go on with, the whole course with the pupil's progress, and the playgrounds.
class HomeScreen : public Screen {
    Q_OBJECT

public:
    HomeScreen(const app::Course& course, const std::vector<app::Playground>& playgrounds,
               const app::ProgressStore& store);

signals:
    void lessonWanted(const QString& id);
    void playgroundWanted(const windfall::app::Playground& playground);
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
