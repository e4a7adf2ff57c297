#pragma once

#include "app/classroom/Findings.h"
#include "ui/theme/Theme.h"

#include <QWidget>

namespace windfall::ui {

/// A bar for some pupils out of all: a strong part, and then a pale one. The numbers are written beside it.
class ShareBar : public QWidget {
public:
    ShareBar(int strong, int pale, int all, Ink ink);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_strong;
    int m_pale;
    int m_all;
    Ink m_ink;
};

/// Bands of pupils that flow from right and wrong at the first prediction to right and wrong at the last
/// question.
class MovementView : public QWidget {
    Q_OBJECT

public:
    explicit MovementView(app::Movement movement);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    app::Movement m_movement;
};

} // namespace windfall::ui
