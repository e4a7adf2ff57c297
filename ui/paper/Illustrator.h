#pragma once

#include "app/paper/PaperStep.h"
#include "app/worker/Experiment.h"
#include "ui/stage/StageOptions.h"

#include <QImage>

#include <deque>

namespace windfall::ui {

struct IllustratedStep : app::PaperStep {
    QImage scene{}; ///< null unless it shows one
    std::vector<QImage> cases{};
};

/// Works out a lesson's numbers and takes the pictures of its scenes, without holding up the window.
class Illustrator : public QObject {
    Q_OBJECT

public:
    explicit Illustrator(QObject* parent = nullptr);

    /// Drops whatever it was doing.
    void start(const app::Lesson& lesson, const app::LessonProgress& progress);

signals:
    void finished(const std::vector<windfall::ui::IllustratedStep>& steps);
    void failed(const QString& message);

private:
    struct Shot {
        app::Apparatus apparatus;
        StageOptions options;
        QSize size;
        double time; ///< s
        QImage* result;
    };

    void plan(const std::vector<app::PaperStep>& steps);
    void planCases(IllustratedStep& paper, const app::RankSheet& sheet, StageOptions options);
    void openNext();
    void takeIfReady();

    app::Experiment m_experiment;
    std::vector<IllustratedStep> m_steps;
    std::deque<Shot> m_shots;
};

} // namespace windfall::ui
