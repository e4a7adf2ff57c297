#include "app/compare/ModelFindings.h"

#include "physics/run/Simulation.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(ModelFindings)
};

bool isGravity(const physics::Scene& scene, const QString& name) {
    const auto& values = scene.elements().front().values;
    const auto gravity = values.find("gravity");
    const auto* formula = gravity != values.end() ? std::get_if<std::string>(&gravity->second) : nullptr;
    return name == u"world.gravity" || (formula != nullptr && *formula == name.toStdString());
}

QString quotedLabels(const std::vector<FreeSlider>& sliders, const std::vector<std::size_t>& indices) {
    QStringList labels;
    for (const std::size_t index : indices) {
        labels << Words::tr("“%1”").arg(sliders.at(index).label);
    }
    const QString last = labels.takeLast();
    return labels.isEmpty() ? last : Words::tr("%1 and %2").arg(labels.join(u", "), last);
}

void addDoubts(FitFindings& findings, const ModelFit& fit, const std::vector<FreeSlider>& sliders) {
    for (const std::vector<std::size_t>& group : fit.undecided) {
        const QString words =
            group.size() == 1
                ? Words::tr(
                      "%1 has no effect on what you measured, so the data cannot tell its value. Untick it.")
                : Words::tr("The data cannot tell %1 apart: a change in one can be made up for by the rest. "
                            "Measure one of them yourself, set it, untick it and fit again.");
        findings.remarks.push_back({words.arg(quotedLabels(sliders, group)), true});
    }
    for (const std::size_t index : fit.atLimit) {
        findings.remarks.push_back(
            {Words::tr("%1 ended at its limit, so the best value may lie beyond it. Check "
                       "the other sliders, and the zero and direction of your data.")
                 .arg(quotedLabels(sliders, {index})),
             true});
    }
    if (!fit.converged) {
        findings.remarks.push_back(
            {Words::tr(
                 "The search did not settle. Move the sliders until the curve is near the points, and fit "
                 "again."),
             true});
    }
}

/// Two digits beyond the uncertainty's first, so that the rounding does not spoil the match.
double sliderValue(Estimate estimate, double span) {
    constexpr double mostDigits = 5;
    if (std::abs(estimate.value) < 1e-7 * span) {
        return 0;
    }
    const double digits = std::isfinite(estimate.uncertainty)
                              ? std::ceil(std::log10(std::abs(estimate.value) / estimate.uncertainty)) + 2
                              : mostDigits;
    return roundedTo(estimate.value,
                     static_cast<int>(digits < mostDigits ? std::max(digits, 1.0) : mostDigits));
}

} // namespace

std::optional<ModelFindings> findModel(const ModelQuestion& question,
                                       const std::function<bool(const FitProgress&)>& carryOn) {
    const physics::Simulation start(question.scene);
    std::vector<FreeSetting> settings;
    settings.reserve(question.sliders.size());
    for (const FreeSlider& slider : question.sliders) {
        const physics::Range valid = start.quantity(slider.name.toStdString()).valid;
        settings.push_back({slider.name.toStdString(), slider.value, valid.min, valid.max, slider.span});
    }
    std::vector<FitTarget> targets;
    targets.reserve(question.measurements.size());
    for (const Measurement& measurement : question.measurements) {
        Series points = measurement.points(0);
        targets.push_back(
            {measurement.quantity.toStdString(), std::move(points.times), std::move(points.values)});
    }
    const std::optional<ModelFit> fit = fitModel(question.scene, settings, targets, carryOn);
    if (!fit) {
        return std::nullopt;
    }

    ModelFindings found;
    addDoubts(found.findings, *fit, question.sliders);
    for (std::size_t i = 0; i < settings.size(); ++i) {
        const FreeSlider& slider = question.sliders[i];
        Estimate estimate = fit->estimates[i];
        const auto holds = [i](const auto& indices) { return std::ranges::count(indices, i) > 0; };
        if (std::ranges::any_of(fit->undecided, holds)) {
            estimate.uncertainty = HUGE_VAL;
        }
        found.values[slider.name] =
            std::clamp(sliderValue(estimate, slider.span), settings[i].min, settings[i].max);
        FitFindings::Result result{
            slider.label,
            holds(fit->atLimit) ? Words::tr("%1, its limit").arg(briefFigure(estimate.value, slider.unit))
                                : estimateFigure(estimate, slider.unit),
            {Words::tr("Before the fit: %1").arg(briefFigure(slider.value, slider.unit))}};
        if (isGravity(question.scene, slider.name)) {
            result.beside << Words::tr("Accepted g: %1").arg(briefFigure(acceptedGravity, slider.unit));
            if (!holds(fit->atLimit)) {
                found.findings.addGravity(estimate);
            }
        }
        found.findings.results.push_back(result);
    }

    Series residuals = question.measurements.front().points(0, -1);
    residuals.times = fit->residuals.front().times;
    residuals.values = fit->residuals.front().values;
    double reach = 0;
    for (const double value : targets.front().values) {
        reach = std::max(reach, std::abs(value));
    }
    // The solver is right to a part in a million.
    found.findings.addResiduals(std::move(residuals), fit->scatter.front(), 10 * reach,
                                Words::tr("The scene may lack something, such as drag, or another slider may "
                                          "need a tick."));
    return found;
}

} // namespace windfall::app
