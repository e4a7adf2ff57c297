#pragma once

#include "app/worker/Apparatus.h"
#include "ui/editor/Document.h"

#include <set>

namespace windfall::app {
class Experiment;
}

namespace windfall::ui {

class Lab;

/// Keeps a lab running the document's scene. It opens the scene again after each edit, on the worker's thread
/// and one at a time, and writes the lab's sliders and picked graphs back into the document.
class Runner : public QObject {
    Q_OBJECT

public:
    Runner(Document& document, Lab& lab, QObject* parent = nullptr);

    [[nodiscard]] app::Experiment& experiment() const;
    /// Whether the experiment is of the scene as it stands.
    [[nodiscard]] bool isCurrent() const { return m_running == m_document.sharedLayout(); }
    [[nodiscard]] bool hasFailed() const { return m_failed == m_document.sharedLayout(); }
    [[nodiscard]] bool isAtStart() const;
    /// What the stage shows: the run's frame, or else the layout's.
    [[nodiscard]] const physics::Frame& frame() const;
    /// Why the scene cannot run, or "".
    [[nodiscard]] const QString& problem() const { return m_problem; }
    /// The layout's bodies, in the scenery of the last run.
    [[nodiscard]] std::shared_ptr<const app::StageSpec> posedStage();

    void rewind();

signals:
    /// isCurrent(), isAtStart() or problem() may have changed.
    void changed();

private:
    void follow();
    void open(app::Apparatus apparatus);
    void onOpened();
    void fail(const QString& problem);
    void onAdvanced();
    void writeSlider(const QString& parameter, double value);
    [[nodiscard]] QStringList cardsFor(const app::StageSpec& stage, std::size_t ownGraphs) const;

    Document& m_document;
    Lab& m_lab;
    Document::SharedLayout m_running;
    Document::SharedLayout m_opening;
    Document::SharedLayout m_failed;
    Document::SharedLayout m_posed;
    std::shared_ptr<const app::StageSpec> m_posedStage;
    QString m_problem;
    std::set<QString> m_movedSliders;
    double m_resumeAt = 0;     ///< s; an edit that cannot change the motion keeps the time
    bool m_playWanted = false; ///< Play was pressed before the edited scene had opened
    bool m_writingSlider = false;
    bool m_wasAtStart = true;
};

} // namespace windfall::ui
