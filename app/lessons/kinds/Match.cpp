// The pupil makes a run follow a given graph, by setting the controls or by steering a body, for a score.

#include "app/lessons/Rehearsal.h"
#include "app/lessons/StepReader.h"
#include "app/lessons/StepRun.h"
#include "app/lessons/Task.h"
#include "app/lessons/kinds/GraphPaper.h"

namespace windfall::app {
namespace {

constexpr double worthlessGap = 0.25; ///< of the axis
constexpr std::size_t mostRoutePoints = 20;

double meanGap(const Trace& run, const Trace& target, Columns columns) {
    double sum = 0;
    for (int column = columns.first; column <= columns.last; ++column) {
        sum += std::abs(run[column] - target[column]);
    }
    return sum / (columns.last - columns.first + 1);
}

/// The fifth of the run in which it strays most.
Columns worstColumns(const Trace& run, const Trace& target) {
    return std::ranges::max(partsBetween({0.2, 0.4, 0.6, 0.8}), {},
                            [&](Columns fifth) { return meanGap(run, target, fifth); });
}

class MatchTask final : public Task {
    Q_DECLARE_TR_FUNCTIONS(MatchTask)

public:
    MatchTask(const JsonNode& step, const StepReader& reader)
        : m_graph(step.at("graph").text().trimmed()), m_reply(reader.text(step.at("reply"))) {
        if (step.find("route").has_value() == step.find("solution").has_value()) {
            step.fail(tr("This step needs either “solution”, or “route” and “steer”."));
        }
        if (const auto route = step.find("route")) {
            readRoute(*route, reader);
            m_steer = step.at("steer").text().trimmed();
        } else {
            m_solution = reader.formulas(step.at("solution"));
        }
        m_pass = step.find("pass") ? step.at("pass").number(1, 100) : (m_steer.isEmpty() ? 95 : 70);
        if (const auto otherwise = step.find("otherwise")) {
            m_otherwise = reader.text(*otherwise);
        }
    }

    void present(PreparedStep& step, const LessonProgress& /*progress*/) const override {
        MatchSheet sheet{paperOf(step, m_graph), {}, m_steer};
        std::vector<Trace> curves{m_steer.isEmpty()
                                      ? valuesOfRun(step, sheet.paper, settingsOf(m_solution, step.values))
                                      : valuesOfRoute(step, sheet.paper)};
        fitAxis(sheet.paper, curves);
        sheet.target = curves.front();
        if (!m_steer.isEmpty()) {
            const physics::Simulation start(step.scene.scene);
            sheet.steerStart = start.read(m_steer.toStdString());
            sheet.steerRange = start.quantity(m_steer.toStdString()).valid;
        }
        step.sheet = std::make_shared<const Sheet>(std::move(sheet));
    }

    [[nodiscard]] Verdict judgeAnswer(const PreparedStep& step, const QString& traced) const override {
        const std::optional<Trace> run = completed(traceFromText(traced));
        if (!run) {
            return {Outcome::Unclear, tr("Not yet"),
                    plainWords(tr("That run stopped too soon to be scored."))};
        }
        const MatchSheet& sheet = *step.sheet->as<MatchSheet>();
        const double score =
            std::round(100 * std::max(0.0, 1 - meanGap(*run, sheet.target, {}) / worthlessGap));
        if (score >= m_pass) {
            return {Outcome::Right, tr("Matched: score %1 of 100").arg(score), step.values.fill(m_reply),
                    traced};
        }
        RichText reply = plainWords(advice(sheet, *run));
        append(reply, step.values.fill(m_otherwise));
        return {Outcome::Wrong, tr("Score %1. You need %2.").arg(score).arg(m_pass), reply, traced};
    }

    [[nodiscard]] RichText answer(const PreparedStep& step) const override { return step.hints.back(); }

    void rehearse(Rehearsal& rehearsal) const override {
        const PreparedStep& step = rehearsal.step();
        const GraphPaper& paper = step.sheet->as<MatchSheet>()->paper;
        const auto judge = [&](Trace values) {
            for (double& value : values) {
                value /= paper.span();
            }
            return judgeAnswer(step, toText(values));
        };
        rehearsal.expect(step.display.playback == Playback::Free, tr("The pupil cannot play the scene."));
        rehearsal.expect(judge(valuesOfRun(step, paper, {})).outcome == Outcome::Wrong,
                         tr("The graph is matched before anything is moved."));
        const Settings solution = settingsOf(m_solution, step.values);
        rehearsal.expectSettable(solution);
        const Verdict best =
            judge(m_steer.isEmpty() ? valuesOfRun(step, paper, solution) : valuesOfWalk(step, paper));
        rehearsal.expect(best.outcome == Outcome::Right,
                         tr("Following the target exactly does not pass: %1").arg(best.heading));
    }

private:
    void readRoute(const JsonNode& route, const StepReader& reader) {
        for (const JsonNode& point : route.items()) {
            const std::vector<JsonNode> both = point.items();
            if (both.size() != 2) {
                point.fail(tr("A point of a route is [time, value]."));
            }
            m_route.emplace_back(reader.formula(both[0]), reader.formula(both[1]));
        }
        if (m_route.size() < 2 || m_route.size() > mostRoutePoints) {
            route.fail(tr("A route has from 2 to %1 points.").arg(mostRoutePoints));
        }
    }

    static Trace valuesOfRun(const PreparedStep& step, const GraphPaper& paper, const Settings& settings) {
        return sampleRun(withSettings(step.scene.scene, settings), {paper.graph.curves.front().value},
                         paper.seconds)
            .front();
    }

    [[nodiscard]] Trace valuesOfRoute(const PreparedStep& step, const GraphPaper& paper) const {
        Trace values(traceColumns, step.values.evaluate(m_route.front().second));
        for (std::size_t leg = 1; leg < m_route.size(); ++leg) {
            const double from = step.values.evaluate(m_route[leg - 1].first);
            const double to = step.values.evaluate(m_route[leg].first);
            const double start = step.values.evaluate(m_route[leg - 1].second);
            const double end = step.values.evaluate(m_route[leg].second);
            for (int column = 0; column < traceColumns; ++column) {
                const double time = placeOfColumn(column) * paper.seconds;
                if (time > from) {
                    values[column] = time >= to ? end : std::lerp(start, end, (time - from) / (to - from));
                }
            }
        }
        return values;
    }

    /// The run of a pupil who steers exactly along the route.
    [[nodiscard]] Trace valuesOfWalk(const PreparedStep& step, const GraphPaper& paper) const {
        const Trace route = valuesOfRoute(step, paper);
        physics::Simulation simulation(step.scene.scene);
        const physics::Expression curve =
            simulation.expression(paper.graph.curves.front().value.toStdString());
        Trace values;
        for (int column = 0; column < traceColumns; ++column) {
            simulation.advanceTo(placeOfColumn(column) * paper.seconds);
            values.push_back(simulation.evaluate(curve));
            simulation.set(m_steer.toStdString(), route[column]);
        }
        return values;
    }

    static QString advice(const MatchSheet& sheet, const Trace& run) {
        constexpr double nearlyEven = 1.2;
        const Columns worst = worstColumns(run, sheet.target);
        const Stretch own = stretchOf(run, worst);
        const Stretch wanted = stretchOf(sheet.target, worst);
        const double offset = stretchOf(run, {}).mean - stretchOf(sheet.target, {}).mean;
        if (meanGap(run, sheet.target, worst) < nearlyEven * std::abs(offset)) {
            return offset > 0 ? tr("Your line lies above the target all the way.")
                              : tr("Your line lies below the target all the way.");
        }
        QStringList sentences{spanWords(sheet.paper, placeOfColumn(worst.first), placeOfColumn(worst.last)),
                              own.mean > wanted.mean
                                  ? tr("Your line is furthest out here, above the target.")
                                  : tr("Your line is furthest out here, below the target.")};
        constexpr double visibleRise = 0.02;
        const bool isDriftingAway = (own.rise - wanted.rise) * (own.mean - wanted.mean) > 0;
        if (isDriftingAway && std::abs(own.rise - wanted.rise) > visibleRise) {
            sentences << slopeAdvice(own.rise, std::abs(wanted.rise) < visibleRise / 2 ? 0 : wanted.rise);
        }
        return sentences.join(u' ');
    }

    static QString slopeAdvice(double own, double wanted) {
        if (wanted == 0) {
            return tr("The target is flat there.");
        }
        if (own * wanted <= 0) {
            return wanted > 0 ? tr("The target slopes up there.") : tr("The target slopes down there.");
        }
        return std::abs(own) < std::abs(wanted) ? tr("The target is steeper there.")
                                                : tr("The target is less steep there.");
    }

    QString m_graph;
    QString m_reply;
    QString m_otherwise;
    Formulas m_solution;
    std::vector<std::pair<QString, QString>> m_route; ///< formulas for a time and a value
    QString m_steer;
    double m_pass = 0;
};

} // namespace

StepKind matchKind() {
    const QStringList keys{"question", "hints", "graph", "solution", "route",
                           "steer",    "pass",  "reply", "otherwise"};
    return {"match", "explore", Playback::Free, keys, true, readTask<MatchTask>};
}

} // namespace windfall::app
