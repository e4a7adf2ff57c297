#pragma once

#include "ui/lessons/RichLabel.h"

namespace windfall::ui {

/// A tinted box with a heading: feedback, a hint or the pupil's prediction. It is hidden until it is given
/// one.
class Note : public QFrame {
    Q_OBJECT

public:
    explicit Note(QWidget* parent = nullptr);
    /// The look is "note", "good" or "warning".
    void showNote(const char* look, const QString& heading, const app::RichText& text);

private:
    QLabel* m_heading;
    RichLabel* m_text;
};

} // namespace windfall::ui
