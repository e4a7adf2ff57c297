#pragma once

#include <QPolygonF>
#include <QWidget>

#include <vector>

namespace windfall::ui {

/// A column's first numbers, its last, and how many it has. NaN is an empty cell.
QString glimpseOf(const std::vector<double>& values);

/// The shape of a column, row by row.
class Sparkline : public QWidget {
public:
    explicit Sparkline(const std::vector<double>& values);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPolygonF m_shape; ///< in a square of side 1
};

} // namespace windfall::ui
