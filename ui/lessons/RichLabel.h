#pragma once

#include "app/lessons/RichText.h"

#include <QLabel>

class QTextDocument;

namespace windfall::ui {

/// Shows lesson text with its formulas typeset, and hides while it has none. text() is the plain text.
/// A glossary term opens its definition under its paragraph: by a click, or by Tab and then Enter.
class RichLabel : public QLabel {
    Q_OBJECT

public:
    explicit RichLabel(QWidget* parent = nullptr);
    void setRichText(const app::RichText& text);

    /// The ids of the glossary terms that are marked, in order.
    [[nodiscard]] const QStringList& terms() const { return m_terms; }
    /// Where a term's words are: a rectangle for each line that they are on.
    [[nodiscard]] std::vector<QRectF> placesOf(const QString& term) const;
    /// How wide the text is as it is laid out now. More than the label's width means that it is clipped.
    [[nodiscard]] int textWidth() const;

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void write();
    /// The document, laid out for a width of the widget.
    [[nodiscard]] QTextDocument& laidOut(int width) const;
    [[nodiscard]] QPoint origin() const;
    [[nodiscard]] QString termAt(QPointF point) const;
    void focusTerm(qsizetype index);
    void toggleDefinition(const QString& term);

    app::RichText m_text;
    QTextDocument* m_document;
    QStringList m_terms;
    qsizetype m_focused = 0; ///< among the terms
    QString m_defined;       ///< the term whose definition is open
};

} // namespace windfall::ui
