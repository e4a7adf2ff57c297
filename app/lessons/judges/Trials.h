#pragma once

#include "app/lessons/Values.h"

class QRandomGenerator;

namespace windfall::app {

/// One column of a practical's table.
struct TrialColumn {
    QString name;
    QString label;
    QString unit;
    QString read;    ///< an expression, read where a run stops; or else
    QString formula; ///< of earlier columns and the step's values
    std::optional<int> decimals;
    double noise = 0; ///< the standard deviation of a reading
};

struct Trial {
    double setting = 0; ///< the exact value across, which tells repeats from new settings
    std::vector<double> cells;
};

struct FittedLine {
    double slope = 0;
    double intercept = 0;
};

/// What a pupil has done in a practical. It is their response.
struct Notebook {
    std::vector<Trial> trials;
    bool fitted = false;
    QString answer;
    bool isOwn = false; ///< the trials come from the pupil's file, not from the scene

    [[nodiscard]] QString toText() const;
    /// Leaves out any trial that has not `columns` numbers.
    static Notebook fromText(const QString& text, std::size_t columns);
};

/// What a practical records, and what it plots.
struct TrialPlan {
    static constexpr std::size_t mostTrials = 30;
    static constexpr std::size_t fewestSettings = 3;

    std::vector<TrialColumn> columns;
    std::size_t across = 0;
    std::size_t up = 0;
    std::size_t fewestTrials = 0;
    QString slopeUnit;
    /// If the pupil may bring a real fall: the column of its distances. The other that is read has its times.
    std::optional<std::size_t> fallDistance;

    /// A real measurement, in m and s. Cells keep four significant figures.
    [[nodiscard]] Trial recordFall(double distance, double time, const Values& values) const;
    /// `readings` has the exact value of each column that is read. With `errors`, noise is added. Cells are
    /// rounded as they are shown, so that a pupil can check the table by hand.
    [[nodiscard]] Trial record(const std::vector<double>& readings, const Values& values,
                               QRandomGenerator* errors) const;
    /// The least-squares line, once there are enough trials at enough settings.
    [[nodiscard]] std::optional<FittedLine> fit(const std::vector<Trial>& trials) const;
};

} // namespace windfall::app
