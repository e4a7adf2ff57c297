#pragma once

#include "ui/charts/MeasuredPoints.h"

#include <QWidget>

namespace windfall::ui {

/// A graph's title, and each curve's name and exact value at the cursor.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(const Graph& graph, QWidget* parent = nullptr);

    void refresh();
    [[nodiscard]] int heightFor(int width) const;
    [[nodiscard]] const QStringList& figures() const { return m_figures; }
    /// For each measurement on the graph, its name and its value at the cursor.
    [[nodiscard]] const std::vector<std::pair<QString, QString>>& measured() const { return m_measured; }
    [[nodiscard]] QRect figureBox(std::size_t curve) const;

signals:
    void curveClicked(std::size_t curve);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A lone curve needs no name, and has its value beside the title.
    [[nodiscard]] bool isLone() const { return m_graph.spec.curves.size() == 1; }
    [[nodiscard]] bool isMeasuring() const { return !isLone() && (m_graph.view.slope || m_graph.view.area); }
    [[nodiscard]] QString title(bool withUnit = true) const;
    [[nodiscard]] int widestEntry() const;
    [[nodiscard]] int columnsFor(int width) const;
    void paintNames(QPainter& painter) const;
    void refreshMeasured();
    /// At the foot.
    [[nodiscard]] QRect measuredBox() const;
    void paintMeasured(QPainter& painter) const;

    const Graph& m_graph;
    std::vector<QRect> m_entries;
    QStringList m_figures;
    std::vector<std::pair<QString, QString>> m_measured;
    std::optional<std::size_t> m_underlined;
    int m_figureWidth = 0; ///< it only grows, so that the names stand still
};

} // namespace windfall::ui
