#pragma once

#include "app/lessons/Sheet.h"
#include "ui/lessons/boards/Board.h"

class QBoxLayout;
class QPushButton;

namespace windfall::ui {

class ForceCanvas;

/// A free-body diagram for the pupil to make: a body, and a button for each kind of force.
class ForceBoard : public Board {
    Q_OBJECT

public:
    ForceBoard(const app::ForceSheet& sheet, app::Experiment& experiment);

    [[nodiscard]] Lab::BoardPlace place() const override { return Lab::BoardPlace::Beside; }
    [[nodiscard]] QString response() const override;
    void setResponse(const QString& response) override;
    void settle() override;
    void reveal() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refreshButtons();

    ForceCanvas* m_canvas;
    QWidget* m_palette;
    QPushButton* m_remove;
    QPushButton* m_none;
    QBoxLayout* m_parts;
};

} // namespace windfall::ui
