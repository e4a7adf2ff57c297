#pragma once

#include "app/classroom/Errand.h"
#include "app/writer/DraftCheck.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QScrollArea;

namespace windfall::app {
class LessonDraft;
}

namespace windfall::ui {

class NoteList;

/// Checks a draft on another thread whenever the typing pauses, and lists what is wrong.
class ChecksPanel : public QFrame {
    Q_OBJECT

public:
    explicit ChecksPanel(const app::LessonDraft& draft);

    /// Of the latest check, or null.
    [[nodiscard]] const app::PartCheck* checkOf(const app::JsonPath& part) const;
    [[nodiscard]] bool isUpToDate() const { return m_isUpToDate; }
    [[nodiscard]] const std::vector<app::Problem>& problems() const { return m_problems; }
    /// Its problems are listed first, and its words and values are shown below them.
    void favour(const app::JsonPath& part);

signals:
    void checked();
    void chosen(const QStringList& path);

private:
    void start();
    void list();
    void showSample();

    const app::LessonDraft& m_draft;
    std::vector<app::PartCheck> m_checks;
    std::vector<app::Problem> m_problems; ///< as they are listed
    app::JsonPath m_part;
    bool m_isUpToDate = false;
    QLabel* m_verdict;
    QLabel* m_about;
    NoteList* m_list;
    QScrollArea* m_sample;
    QTimer m_pause;
    app::DraftChecker m_checker; ///< only the errand's thread uses it
    app::Errand m_errand;
};

} // namespace windfall::ui
