#pragma once

#include "app/lessons/Sheet.h"
#include "ui/lessons/boards/Board.h"

namespace windfall::ui {

class CaseView;

/// The cases of a ranking side by side, in place of the stage. They keep step with the lab's timeline.
class RankBoard : public Board {
    Q_OBJECT

public:
    RankBoard(const app::RankSheet& sheet, const app::PreparedStep& step, app::Experiment& experiment);

    [[nodiscard]] Lab::BoardPlace place() const override { return Lab::BoardPlace::Instead; }
    [[nodiscard]] QString response() const override;
    void setResponse(const QString& response) override;
    void settle() override;
    [[nodiscard]] bool isProvedByRun() const override { return true; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void levelCaptions();

    std::vector<CaseView*> m_cases;
};

} // namespace windfall::ui
