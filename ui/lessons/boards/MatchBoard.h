#pragma once

#include "app/lessons/Sheet.h"
#include "ui/lessons/boards/Board.h"

namespace windfall::ui {

/// A target graph, with the pupil's run over it. Each run that ends is handed in.
class MatchBoard : public Board {
    Q_OBJECT

public:
    MatchBoard(const app::MatchSheet& sheet, app::Experiment& experiment, StageView& stage);

    [[nodiscard]] QString response() const override { return m_lastRun; }

protected:
    void finishRun(const app::Verdict& verdict) override;

private:
    app::GraphPaper m_paper;
    QString m_lastRun;
};

} // namespace windfall::ui
