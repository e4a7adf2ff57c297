// Cloth, as shaded fabric or coloured by its tension.

#include "app/stage/Figures.h"
#include "ui/stage/Sprite.h"
#include "ui/stage/soft/Raster.h"
#include "ui/stage/soft/SoftArt.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <array>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(ClothArt)
};

constexpr QRgb white = 0xffffffff;
constexpr QRgb shadow = 0xff3a1620;
constexpr QRgb dye = 0xffe0483e;
constexpr QRgb hem = 0xffb9332f;
/// From slack to tearing. It grows lighter all the way, so it needs no sense of hue.
constexpr std::array<QRgb, 5> tensionColours{0xff27315a, 0xff3d64c0, 0xffc7508f, 0xfff28b3b, 0xffffe45c};

/// The scale goes with the square root, so that a cloth that merely hangs shows its tension too.
QRgb colourOfTension(double shareOfStrength) {
    const double place = std::sqrt(std::clamp(shareOfStrength, 0.0, 1.0)) * (tensionColours.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(place), tensionColours.size() - 2);
    return mixed(tensionColours[below], tensionColours[below + 1], place - static_cast<double>(below));
}

class Weaver {
public:
    Weaver(Raster& raster, const SoftView& view)
        : m_raster(raster), m_view(view), m_columns(view.figure().columns), m_rows(view.figure().rows),
          m_byTension(view.picture.options.shows(Overlay::Tension)) {
        const double scale = view.picture.camera.scale;
        m_cell = {scale * view.figure().restLength({0, 1}), scale * view.figure().restLength({0, m_columns})};
        m_check = std::max(m_cell.width() * (m_columns - 1), m_cell.height() * (m_rows - 1)) / 13;
    }

    void paint() {
        if (!m_view.isSeenThrough()) {
            for (int row = 0; row + 1 < m_rows; ++row) {
                for (int column = 0; column + 1 < m_columns; ++column) {
                    paintCell(row, column);
                }
            }
        }
        for (int row = 0; row < m_rows; ++row) {
            for (int column = 0; column < m_columns; ++column) {
                paintThreads(row, column);
            }
        }
    }

private:
    [[nodiscard]] int pointAt(int row, int column) const { return row * m_columns + column; }

    /// Whether all four threads round the cell to the lower right of a point are whole.
    [[nodiscard]] bool isWhole(int row, int column) const {
        if (row < 0 || column < 0) {
            return false;
        }
        const int point = pointAt(row, column);
        const physics::SoftFrame& frame = m_view.frame;
        return frame.across[point] >= 0 && frame.down[point] >= 0 && frame.across[point + m_columns] >= 0 &&
               frame.down[point + 1] >= 0;
    }

    [[nodiscard]] double loadAcross(int point) const {
        return m_view.frame.across[point] / m_view.look.strengthAcross;
    }
    [[nodiscard]] double loadDown(int point) const {
        return m_view.frame.down[point] / m_view.look.strengthDown;
    }

    /// Gingham. A cell that looks smaller than it is must be turned away, and so is darker.
    [[nodiscard]] QRgb fabricOf(int row, int column, double area) const {
        const auto isDyed = [&](int index, double cell) {
            return static_cast<int>((index + 0.5) * cell / m_check) % 2 == 0;
        };
        const int dyed = (isDyed(row, m_cell.height()) ? 1 : 0) + (isDyed(column, m_cell.width()) ? 1 : 0);
        const double facing = area / (m_cell.width() * m_cell.height());
        const double dimness = 0.55 * std::clamp(1 - std::abs(facing), 0.0, 1.0) + (facing < 0 ? 0.15 : 0);
        return mixed(mixed(white, dye, 0.12 + 0.42 * dyed), shadow, dimness);
    }

    void paintCell(int row, int column) {
        if (!isWhole(row, column)) {
            return;
        }
        const int point = pointAt(row, column);
        const QPointF topLeft = m_view.points[point];
        const QPointF topRight = m_view.points[point + 1];
        const QPointF bottomLeft = m_view.points[point + m_columns];
        const QPointF bottomRight = m_view.points[point + m_columns + 1];
        const QPointF falling = bottomRight - topLeft;
        const QPointF rising = bottomLeft - topRight;
        const QRgb colour =
            m_byTension ? colourOfTension(std::max(loadAcross(point) + loadAcross(point + m_columns),
                                                   loadDown(point) + loadDown(point + 1)) /
                                          2)
                        : fabricOf(row, column, (falling.x() * rising.y() - falling.y() * rising.x()) / 2);
        m_raster.triangle(topLeft, topRight, bottomRight, colour);
        m_raster.triangle(topLeft, bottomRight, bottomLeft, colour);
    }

    /// Those along an edge or a tear, or all of them if the constraints are shown.
    void paintThreads(int row, int column) {
        const int point = pointAt(row, column);
        const bool isInside = !m_view.isSeenThrough() && isWhole(row, column);
        const double radius = m_view.isSeenThrough() ? std::min(m_cell.width() / 14, 0.7) : 0.9;
        const auto paintTo = [&](int other, double load) {
            m_raster.stroke(m_view.points[point], m_view.points[other], radius,
                            m_byTension ? colourOfTension(load) : hem);
        };
        if (m_view.frame.across[point] >= 0 && !(isInside && isWhole(row - 1, column))) {
            paintTo(point + 1, loadAcross(point));
        }
        if (m_view.frame.down[point] >= 0 && !(isInside && isWhole(row, column - 1))) {
            paintTo(point + m_columns, loadDown(point));
        }
    }

    Raster& m_raster;
    const SoftView& m_view;
    int m_columns;
    int m_rows;
    bool m_byTension;
    QSizeF m_cell;      ///< at rest, px
    double m_check = 0; ///< the width of the pattern's squares, px
};

} // namespace

void paintCloth(Raster& raster, const SoftView& view) {
    Weaver(raster, view).paint();
}

void paintTensionKey(QPainter& painter, Picture& picture, const physics::SoftLook& cloth) {
    constexpr int textPixels = 12;
    const physics::Figure& figure = *cloth.figure;
    const double strength = cloth.strengthDown * figure.columns / figure.restLength({0, figure.columns - 1});
    const QColor ink = picture.theme.colour(Ink::Text);
    const Sprite top =
        textSprite(painter, Words::tr("%1 N/m: tears").arg(app::shortFigure(strength)), textPixels, ink);
    const double width = top.size.width() + 36;
    const QRectF card(picture.camera.size.width() - width - 10, barRoom, width, 116);
    const QRectF bar(card.left() + 9, card.top() + 14, 12, card.height() - 28);
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (std::size_t stop = 0; stop < tensionColours.size(); ++stop) {
        gradient.setColorAt(static_cast<double>(stop) / (tensionColours.size() - 1), tensionColours[stop]);
    }
    painter.setPen(picture.theme.colour(Ink::Border));
    painter.setBrush(picture.theme.colour(Ink::Surface));
    painter.drawRoundedRect(card, 6, 6);
    painter.fillRect(bar, gradient);
    const auto write = [&](double y, const Sprite& text) {
        paintCentred(painter, {bar.right() + 6 + text.size.width() / 2, y}, text);
    };
    write(bar.top(), top);
    write(bar.center().y(),
          textSprite(painter, Words::tr("%1 N/m").arg(app::shortFigure(strength / 4)), textPixels, ink));
    write(bar.bottom(), textSprite(painter, Words::tr("slack"), textPixels, ink));
    picture.labels.reserve(card);
}

} // namespace windfall::ui
