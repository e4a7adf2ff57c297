// The pupil varies one thing, records trials, fits a line, and reads the law off their own line.

#include "app/lessons/Rehearsal.h"
#include "app/lessons/Sheet.h"
#include "app/lessons/StepRun.h"
#include "app/lessons/Task.h"
#include "app/lessons/kinds/NumberJudge.h"

#include <QRandomGenerator>

namespace windfall::app {
namespace {

constexpr std::size_t mostColumns = 4;
constexpr int noisyRehearsals = 20;
constexpr double worstNoisyError = 0.15; ///< relative

TrialColumn readColumn(const QString& name, const JsonNode& node, StepReader& reader) {
    node.allowOnly({"label", "read", "formula", "unit", "decimals", "noise"});
    if (node.find("read").has_value() == node.find("formula").has_value()) {
        node.fail(QCoreApplication::translate("PracticalTask", "A column needs either “read” or “formula”."));
    }
    ValueSpec format;
    readFormat(node, format);
    TrialColumn column{name,
                       reader.label(node.at("label")),
                       format.unit.value_or(QString()),
                       node.textOr("read").trimmed(),
                       node.find("formula") ? reader.formula(node.at("formula")) : QString(),
                       format.decimals,
                       node.find("noise") ? node.at("noise").number(0, 1e30) : 0};
    reader.addName(name, node);
    return column;
}

/// Up to `count` values that a control can give, spread over its range.
std::vector<double> settingsAcross(const Control& control, std::size_t count) {
    std::vector<double> values;
    values.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        values.push_back(control.type == Control::Type::Choice
                             ? control.values[i % control.values.size()]
                             : std::lerp(*control.minimum, *control.maximum,
                                         static_cast<double>(i) / static_cast<double>(count - 1)));
    }
    return values;
}

class PracticalTask final : public Task {
    Q_DECLARE_TR_FUNCTIONS(PracticalTask)

public:
    PracticalTask(const JsonNode& step, StepReader& reader) : m_truth(reader.sceneValue(step.at("answer"))) {
        // Only a column may use another.
        StepReader inTable = reader;
        QStringList names;
        for (const auto& [name, node] : step.at("columns").members()) {
            m_plan.columns.push_back(readColumn(name, node, inTable));
            names << name;
        }
        if (m_plan.columns.size() < 2 || m_plan.columns.size() > mostColumns) {
            step.at("columns").fail(tr("A table has from 2 to %1 columns.").arg(mostColumns));
        }
        m_plan.across = step.at("across").choice(names);
        m_plan.up = step.at("up").choice(names);
        m_plan.fewestTrials =
            step.find("trials") ? static_cast<std::size_t>(step.at("trials").number(3, 20)) : 5;
        m_plan.slopeUnit = step.textOr("slope_unit");

        reader.addName("slope", step);
        reader.addName("intercept", step);
        m_working = reader.formula(step.at("working"));
        reader.addName("result", step);
        m_judge.emplace("result", step, reader);
        if (step.find("own_fall")) {
            readOwnFall(step, names, reader);
        }
    }

    void present(PreparedStep& step, const LessonProgress& /*progress*/) const override {
        TrialPlan plan = m_plan;
        const physics::Simulation start(step.scene.scene);
        for (TrialColumn& column : plan.columns) {
            const QString ownUnit = column.read.isEmpty() ? QString() : unitOfReading(start, column.read);
            column.unit = column.unit.isEmpty() ? ownUnit : column.unit;
        }
        step.answerUnit = step.values.unitOf(m_truth);
        step.sheet = std::make_shared<const Sheet>(std::move(plan));
    }

    /// Nothing is judged yet: the verdict carries the run's readings to the table.
    [[nodiscard]] Verdict judgeRun(const PreparedStep& /*step*/,
                                   const physics::Simulation& simulation) const override {
        Verdict verdict;
        for (const TrialColumn& column : m_plan.columns) {
            if (!column.read.isEmpty()) {
                verdict.readings.push_back(
                    simulation.evaluate(simulation.expression(column.read.toStdString())));
            }
        }
        return verdict;
    }

    [[nodiscard]] Verdict judgeAnswer(const PreparedStep& step, const QString& written) const override {
        const Notebook notebook = Notebook::fromText(written, m_plan.columns.size());
        const std::optional<Values> values = valuesOfLine(step, notebook.trials);
        if (!values) {
            return {Outcome::Unclear, tr("More trials first"),
                    plainWords(tr("These trials do not give a line yet."))};
        }
        Verdict verdict = m_judge->judge(*values, notebook.answer);
        if (notebook.isOwn && m_plan.fallDistance && verdict.outcome == Outcome::Right) {
            verdict.reply = values->fill(m_ownReply);
        }
        verdict.response = written;
        return verdict;
    }

    [[nodiscard]] RichText answer(const PreparedStep& step) const override {
        RichText text = step.hints.back();
        append(text, plainWords(tr("The true value is %1.").arg(step.values.shown(m_truth))));
        return text;
    }

    void rehearse(Rehearsal& rehearsal) const override {
        const PreparedStep& step = rehearsal.step();
        std::vector<Control> setters = rehearsal.controls();
        std::erase_if(setters, [](const Control& control) { return control.type == Control::Type::Readout; });
        rehearsal.expect(setters.size() == 1 && step.display.playback == Playback::Free,
                         tr("A fair test needs exactly one control that sets something, and free playback."));
        if (setters.size() != 1) {
            return;
        }
        std::vector<std::vector<double>> runs;
        for (const double value : settingsAcross(setters.front(), m_plan.fewestTrials)) {
            runs.push_back(judgeRun(step, rehearsal.play({{setters.front().quantity, value}})).readings);
        }
        rehearseTrials(rehearsal, runs, nullptr);
        QRandomGenerator errors(1);
        for (int round = 0; round < noisyRehearsals && rehearsal.faults().isEmpty(); ++round) {
            rehearseTrials(rehearsal, runs, &errors);
        }
    }

private:
    void readOwnFall(const JsonNode& step, const QStringList& names, const StepReader& reader) {
        const JsonNode node = step.at("own_fall");
        m_plan.fallDistance = node.choice(names);
        const auto isRead = [](const TrialColumn& column) { return !column.read.isEmpty(); };
        if (!isRead(m_plan.columns[*m_plan.fallDistance]) ||
            std::ranges::count_if(m_plan.columns, isRead) != 2) {
            node.fail(tr("This needs exactly two columns that are read: the distance and the time."));
        }
        m_ownReply = reader.text(step.at("own_reply"));
    }

    /// The step's values, with those of the pupil's line.
    [[nodiscard]] std::optional<Values> valuesOfLine(const PreparedStep& step,
                                                     const std::vector<Trial>& trials) const {
        const TrialPlan& plan = *step.sheet->as<TrialPlan>();
        const std::optional<FittedLine> line = plan.fit(trials);
        if (!line) {
            return std::nullopt;
        }
        Values values = step.values;
        values.add("slope", line->slope, plan.slopeUnit);
        values.add("intercept", line->intercept, plan.columns[plan.up].unit, plan.columns[plan.up].decimals);
        const double result = values.evaluate(m_working);
        values.add("result", result, step.answerUnit);
        return std::isfinite(result) ? std::optional(values) : std::nullopt;
    }

    void rehearseTrials(Rehearsal& rehearsal, const std::vector<std::vector<double>>& runs,
                        QRandomGenerator* errors) const {
        const PreparedStep& step = rehearsal.step();
        std::vector<Trial> trials;
        trials.reserve(runs.size());
        for (const std::vector<double>& readings : runs) {
            trials.push_back(m_plan.record(readings, step.values, errors));
        }
        const std::optional<Values> values = valuesOfLine(step, trials);
        rehearsal.expect(values.has_value(), tr("Trials across the control’s range give no line."));
        if (!values) {
            return;
        }
        const double truth = step.values.evaluate(m_truth);
        const double allowed = errors != nullptr ? worstNoisyError : m_judge->tolerance();
        const QString fault = errors != nullptr ? tr("With noise, the line gives %1 and the scene %2.")
                                                : tr("Without noise, the line gives %1 and the scene %2.");
        rehearsal.expect(std::abs(values->evaluate("result") - truth) <= allowed * std::abs(truth),
                         fault.arg(values->shown("result"), step.values.shown(m_truth)));
        m_judge->rehearse(rehearsal, *values, m_working);
    }

    QString m_truth; ///< the name of a value
    TrialPlan m_plan;
    QString m_working;
    QString m_ownReply;
    std::optional<NumberJudge> m_judge;
};

} // namespace

StepKind practicalKind() {
    const QStringList keys{"question", "hints",   "columns",   "across", "up",       "trials",   "slope_unit",
                           "answer",   "working", "tolerance", "reply",  "mistakes", "own_fall", "own_reply"};
    return {"practical", "explore", Playback::Free, keys, true, readTask<PracticalTask>};
}

} // namespace windfall::app
