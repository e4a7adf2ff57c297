#pragma once

#include "ui/editor/Document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace windfall::ui {

/// One property of what is selected: its name, a control that suits its type, and a button that makes it a
/// slider. All that it knows of the property comes from the table.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    FieldRow(Document& document, app::Ids ids, const physics::Property& field, QWidget* parent = nullptr);

    void refresh();

signals:
    /// Enter was pressed, so the keys can go back to the stage.
    void entered();

private:
    QWidget* makeControl();
    void type(const QString& text);
    void toggleSlider();

    Document& m_document;
    app::Ids m_ids;
    const physics::Property& m_field;
    QString m_name;
    QLineEdit* m_text = nullptr;
    QCheckBox* m_flag = nullptr;
    QComboBox* m_choice = nullptr;
    QPushButton* m_slider = nullptr;
};

/// The inspector's rows line up by these, in pixels.
inline constexpr int rowNameWidth = 122;
inline constexpr int rowButtonWidth = 26;

} // namespace windfall::ui
