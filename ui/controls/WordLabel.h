#pragma once

#include <QLabel>

namespace windfall::ui {

/// The same text, in which a word that is wider than `width` may be broken at a hyphen.
QString withSoftHyphens(const QString& text, const QFontMetrics& metrics, int width);

/// A label of plain text. Where it wraps, it breaks a word that is too long for a line of its own.
class WordLabel : public QLabel {
public:
    explicit WordLabel(QWidget* parent = nullptr);

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// What is left for the words, of a width.
    [[nodiscard]] int roomIn(int width) const;
    /// The text with soft hyphens, or nothing if it needs none.
    [[nodiscard]] QString brokenFor(int width) const;
};

} // namespace windfall::ui
