#include "ui/export/TableModel.h"

#include "app/export/RunTable.h"
#include "app/stage/Figures.h"
#include "ui/theme/Theme.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <utility>

namespace windfall::ui {
namespace {

/// As many as the interval has; if they never end, as in 1/30, then enough to tell the rows apart.
int decimalsOfTimes(double interval) {
    const int most = std::max(0, 3 - static_cast<int>(std::floor(std::log10(interval))));
    for (int decimals = 0; decimals < most; ++decimals) {
        if (const double units = interval * std::pow(10, decimals);
            std::abs(units - std::round(units)) < 1e-9 * units) {
            return decimals;
        }
    }
    return most;
}

} // namespace

TableModel::TableModel(const app::RunTable& table, QObject* parent)
    : QAbstractTableModel(parent), m_table(table) {
    connect(&table, &app::RunTable::reshaped, this, &TableModel::reshape);
    connect(&table, &app::RunTable::changed, this, &TableModel::follow);
    reshape();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_columns;
}

void TableModel::reshape() {
    beginResetModel();
    m_rows = static_cast<int>(m_table.rowCount());
    m_columns = static_cast<int>(m_table.columnCount());
    m_timeDecimals = decimalsOfTimes(m_table.interval());
    endResetModel();
}

void TableModel::follow() {
    const int rows = static_cast<int>(m_table.rowCount());
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    // The decimals, the zero of height or the last row may have changed. A view redraws only what it shows.
    if (m_rows > 0) {
        emit dataChanged(index(0, 0), index(m_rows - 1, m_columns - 1), {Qt::DisplayRole});
    }
}

void TableModel::markRow(int row) {
    const int before = std::exchange(m_marked, row);
    for (const int changed : {before, row}) {
        if (before != row && changed >= 0 && changed < m_rows) {
            emit dataChanged(index(changed, 0), index(changed, m_columns - 1), {Qt::FontRole});
        }
    }
}

QString TableModel::figure(std::size_t row, std::size_t column) const {
    constexpr double rounding = 1e-10; // a quantity that never grows beyond this is zero
    constexpr double tiny = 1e-5;
    const double value = m_table.value(row, column);
    if (column == 0) {
        return app::fixedFigure(value, m_timeDecimals);
    }
    const double scale = m_table.scale(column);
    if (scale > rounding && scale < tiny) {
        return app::steadyFigure(value, scale);
    }
    return app::fixedFigure(value, app::decimalsFor(scale > rounding ? scale : 1) + 2);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const auto row = static_cast<std::size_t>(index.row());
    const auto column = static_cast<std::size_t>(index.column());
    // The table changes first, and the view is told afterwards.
    if (!index.isValid() || row >= m_table.rowCount() || column >= m_table.columnCount()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return figure(row, column);
    case Qt::AccessibleTextRole:
        return app::withUnit(figure(row, column), m_table.column(column).unit);
    case Qt::ToolTipRole:
        return QLocale().toString(m_table.value(row, column) + 0.0, 'g', 12);
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::FontRole:
        return fontOf(14, index.row() == m_marked);
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0) {
        return {};
    }
    const auto place = static_cast<std::size_t>(section);
    if (orientation == Qt::Vertical) {
        // A screen reader names each row by its time.
        return role == Qt::AccessibleTextRole ? data(index(section, 0), role) : QVariant();
    }
    if (place >= m_table.columnCount()) {
        return {};
    }
    const app::ReadoutSpec column = m_table.column(place);
    switch (role) {
    case Qt::DisplayRole:
        // On a line of its own, or it might be broken at its slash.
        return column.unit.isEmpty() ? column.label
                                     : QStringLiteral("%1\n(%2)").arg(column.label, column.unit);
    case Qt::AccessibleTextRole:
        return app::headingOf(column);
    case Qt::ToolTipRole:
        return QStringLiteral("<p>%1</p>").arg(app::headingOf(column).toHtmlEscaped());
    default:
        return {};
    }
}

} // namespace windfall::ui
