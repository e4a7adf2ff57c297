#pragma once

#include <QPushButton>

namespace windfall::ui {

/// A picture button for a lesson, a review or a playground. It grows to hold all of its words.
class Card : public QPushButton {
    Q_OBJECT

public:
    struct Face {
        QString picture; ///< in :/art/cards
        QString title;
        QString summary;
        int done = 0;
        int steps = 0;       ///< with none it is a small tile, with its summary in a tool tip
        bool isWide = false; ///< it has no steps, but shows its summary all the same
    };

    explicit Card(Face face);

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where its parts go, at some width.
    struct Plan {
        int width = -1;
        QRect picture{};
        QRect title{};
        QRect summary{};
        int height = 0;
    };

    [[nodiscard]] bool isTile() const { return m_face.steps == 0 && !m_face.isWide; }
    [[nodiscard]] QFont titleFont() const;
    [[nodiscard]] const Plan& planFor(int width) const;
    [[nodiscard]] QString progressText() const;
    void paintProgress(QPainter& painter, const QRectF& line) const;

    Face m_face;
    QPixmap m_picture; ///< drawn when the card first comes into view
    mutable Plan m_plan;
};

/// A card's picture, cropped to fill a size, with its top corners or all of them rounded.
QPixmap cardPicture(const QString& name, QSize size, double pixelRatio, bool roundBelow);

} // namespace windfall::ui
