#pragma once

#include "ui/charts/Graph.h"

#include <QWidget>

namespace windfall::ui {

/// A graph's title, and each curve's name and exact value at the cursor.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(const Graph& graph, QWidget* parent = nullptr);

    void refresh();
    [[nodiscard]] const QStringList& figures() const { return m_figures; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QString title() const;
    [[nodiscard]] int columns() const;
    [[nodiscard]] int entryWidth() const;

    const Graph& m_graph;
    QStringList m_figures;
};

} // namespace windfall::ui
