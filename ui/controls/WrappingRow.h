#pragma once

#include <QBoxLayout>

#include <vector>

namespace windfall::ui {

/// A QHBoxLayout that goes on to further lines when its items do not fit on one.
class WrappingRow : public QHBoxLayout {
public:
    using QHBoxLayout::QHBoxLayout;

    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize maximumSize() const override;
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] int minimumHeightForWidth(int width) const override;
    void setGeometry(const QRect& rect) override;

private:
    [[nodiscard]] int widthOf(int index, int room) const;
    /// Gives the line's height.
    int placeLine(const std::vector<int>& line, const QRect& room, int top);

    int m_wrappedHeight = 0; ///< at the width that it last had; 0 if one line was enough
};

} // namespace windfall::ui
