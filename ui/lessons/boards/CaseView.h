#pragma once

#include "app/lessons/PreparedStep.h"
#include "app/lessons/Sheet.h"
#include "app/worker/Experiment.h"

#include <QBoxLayout>
#include <QWidget>

class QButtonGroup;
class QLabel;

namespace windfall::ui {

/// One case of a ranking: its own stage and run, and the place that the pupil gives it.
class CaseView : public QWidget {
    Q_OBJECT

public:
    CaseView(const app::RankCase& shown, const app::RankSheet& sheet, const app::PreparedStep& step,
             QBoxLayout::Direction direction);
    ~CaseView() override;

    /// Counting from 1; 0 for none.
    [[nodiscard]] int place() const;
    void setPlace(int place);
    void settle();
    /// In pixels. The cases reserve the same, so that their stages are alike.
    [[nodiscard]] int textHeight() const;
    void reserveTextHeight(int height);
    /// Goes to an instant, or to the end of its run if that comes first.
    void showTime(double time);

signals:
    void placed();

private:
    app::Experiment m_experiment;
    double m_seconds;
    QString m_resultText;
    QButtonGroup* m_places;
    QWidget* m_placeRow;
    QLabel* m_text = nullptr;
    QLabel* m_chosen;
    QLabel* m_result;
};

} // namespace windfall::ui
