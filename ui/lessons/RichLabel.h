#pragma once

#include "app/lessons/RichText.h"

#include <QLabel>

namespace windfall::ui {

/// Lesson text as HTML in the current theme's colours. Every word is escaped.
QString toHtml(const app::RichText& text);

/// Shows lesson text, and hides while it has none.
class RichLabel : public QLabel {
    Q_OBJECT

public:
    explicit RichLabel(QWidget* parent = nullptr);
    void setRichText(const app::RichText& text);

protected:
    void changeEvent(QEvent* event) override;

private:
    app::RichText m_text;
};

} // namespace windfall::ui
