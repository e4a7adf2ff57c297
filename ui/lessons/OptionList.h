#pragma once

#include "app/lessons/PreparedStep.h"

#include <QWidget>

class QButtonGroup;

namespace windfall::ui {

/// A question's options, as radio buttons whose text wraps. Each button is named by its option's id.
class OptionList : public QWidget {
    Q_OBJECT

public:
    explicit OptionList(QWidget* parent = nullptr);

    void setOptions(const std::vector<app::ShownOption>& options);
    /// The id of the chosen option, or empty.
    [[nodiscard]] QString chosen() const;
    void choose(const QString& id);
    /// Chooses the option below, or above if `direction` is -1, unless the choice is settled.
    void moveChoice(int direction);
    /// The choice is made: only it stays on show.
    void settle();

signals:
    void choiceChanged();

private:
    QButtonGroup* m_buttons;
};

} // namespace windfall::ui
