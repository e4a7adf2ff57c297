#include "app/data/ModelFit.h"

#include "app/data/CurveFit.h"
#include "app/data/fit/Mismatch.h"
#include "app/files/InputError.h"

#include <QCoreApplication>

#include <cmath>
#include <limits>
#include <numeric>

namespace windfall::app {
namespace {

using Indices = std::vector<std::size_t>;

struct Attempt {
    Numbers values;
    double cost = 0;
    bool converged = false;
};

/// Looks for the settings that fit best.
class Search {
public:
    Search(Mismatch& mismatch, const std::vector<FreeSetting>& settings)
        : m_mismatch(mismatch), m_settings(settings) {}

    /// Goes downhill. A setting that runs into the end of its range is held there while the others settle.
    Attempt descend(Numbers values, std::size_t points) {
        Indices free(values.size());
        std::iota(free.begin(), free.end(), 0);
        bool converged = true;
        for (std::size_t before = 0; !free.empty() && free.size() != before;) {
            before = free.size();
            converged = improve(values, free, points);
            values = m_mismatch.withinRange(values);
            std::erase_if(free, [&](std::size_t i) { return isAtLimit(values, i); });
        }
        return {values, physics::sumOfSquares(m_mismatch.residuals(values, points)), converged};
    }

    /// Fits the first moments, and then ever more. A swing that starts out of step has many false minima.
    Attempt growFrom(Numbers values) {
        const std::size_t all = m_mismatch.pointCount();
        for (std::size_t part = 16; part > 1; part /= 2) {
            if (all / part > 3 * values.size()) {
                values = descend(values, all / part).values;
            }
        }
        return descend(values, all);
    }

    /// Tries each setting along its slider. A crate that friction holds still gives no slope to follow.
    Numbers scanFrom(Numbers values) {
        constexpr int steps = 16;
        const std::size_t all = m_mismatch.pointCount();
        double least = physics::sumOfSquares(m_mismatch.residuals(values, all));
        for (std::size_t i = 0; i < values.size(); ++i) {
            const FreeSetting& setting = m_settings[i];
            const double low = std::max(setting.min, setting.start - setting.span);
            const double high = std::min(setting.max, setting.start + setting.span);
            for (int step = 0; step < steps; ++step) {
                Numbers trial = values;
                trial[i] = std::lerp(low, high, (step + 0.5) / steps);
                if (const double cost = physics::sumOfSquares(m_mismatch.residuals(trial, all));
                    cost < least) {
                    least = cost;
                    values = trial;
                }
            }
        }
        return values;
    }

    [[nodiscard]] bool isAtLimit(const Numbers& values, std::size_t i) const {
        return values[i] <= m_settings[i].min || values[i] >= m_settings[i].max;
    }

private:
    bool improve(Numbers& values, const Indices& free, std::size_t points) {
        const auto merged = [&](const Numbers& unknowns) {
            Numbers whole = values;
            for (std::size_t k = 0; k < free.size(); ++k) {
                whole[free[k]] = unknowns[k];
            }
            return whole;
        };
        const auto slopes = [&](const Numbers& unknowns) {
            Columns columns(free.size());
            std::ranges::transform(free, columns.begin(), [&](std::size_t i) {
                return m_mismatch.slope(merged(unknowns), i, points);
            });
            return columns;
        };
        Numbers unknowns(free.size());
        std::ranges::transform(free, unknowns.begin(), [&](std::size_t i) { return values[i]; });
        const bool converged = physics::minimise(
            {[&](const Numbers& trial) { return m_mismatch.residuals(merged(trial), points); }, slopes},
            unknowns);
        values = merged(unknowns);
        return converged;
    }

    Mismatch& m_mismatch;
    const std::vector<FreeSetting>& m_settings;
};

Attempt findBest(Mismatch& mismatch, Search& search, const Numbers& start) {
    const std::size_t all = mismatch.pointCount();
    mismatch.weighBy(mismatch.differences(start, all));
    Attempt best = search.descend(start, all);
    const auto keepIfBetter = [&](const Attempt& other) {
        constexpr double clearly = 0.999;
        best = other.cost < clearly * best.cost ? other : best;
    };
    const auto isDoubtful = [&] {
        // With few points, a pattern cannot be told from scatter.
        constexpr std::size_t enoughToTell = 40;
        return all < enoughToTell || !best.converged ||
               std::ranges::any_of(
                   mismatch.differences(best.values, all),
                   [](const Numbers& differences) { return showsPattern(differences); });
    };
    mismatch.reach(0.3);
    if (isDoubtful()) {
        keepIfBetter(search.descend(search.scanFrom(start), all));
        mismatch.reach(0.5);
    }
    if (isDoubtful()) {
        keepIfBetter(search.growFrom(start));
    }
    mismatch.reach(0.8);
    // Each target's own scatter is the right weight. It is known only as well as the fit, so both are
    // repeated.
    for (std::size_t round = 0; round < (mismatch.targets().size() > 1 ? 4 : 1); ++round) {
        mismatch.weighBy(mismatch.differences(best.values, all));
        best = search.descend(best.values, all);
    }
    return best;
}

/// Adds a group, merged with any that share a member.
void addGroup(std::vector<Indices>& groups, Indices group) {
    std::erase_if(groups, [&](const Indices& other) {
        if (std::ranges::find_first_of(other, group) == other.end()) {
            return false;
        }
        group.insert(group.end(), other.begin(), other.end());
        return true;
    });
    std::ranges::sort(group);
    group.erase(std::unique(group.begin(), group.end()), group.end());
    groups.push_back(group);
}

/// Two settings are also beyond telling apart if their errors go together, and are large.
void addLooseGroups(ModelFit& fit, const Columns& covariance, const std::vector<FreeSetting>& settings) {
    constexpr double closely = 0.98;
    constexpr double largeShare = 0.2;
    const auto isLoose = [&](std::size_t i) {
        const Estimate& estimate = fit.estimates[i];
        return std::isfinite(estimate.uncertainty) &&
               estimate.uncertainty >
                   largeShare * std::max(std::abs(estimate.value), 0.05 * settings[i].span);
    };
    for (std::size_t i = 0; i < settings.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const bool together =
                std::abs(covariance[i][j]) > closely * std::sqrt(covariance[i][i] * covariance[j][j]);
            if (together && (isLoose(i) || isLoose(j))) {
                addGroup(fit.undecided, {j, i});
            }
        }
    }
}

void addUncertainties(ModelFit& fit, Mismatch& mismatch, const Attempt& best,
                      const std::vector<FreeSetting>& settings) {
    constexpr double blindBelow = 1e-4; // the error of slopes from differences, with a margin
    const std::size_t all = mismatch.pointCount();
    const double variance = best.cost / static_cast<double>(all - settings.size());
    Indices effective;
    Columns slopes;
    for (std::size_t i = 0; i < settings.size(); ++i) {
        fit.estimates.push_back({best.values[i], std::numeric_limits<double>::infinity()});
        Numbers slope = mismatch.slope(best.values, i, all);
        if (physics::sumOfSquares(slope) > 0) {
            effective.push_back(i);
            slopes.push_back(std::move(slope));
        } else {
            fit.undecided.push_back({i});
        }
    }
    if (effective.empty()) {
        return;
    }
    const physics::Spread spread = physics::spreadOf(slopes, blindBelow);
    Columns covariance(settings.size(), Numbers(settings.size()));
    for (std::size_t k = 0; k < effective.size(); ++k) {
        fit.estimates[effective[k]].uncertainty = std::sqrt(variance * spread.covariance[k][k]);
        for (std::size_t other = 0; other < effective.size(); ++other) {
            covariance[effective[k]][effective[other]] = spread.covariance[k][other];
        }
    }
    for (Indices group : spread.blind) {
        for (std::size_t& member : group) {
            member = effective[member];
            fit.estimates[member].uncertainty = std::numeric_limits<double>::infinity();
        }
        addGroup(fit.undecided, group);
    }
    addLooseGroups(fit, covariance, settings);
}

ModelFit runFit(Mismatch& mismatch, const std::vector<FreeSetting>& settings) {
    Numbers start(settings.size());
    std::ranges::transform(settings, start.begin(), &FreeSetting::start);
    Search search(mismatch, settings);
    const Attempt best = findBest(mismatch, search, mismatch.withinRange(start));

    ModelFit fit;
    fit.converged = best.converged;
    addUncertainties(fit, mismatch, best, settings);
    for (std::size_t i = 0; i < settings.size(); ++i) {
        if (search.isAtLimit(best.values, i)) {
            fit.atLimit.push_back(i);
        }
    }
    const Columns differences = mismatch.differences(best.values, mismatch.pointCount());
    const double freeShare =
        1 - static_cast<double>(settings.size()) / static_cast<double>(mismatch.pointCount());
    fit.residuals = mismatch.targets();
    for (std::size_t target = 0; target < differences.size(); ++target) {
        std::ranges::transform(differences[target], fit.residuals[target].values.begin(), std::negate());
        const auto count = static_cast<double>(std::max<std::size_t>(1, differences[target].size()));
        fit.scatter.push_back(std::sqrt(physics::sumOfSquares(differences[target]) / (count * freeShare)));
    }
    mismatch.reach(1);
    return fit;
}

} // namespace

std::optional<ModelFit> fitModel(const physics::Scene& scene, const std::vector<FreeSetting>& settings,
                                 const std::vector<FitTarget>& targets,
                                 const std::function<bool(const FitProgress&)>& carryOn) {
    Mismatch mismatch(scene, settings, targets, carryOn);
    if (settings.empty() || mismatch.pointCount() <= settings.size()) {
        throw InputError(
            {}, {},
            QCoreApplication::translate(
                "ModelFit",
                "A fit needs a slider to move, and more points after the start of the run than sliders."));
    }
    try {
        return runFit(mismatch, settings);
    } catch (const Mismatch::Cancelled&) {
        return std::nullopt;
    } catch (const physics::Error& error) {
        throw InputError({}, error);
    }
}

} // namespace windfall::app
