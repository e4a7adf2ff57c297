#include "ui/paper/Blocks.h"

#include "ui/charts/StillGraph.h"
#include "ui/lessons/TextWriter.h"

#include <QPainter>
#include <QTextDocument>
#include <QTextLayout>

#include <algorithm>
#include <memory>

namespace windfall::ui {
namespace {

constexpr double paragraphGap = 5;
constexpr double writingPitch = 29; ///< about 8 mm

QPen penOf(Ink ink, double thickness) {
    return {Theme::current().colour(ink), thickness, Qt::SolidLine, Qt::FlatCap};
}

Block tableRow(const QStringList& cells, double width, Type type) {
    const double each = width / static_cast<double>(cells.size());
    const int flags = static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap;
    double height = cells.join(QString()).isEmpty() ? writingPitch - 3 : 0;
    for (const QString& cell : cells) {
        height = std::max(
            height,
            QFontMetricsF(type.font()).boundingRect(QRectF(0, 0, each - 8, 0), flags, cell).height() + 4);
    }
    return {height, [=](QPainter& painter) {
                painter.setFont(type.font());
                QRectF place(0, 0, each, height);
                for (const QString& cell : cells) {
                    painter.setPen(penOf(Ink::Muted, 0.8));
                    painter.drawRect(place);
                    painter.setPen(penOf(type.ink, 1));
                    painter.drawText(place.adjusted(4, 0, -4, 0), flags, cell);
                    place.translate(each, 0);
                }
            }};
}

} // namespace

Blocks& operator<<(Blocks& blocks, const Block& block) {
    blocks.push_back(block);
    return blocks;
}

Blocks& operator<<(Blocks& blocks, const Blocks& more) {
    blocks.insert(blocks.end(), more.begin(), more.end());
    return blocks;
}

/// Unhinted, since a printer has no use for a screen's whole pixels.
QFont Type::font() const {
    QFont result = fontOf(pixels, bold);
    result.setHintingPreference(QFont::PreferNoHinting);
    return result;
}

Block gap(double height) {
    return {height};
}

Block stacked(const Blocks& blocks) {
    double height = 0;
    for (const Block& block : blocks) {
        height += block.height;
    }
    return {height, [blocks](QPainter& painter) {
                for (const Block& block : blocks) {
                    painter.save();
                    block.paint(painter);
                    painter.restore();
                    painter.translate(0, block.height);
                }
            }};
}

Block row(const std::vector<std::pair<double, Block>>& parts) {
    double height = 0;
    for (const auto& part : parts) {
        height = std::max(height, part.second.height);
    }
    return {height, [parts](QPainter& painter) {
                for (const auto& [left, block] : parts) {
                    painter.save();
                    painter.translate(left, 0);
                    block.paint(painter);
                    painter.restore();
                }
            }};
}

Blocks indented(const Blocks& blocks, double distance) {
    Blocks result;
    for (const Block& block : blocks) {
        result << row({{distance, block}});
    }
    return result;
}

Block reduced(const Block& block, double factor) {
    return {block.height * factor, [block, factor](QPainter& painter) {
                painter.scale(factor, factor);
                block.paint(painter);
            }};
}

Blocks lessonText(const app::RichText& text, double width, Type type) {
    Blocks blocks;
    for (const app::Paragraph& paragraph : text) {
        const auto document = std::make_shared<QTextDocument>();
        document->setDocumentMargin(0);
        document->setUseDesignMetrics(true);
        document->setDefaultFont(type.font());
        document->setTextWidth(width);
        QTextCursor cursor(document.get());
        writeText(cursor, {paragraph});
        blocks << Block{document->size().height() + paragraphGap,
                        [document](QPainter& painter) { document->drawContents(&painter); }};
    }
    return blocks;
}

Blocks plainLines(const QString& words, double width, Type type) {
    const auto layout =
        std::make_shared<QTextLayout>(QString(words).replace(u'\n', QChar::LineSeparator), type.font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    Blocks blocks;
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid() && !words.isEmpty();
         line = layout->createLine()) {
        line.setLineWidth(width);
        blocks << Block{line.height(), [layout, type, number = line.lineNumber()](QPainter& painter) {
                            painter.setPen(penOf(type.ink, 1));
                            layout->lineAt(number).draw(&painter, {});
                        }};
    }
    layout->endLayout();
    return blocks;
}

Block rule(double width, Ink ink, double thickness) {
    return {thickness, [=](QPainter& painter) {
                painter.fillRect(QRectF(0, 0, width, thickness), Theme::current().colour(ink));
            }};
}

Block ruledLines(int count, double width) {
    return stacked(Blocks(static_cast<std::size_t>(count),
                          stacked({gap(writingPitch - 0.8), rule(width, Ink::Border, 0.8)})));
}

Block blank(const QString& before, double width, const QString& filled, const QString& after) {
    return {writingPitch + 3, [=](QPainter& painter) {
                const QFontMetricsF metrics(Type().font());
                const double start = before.isEmpty() ? 0 : metrics.horizontalAdvance(before) + 6;
                const double end = width - (after.isEmpty() ? 0 : metrics.horizontalAdvance(after) + 6);
                const double baseline = writingPitch - 4;
                painter.fillRect(QRectF(start, writingPitch - 0.8, end - start, 0.8),
                                 Theme::current().colour(Ink::Border));
                painter.setPen(penOf(Ink::Text, 1));
                painter.setFont(Type().font());
                painter.drawText(QPointF(0, baseline), before);
                painter.drawText(QPointF(end + 6, baseline), after);
                const QFont bold = Type{.bold = true}.font();
                painter.setFont(bold);
                painter.drawText(
                    QPointF(start + 6, baseline),
                    QFontMetricsF(bold).elidedText(filled.simplified(), Qt::ElideRight, end - start - 6));
            }};
}

Block box(double side, const QString& filled, bool ticked) {
    return {side + 2, [=](QPainter& painter) {
                const QRectF square(0.5, 2, side, side);
                painter.setPen(penOf(Ink::Text, 1.1));
                painter.drawRoundedRect(square, 2, 2);
                painter.setFont(Type{16, true}.font());
                painter.drawText(square, Qt::AlignCenter, filled);
                if (ticked) {
                    painter.setPen(penOf(Ink::Text, 2.4));
                    painter.drawPolyline(
                        QPolygonF{{0.2 * side, 0.6 * side}, {0.45 * side, 0.92 * side}, {1.1 * side, 0}});
                }
            }};
}

Blocks table(const QStringList& headings, const std::vector<QStringList>& rows, double width) {
    Blocks blocks{tableRow(headings, width, {12, true})};
    for (const QStringList& cells : rows) {
        blocks << tableRow(cells, width, {13});
    }
    return blocks;
}

Block picture(const QImage& image, double width) {
    const QRectF place(0, 0, width, width * image.height() / image.width());
    return {place.height(), [image, place](QPainter& painter) {
                painter.drawImage(place, image);
                painter.setPen(penOf(Ink::Border, 0.8));
                painter.drawRect(place);
            }};
}

Block graph(const StillGraph& still, QSizeF size) {
    constexpr double factor = 0.86;
    return reduced({size.height() / factor,
                    [still, size](QPainter& painter) { paintGraph(painter, still, size / factor); }},
                   factor);
}

} // namespace windfall::ui
