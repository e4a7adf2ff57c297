#pragma once

#include "app/compare/FitFindings.h"

#include <QWidget>

class QGridLayout;
class QVBoxLayout;

namespace windfall::ui {

/// The numbers of a fit, each on a tile that can be read from the back of a room.
class ResultTiles : public QWidget {
    Q_OBJECT

public:
    ResultTiles();

    void showResults(const std::vector<app::FitFindings::Result>& results);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QGridLayout* m_grid;
    std::vector<QWidget*> m_tiles;
    int m_columns = 0;
};

/// Puts a label for each remark in the place of those in a layout.
void showRemarks(QVBoxLayout& layout, const std::vector<app::FitFindings::Remark>& remarks);

/// For a screen reader.
QString wordsOf(const app::FitFindings& findings);

} // namespace windfall::ui
