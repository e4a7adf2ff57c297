#pragma once

#include "app/worker/Experiment.h"

#include <QWidget>

namespace windfall::ui {

/// Live bars for a few quantities of one unit, on one scale.
class Bars : public QWidget {
    Q_OBJECT

public:
    static Bars* ofEnergy(const app::Experiment& experiment);
    /// Across, and also up once anything moves that way.
    static Bars* ofMomentum(const app::Experiment& experiment);

    [[nodiscard]] const QString& title() const { return m_groups.front().title; }
    /// Hides the values, which would give an answer away.
    void setSecret(bool secret);
    [[nodiscard]] std::span<const app::GraphSpec> shown() const { return std::span(m_groups).first(m_shown); }
    /// Of the bars on show, from the top.
    [[nodiscard]] QStringList figures() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A group after the first appears when it has something to show.
    Bars(const app::Experiment& experiment, std::vector<app::GraphSpec> groups);
    void refresh();
    [[nodiscard]] physics::Range rangeOf(std::span<const app::GraphSpec> groups) const;

    const app::Experiment& m_experiment;
    std::vector<app::GraphSpec> m_groups;
    std::size_t m_shown = 1;
    bool m_secret = false;
};

} // namespace windfall::ui
