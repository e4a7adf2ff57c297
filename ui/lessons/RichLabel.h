#pragma once

#include "app/lessons/RichText.h"

#include <QLabel>

class QTextDocument;

namespace windfall::ui {

/// Shows lesson text with its formulas typeset, and hides while it has none. text() is the plain text.
class RichLabel : public QLabel {
    Q_OBJECT

public:
    explicit RichLabel(QWidget* parent = nullptr);
    void setRichText(const app::RichText& text);

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void write();
    /// The document, laid out for a width of the widget.
    [[nodiscard]] QTextDocument& laidOut(int width) const;

    app::RichText m_text;
    QTextDocument* m_document;
};

} // namespace windfall::ui
