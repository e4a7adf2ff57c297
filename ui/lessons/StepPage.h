#pragma once

#include "app/lessons/PreparedStep.h"

#include <QPointer>
#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace windfall::ui {

class Board;
class Note;
class OptionList;

/// The words and fields of one step. Its kind picks a Designer form, whose widgets are found by name.
class StepPage : public QWidget {
    Q_OBJECT

public:
    /// `board` holds the response, or the first part of it. It may be null.
    StepPage(const app::PreparedStep& step, Board* board);

    [[nodiscard]] bool hasOptions() const { return m_options != nullptr; }
    /// Whether there is something to type into now.
    [[nodiscard]] bool hasField() const;
    [[nodiscard]] bool asksAnything() const { return m_feedback != nullptr; }

    /// The chosen option's id, what was typed, or what is on the board. Empty until it can be handed in.
    [[nodiscard]] QString response() const;
    /// What is worth keeping of a response that is not finished.
    [[nodiscard]] QString draft() const;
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
    void enableField();

    QStringList m_termsToSkip;
    QPointer<Board> m_board;
    QPlainTextEdit* m_words = nullptr;
    OptionList* m_options = nullptr;
    QLineEdit* m_answer = nullptr;
    Note* m_feedback = nullptr;
    Note* m_hint = nullptr;
};

} // namespace windfall::ui
