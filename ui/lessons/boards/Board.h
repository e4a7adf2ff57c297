#pragma once

#include "app/lessons/PreparedStep.h"
#include "ui/lab/Lab.h"

#include <QFrame>

namespace windfall::ui {

/// Where a pupil draws, ranks or records. It stands in the lab, and its contents are the step's response.
class Board : public QFrame {
    Q_OBJECT

public:
    explicit Board(app::Experiment& experiment);

    [[nodiscard]] virtual Lab::BoardPlace place() const;

    /// Empty while there is nothing to hand in.
    [[nodiscard]] virtual QString response() const = 0;
    virtual void setResponse(const QString& /*response*/) {}
    /// The response can no longer be changed.
    virtual void settle() {}
    /// Shows the right answer beside the pupil's.
    virtual void reveal() {}
    /// Whether the scene runs by itself after a right answer.
    [[nodiscard]] virtual bool isProvedByRun() const { return false; }

    /// What the lesson's main button says and does while the board has work for it; else empty.
    [[nodiscard]] virtual QString nextAction() const { return {}; }
    virtual void act() {}

signals:
    void responseChanged();
    /// The response is to be judged now.
    void handedIn();
    void runWanted();

protected:
    [[nodiscard]] app::Experiment& experiment() const { return m_experiment; }
    /// A run has reached its end, and the experiment has all its samples.
    virtual void finishRun(const app::Verdict& /*verdict*/) {}
    /// Whether the scene's view is much wider than it is high.
    [[nodiscard]] bool isSceneWide() const;

private:
    app::Experiment& m_experiment;
    std::optional<app::Verdict> m_finished;
};

/// The board of a step whose scene is open in the lab, or null if its kind has none.
Board* makeBoard(const app::PreparedStep& step, Lab& lab);

} // namespace windfall::ui
