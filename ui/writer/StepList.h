#pragma once

#include "app/writer/JsonPath.h"

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QPushButton;

namespace windfall::app {
class LessonDraft;
}

namespace windfall::ui {

class ChecksPanel;
class NoteList;

/// The lesson and its steps, with the buttons that add, order, copy and delete steps.
class StepList : public QFrame {
    Q_OBJECT

public:
    StepList(app::LessonDraft& draft, const ChecksPanel& checks);

    void setCurrent(const app::JsonPath& part);

signals:
    /// With `isNew`, the teacher will want to type into it.
    void chosen(const QStringList& part, bool isNew);
    void failed(const QString& message);

private:
    QPushButton* makeAddButton();
    void addTool(QHBoxLayout* row, const char* name, const QString& text, const QString& words,
                 const QKeySequence& key, const std::function<app::JsonPath(app::Json&)>& edit);
    void apply(const std::function<app::JsonPath(app::Json&)>& edit, bool isNew);
    void list();

    app::LessonDraft& m_draft;
    const ChecksPanel& m_checks;
    std::vector<app::JsonPath> m_parts;
    app::JsonPath m_current;
    NoteList* m_list;
    std::vector<QPushButton*> m_tools;
};

} // namespace windfall::ui
