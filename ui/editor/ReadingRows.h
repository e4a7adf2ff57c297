#pragma once

#include "ui/editor/Document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace windfall::ui {

class Runner;

/// The live readings of one element, each with a button that makes it a graph.
class ReadingRows : public QWidget {
    Q_OBJECT

public:
    /// Unless `all` is set, only the main ones.
    ReadingRows(Document& document, Runner& runner, const app::Id& id, bool all, QWidget* parent = nullptr);

    [[nodiscard]] bool isEmpty() const { return m_rows.empty(); }

private:
    struct Row {
        app::ReadoutSpec reading;
        QLabel* figure;
        QPushButton* graph;
    };

    void addRow(const app::ReadoutSpec& reading);
    void toggleGraph(const app::ReadoutSpec& reading);
    void follow();
    void showFigures();

    Document& m_document;
    Runner& m_runner;
    app::Id m_id;
    std::vector<Row> m_rows;
};

} // namespace windfall::ui
