#pragma once

#include "ui/paper/Illustrator.h"
#include "ui/paper/PaperDesk.h"

namespace windfall::ui {

/// A lesson's worksheet and answer key, in a few sets of numbers.
class WorksheetDesk : public PaperDesk {
    Q_OBJECT

public:
    explicit WorksheetDesk(app::Lesson lesson);

private:
    void prepare();
    void compose();
    [[nodiscard]] int numberSet() const;

    app::Lesson m_lesson;
    Illustrator m_illustrator;
    std::vector<IllustratedStep> m_steps;
    QButtonGroup* m_kind;
    QButtonGroup* m_numbers;
};

} // namespace windfall::ui
