#pragma once

#include <QTableView>

namespace windfall::ui {

/// A table of figures under headings that wrap. Tab leaves it, and so do the keys that it has no use for.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(QAbstractItemModel& model, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
};

} // namespace windfall::ui
