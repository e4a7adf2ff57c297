#pragma once

#include "app/compare/Comparison.h"
#include "app/compare/Job.h"
#include "app/compare/Twin.h"
#include "app/lessons/Setup.h"

#include <QUndoStack>

namespace windfall::ui {

class Document;
class Lab;
class QuantityControl;

/// What comparing and fitting work on: a lab's measurements with their history, the one that is chosen, and
/// the lab's sliders.
class Bench : public QObject {
    Q_OBJECT

public:
    /// In the sandbox, measurements are edits of its `document`. Elsewhere that is null.
    Bench(Lab& lab, Document* document);

    [[nodiscard]] app::Experiment& experiment() const;
    [[nodiscard]] const app::Measurements& all() const;
    [[nodiscard]] QUndoStack& history();
    /// `name` is for the history. Edits in a row that have one `gesture` are one step of it.
    void edit(const QString& name, app::Measurements list, const QString& gesture = {});
    /// Of the chosen measurement, and of those that were recorded with it.
    void change(const QString& name, const app::Measurement& changed, const QString& gesture = {});

    [[nodiscard]] std::size_t chosenIndex() const;
    /// Null if there are no measurements.
    [[nodiscard]] const app::Measurement* chosen() const;
    /// Null unless the chosen one is compared with something.
    [[nodiscard]] const app::Comparison::Tied* tied() const;
    void choose(std::size_t index);

    /// The lab's controls that set something of the scene.
    [[nodiscard]] std::vector<QuantityControl*> controls() const;
    /// Their values. That of a starting position or velocity is the one at the start.
    [[nodiscard]] const app::Settings& sliders() const { return m_sliders; }
    /// Starts the run again with these.
    void setSliders(const app::Settings& values);
    [[nodiscard]] physics::Scene sceneNow() const;

    [[nodiscard]] std::optional<app::Twin> twin() const;
    /// The chosen measurement's twin, from the start to its last point. It has no series until it is known.
    [[nodiscard]] const app::Measurement& simulated() const { return m_simulated; }
    /// Nothing is simulated or fitted while nobody looks.
    void setActive(bool active);
    [[nodiscard]] bool isActive() const { return m_active; }

signals:
    /// The measurements, the choice among them, the sliders or isActive().
    void changed();
    /// Just before changed(), if the lab has other controls.
    void sceneOpened();
    void simulatedChanged();

private:
    void onOpened();
    bool readSliders();
    void follow();

    Lab& m_lab;
    Document* m_document;
    QUndoStack m_history;
    std::size_t m_chosen = 0;
    std::map<QString, bool> m_isStarting; ///< for each slider
    app::Settings m_sliders;
    app::Measurement m_simulated;
    std::tuple<QString, double, app::Settings> m_simulatedFor;
    bool m_active = false;
    app::Job m_job;
};

} // namespace windfall::ui
