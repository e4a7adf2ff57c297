#pragma once

#include "app/lessons/Profiles.h"
#include "app/playgrounds/Playground.h"
#include "ui/shell/Offer.h"
#include "ui/shell/Screen.h"

namespace windfall::ui {

/// The lesson to go on with, the whole course with the pupil's progress, and beside them the playgrounds.
class HomeScreen : public Screen {
    Q_OBJECT

public:
    HomeScreen(const app::Course& course, const std::vector<app::Playground>& playgrounds,
               app::Profiles& profiles);

signals:
    /// Of a lesson or a review.
    void lessonWanted(const QString& id);
    void playgroundWanted(const windfall::app::Playground& playground);
    void fileWanted();
    /// What this screen shows is out of date.
    void profileChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeContinue(const std::vector<Offer>& offers, const app::ProgressStore& store);
    QLayout* makeCourse(const app::Course& course, const app::ProgressStore& store);
    QWidget* makePlaygrounds(const std::vector<app::Playground>& playgrounds);

    QWidget* m_playgrounds;
};

} // namespace windfall::ui
