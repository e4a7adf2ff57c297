#pragma once

#include "app/lessons/Sheet.h"
#include "ui/lessons/boards/Board.h"

class QPushButton;

namespace windfall::ui {

class SketchPad;

/// The pupil's sketch of a graph, which stays under the real curve.
class SketchBoard : public Board {
    Q_OBJECT

public:
    SketchBoard(const app::SketchSheet& sheet, app::Experiment& experiment);

    [[nodiscard]] QString response() const override;
    void setResponse(const QString& response) override;
    void settle() override;
    [[nodiscard]] bool isProvedByRun() const override { return true; }

private:
    SketchPad* m_pad;
    QPushButton* m_clear;
    QLabel* m_help;
};

} // namespace windfall::ui
