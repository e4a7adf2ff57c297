#pragma once

#include "app/compare/BodyFormula.h"
#include "app/compare/Measurement.h"
#include "app/files/SceneFile.h"
#include "app/stage/StageSpec.h"

#include <QObject>

namespace windfall::app {

/// The measurements of an experiment, and what each of them is compared with in the scene that is open.
class Comparison : public QObject {
    Q_OBJECT

public:
    /// A measurement of a quantity that the scene has.
    struct Tied {
        std::size_t index; ///< among all
        Measurement measurement;
        ReadoutSpec tie;
        BodyFormula formula;
        /// For a velocity, its integral over time from its first point to each.
        Measurement travel{};
    };

    /// It belongs to the experiment.
    explicit Comparison(Experiment& experiment);

    [[nodiscard]] const SharedMeasurements& shared() const { return m_list; }
    [[nodiscard]] const Measurements& all() const;
    /// Those to draw, whose quantities the experiment records. There are none while they are hidden.
    [[nodiscard]] const std::vector<Tied>& shown() const { return m_shown; }
    /// Null if that measurement is not shown.
    [[nodiscard]] const Tied* shownAt(std::size_t index) const;
    /// The time of the last point that is shown, or 0.
    [[nodiscard]] double end() const { return m_end; }
    /// Whether there are some, and they are not as they came with the scene or were last saved.
    [[nodiscard]] bool isUnsaved() const { return m_list && m_list != m_saved; }

    void set(SharedMeasurements list);
    void markSaved() { m_saved = m_list; }
    void setHidden(bool hidden);
    /// Of the same scene, in a window that is being built again.
    void takeOver(Comparison& old);

signals:
    /// Not when a scene opens, which changes everything.
    void changed();

private:
    void onOpened();
    void resolve();

    Experiment& m_experiment;
    SharedMeasurements m_list;
    SharedMeasurements m_adopted; ///< those that the scene came with
    SharedMeasurements m_saved;
    std::map<QString, std::vector<ReadoutSpec>> m_ties; ///< by unit
    std::vector<Tied> m_shown;
    double m_end = 0;
    bool m_hidden = false;
};

} // namespace windfall::app
