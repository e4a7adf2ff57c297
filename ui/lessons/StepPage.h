#pragma once

#include "app/lessons/PreparedStep.h"

#include <QWidget>

class QLineEdit;

namespace windfall::ui {

class Note;
class OptionList;

/// The words and fields of one step. Its kind picks a Designer form, whose widgets are found by name.
class StepPage : public QWidget {
    Q_OBJECT

public:
    explicit StepPage(const app::PreparedStep& step);

    [[nodiscard]] bool hasOptions() const { return m_options != nullptr; }
    [[nodiscard]] bool hasField() const { return m_answer != nullptr; }
    /// Whether it is done by running the scene.
    [[nodiscard]] bool isJudgedByRun() const { return m_feedback != nullptr && !hasOptions() && !hasField(); }

    /// The chosen option's id, or what was typed.
    [[nodiscard]] QString response() const;
    void setResponse(const QString& response);
    /// The response can no longer be changed.
    void settle();

    void showVerdict(const app::Verdict& verdict);
    void hideVerdict();
    void showHint(const QString& heading, const app::RichText& text);

signals:
    void responseChanged();
    void noteShown(QWidget* note);

private:
    OptionList* m_options = nullptr;
    QLineEdit* m_answer = nullptr;
    Note* m_feedback = nullptr;
    Note* m_hint = nullptr;
};

} // namespace windfall::ui
