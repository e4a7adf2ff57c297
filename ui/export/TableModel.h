#pragma once

#include <QAbstractTableModel>

namespace windfall::app {
class RunTable;
}

namespace windfall::ui {

/// Shows a run's table in the user's locale. The figures of a column have the same decimals.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit TableModel(const app::RunTable& table, QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// The row of the instant that the stage shows; -1 for none.
    void markRow(int row);

private:
    void reshape();
    void follow();
    [[nodiscard]] QString figure(std::size_t row, std::size_t column) const;

    const app::RunTable& m_table;
    int m_rows = 0;
    int m_columns = 1;
    int m_timeDecimals = 2;
    int m_marked = -1;
};

} // namespace windfall::ui
