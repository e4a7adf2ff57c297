#pragma once

#include "app/lessons/RichText.h"
#include "ui/theme/Theme.h"

#include <QSizeF>

#include <functional>

class QImage;

namespace windfall::ui {

struct StillGraph;

// What a page is built of. Lengths are in pixels of 1/96 inch. Make blocks within a ThemeScope for paper.

/// It is never split. It paints from its own top left corner.
struct Block {
    double height = 0;
    std::function<void(QPainter&)> paint = [](QPainter&) {};
};

using Blocks = std::vector<Block>;
Blocks& operator<<(Blocks& blocks, const Block& block);
Blocks& operator<<(Blocks& blocks, const Blocks& more);

struct Type {
    int pixels = 14;
    bool bold = false;
    Ink ink = Ink::Text;

    [[nodiscard]] QFont font() const;
};

Block gap(double height);
Block stacked(const Blocks& blocks);
/// Side by side, each at its distance from the left.
Block row(const std::vector<std::pair<double, Block>>& parts);
Blocks indented(const Blocks& blocks, double distance);
/// For what was drawn for a screen, and is a little large for a page.
Block reduced(const Block& block, double factor);

/// A block for each paragraph, with its formulas typeset.
Blocks lessonText(const app::RichText& text, double width, Type type = {});
/// A block for each line. The words are never taken for markup.
Blocks plainLines(const QString& words, double width, Type type = {});
Block rule(double width, Ink ink, double thickness);
/// Lines to write on.
Block ruledLines(int count, double width);
/// "Name ______", with `filled` written on the line and `after` beyond it.
Block blank(const QString& before, double width, const QString& filled = {}, const QString& after = {});
/// A square to tick, or to write a figure in.
Block box(double side, const QString& filled = {}, bool ticked = false);
/// A block for each row. Empty cells leave room to write.
Blocks table(const QStringList& headings, const std::vector<QStringList>& rows, double width);
Block picture(const QImage& image, double width);
Block graph(const StillGraph& still, QSizeF size);

} // namespace windfall::ui
