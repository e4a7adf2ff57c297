#pragma once

#include "ui/editor/Document.h"

#include <QFrame>

class QMenu;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace windfall::ui {

class FieldRow;
class Runner;

/// The readings and properties of what is selected, or of the world while nothing is.
class Inspector : public QFrame {
    Q_OBJECT

public:
    Inspector(Document& document, Runner& runner, QWidget* parent = nullptr);

    void focusFirstField();

signals:
    /// The keys can go back to the stage.
    void done();

private:
    /// What the rows are made for. While it stays the same, so do they.
    struct Plan {
        app::Ids ids;
        std::vector<const physics::Property*> fields;
        bool hasReadings = false;
        bool showsAll = false;

        friend bool operator==(const Plan&, const Plan&) = default;
    };

    [[nodiscard]] Plan plan() const;
    void refresh();
    void rebuild();
    void addFields(QVBoxLayout* column, const QString& heading, bool starting);
    void addBodyButtons(QVBoxLayout* column, const app::Id& id);
    void fillChooser();
    void fillContacts(QMenu* menu, const app::Id& id);
    void fillLook(QMenu* menu, const app::Id& id);

    Document& m_document;
    Runner& m_runner;
    QPushButton* m_chooser;
    QPushButton* m_all;
    QScrollArea* m_scroll;
    Plan m_plan;
    std::vector<FieldRow*> m_rows;
};

} // namespace windfall::ui
