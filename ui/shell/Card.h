#pragma once

#include <QPushButton>

namespace windfall::ui {

/// A picture button on Home, for a lesson or a playground.
class Card : public QPushButton {
    Q_OBJECT

public:
    struct Face {
        QString picture; ///< in :/art/cards
        QString title;
        QString summary;
        int done = 0;
        int steps = 0; ///< with none, it shows no progress
    };

    explicit Card(Face face);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString progressText() const;
    void paintProgress(QPainter& painter, const QRectF& line) const;

    Face m_face;
    QPixmap m_picture;
};

/// A card's picture, cropped to fill a size, with its top corners or all of them rounded.
QPixmap cardPicture(const QString& name, QSize size, double pixelRatio, bool roundBelow);

} // namespace windfall::ui
