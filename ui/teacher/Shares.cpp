#include "ui/teacher/Shares.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <array>

namespace windfall::ui {
namespace {

// In pixels.
constexpr double captionHeight = 24;
constexpr double wordsWidth = 92;
constexpr double postWidth = 12;
constexpr double gap = 22;

QPainterPath band(QPointF from, QPointF to, double thickness) {
    const double middle = (from.x() + to.x()) / 2;
    const QPointF down(0, thickness);
    QPainterPath path(from);
    path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    path.lineTo(to + down);
    path.cubicTo(QPointF(middle, to.y()) + down, QPointF(middle, from.y()) + down, from + down);
    return path;
}

} // namespace

ShareBar::ShareBar(int strong, int pale, int all, Ink ink)
    : m_strong(strong), m_pale(pale), m_all(std::max(all, 1)), m_ink(ink) {
    setFixedHeight(12);
}

void ShareBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const auto& [pupils, colour] : {std::pair(m_all, theme.colour(Ink::Track)),
                                         std::pair(m_strong + m_pale, theme.pale(theme.colour(m_ink), 0.5F)),
                                         std::pair(m_strong, theme.colour(m_ink))}) {
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(0, 0, width() * static_cast<double>(pupils) / m_all, height()), 6, 6);
    }
}

MovementView::MovementView(app::Movement movement) : m_movement(std::move(movement)) {
    setFixedHeight(170);
    setAccessibleName(
        tr("Wrong to right: %1. Right both times: %2. Wrong both times: %3. Right to wrong: %4.")
            .arg(m_movement.becameRight)
            .arg(m_movement.stayedRight)
            .arg(m_movement.stayedWrong)
            .arg(m_movement.becameWrong));
}

void MovementView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    const app::Movement& moved = m_movement;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double top = captionHeight + 8;
    const double each = (height() - top - gap - 8) / moved.pupils();
    const std::array<int, 2> right{moved.stayedRight + moved.becameWrong,
                                   moved.stayedRight + moved.becameRight};
    const std::array<double, 2> edge{wordsWidth + postWidth, width() - wordsWidth - postWidth};
    const std::array<double, 2> wrongTop{top + right[0] * each + gap, top + right[1] * each + gap};

    const auto flow = [&](int pupils, double from, double to, Ink ink) {
        if (pupils == 0) {
            return;
        }
        const QPainterPath path = band({edge[0], from}, {edge[1], to}, pupils * each);
        painter.fillPath(path, translucent(theme.colour(ink), 0.28F));
        const double y = from + pupils * each / 2;
        painter.setPen(theme.colour(Ink::Text));
        if (pupils * each >= 12) {
            painter.drawText(QRectF(edge[0] + 6, y - 10, 60, 20), Qt::AlignVCenter,
                             QLocale().toString(pupils));
        }
    };
    painter.setFont(fontOf(13));
    flow(moved.stayedRight, top, top, Ink::Good);
    flow(moved.stayedWrong, wrongTop[0] + moved.becameRight * each, wrongTop[1] + moved.becameWrong * each,
         Ink::Warning);
    flow(moved.becameWrong, top + moved.stayedRight * each, wrongTop[1], Ink::Warning);
    flow(moved.becameRight, wrongTop[0], top + moved.stayedRight * each, Ink::Good);

    for (const std::size_t side : {0U, 1U}) {
        const Qt::Alignment outward = side == 0 ? Qt::AlignLeft : Qt::AlignRight;
        painter.setFont(fontOf(13));
        painter.setPen(theme.colour(Ink::Muted));
        painter.drawText(QRectF(0, 0, width(), captionHeight), static_cast<int>(outward | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(side == 0 ? moved.from : moved.to, Qt::ElideRight,
                                                          width() / 2 - 8));
        painter.setFont(fontOf(14, true));
        for (const bool isRight : {true, false}) {
            const int pupils = isRight ? right.at(side) : moved.pupils() - right.at(side);
            const QColor colour = theme.colour(isRight ? Ink::Good : Ink::Warning);
            const QRectF post(edge.at(side) - (side == 0 ? postWidth : 0), isRight ? top : wrongTop.at(side),
                              postWidth, pupils * each);
            painter.fillRect(post, colour);
            painter.setPen(colour);
            painter.drawText(QRectF(0, post.center().y() - 10, width(), 20),
                             static_cast<int>(outward | Qt::AlignVCenter),
                             (isRight ? tr("%L1 right") : tr("%L1 wrong")).arg(pupils));
        }
    }
}

} // namespace windfall::ui
