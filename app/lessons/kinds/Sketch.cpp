// The pupil draws a graph before the run. Its shape is judged against the run's own curve, part by part.

#include "app/lessons/Rehearsal.h"
#include "app/lessons/StepReader.h"
#include "app/lessons/Task.h"
#include "app/lessons/judges/SketchWords.h"
#include "app/lessons/kinds/GraphPaper.h"

#include <QRandomGenerator>

namespace windfall::app {
namespace {

constexpr std::size_t mostMarks = 4;
constexpr double shortestPart = 0.12; ///< of the run

struct Mark {
    QString at;
    QString label;
};

struct SketchMistake {
    Shape shape;
    std::optional<int> part; ///< counting from 0
    Mistake mistake;
};

/// The real curve, with a line or parabola in place of some of it.
Trace redrawn(Trace trace, Columns part, double start, double end, double bow) {
    for (int column = part.first; column <= part.last; ++column) {
        const double along = static_cast<double>(column - part.first) / (part.last - part.first);
        trace[column] = std::lerp(start, end, along) + 4 * bow * along * (1 - along);
    }
    return trace;
}

/// Sketches of every sort that fit on the paper, each wrong in one part at most.
std::vector<Trace> sampleSketches(const SketchSheet& sheet, Columns part) {
    const double bottom = sheet.paper.range.min / sheet.paper.span();
    const Stretch real = stretchOf(sheet.truth.curve, part);
    std::vector<double> levels{real.start, real.end, 0};
    for (const double height : {0.05, 0.3, 0.5, 0.7, 0.95}) {
        levels.push_back(bottom + height);
    }
    std::vector<Trace> sketches;
    for (const double start : levels) {
        for (const double end : levels) {
            for (const double bow : {0.0, (end - start) / 4, (start - end) / 4, 0.3, -0.3}) {
                const double middle = (start + end) / 2 + bow;
                if (middle >= bottom && middle <= bottom + 1) {
                    sketches.push_back(redrawn(sheet.truth.curve, part, start, end, bow));
                }
            }
        }
    }
    return sketches;
}

class SketchTask final : public Task {
    Q_DECLARE_TR_FUNCTIONS(SketchTask)

public:
    SketchTask(const JsonNode& step, const StepReader& reader)
        : m_graph(step.at("graph").text().trimmed()), m_pathOf(step.textOr("path_of").trimmed()),
          m_showsStart(step.flagOr("start", false)), m_reply(reader.text(step.at("reply"))),
          m_file(step.file()), m_place(step.place()) {
        for (const JsonNode& node : step.itemsOf("marks")) {
            node.allowOnly({"at", "label"});
            m_marks.push_back({reader.formula(node.at("at")), reader.text(node.at("label"))});
        }
        if (m_marks.size() > mostMarks) {
            step.at("marks").fail(tr("A sketch has at most %1 marks.").arg(mostMarks));
        }
        for (const JsonNode& node : step.itemsOf("mistakes")) {
            node.allowOnly({"shape", "part", "misconception", "reply"});
            SketchMistake each{
                static_cast<Shape>(node.at("shape").choice(shapeNames())), {}, reader.mistake(node)};
            if (const auto part = node.find("part")) {
                each.part = static_cast<int>(part->number(1, static_cast<double>(m_marks.size()) + 1)) - 1;
            }
            m_mistakes.push_back(each);
        }
    }

    void present(PreparedStep& step, const LessonProgress& /*progress*/) const override {
        SketchSheet sheet{paperOf(step, m_graph), {}, {}, m_showsStart};
        QStringList formulas;
        for (const CurveSpec& curve : sheet.paper.graph.curves) {
            formulas << curve.value;
        }
        std::vector<Trace> curves = sampleRun(step.scene.scene, formulas, sheet.paper.seconds);
        fitAxis(sheet.paper, curves);
        sheet.truth = {curves.front(),
                       cutsOf(step, sheet.paper),
                       {curves.begin() + 1, curves.end()},
                       pathOf(step, sheet.paper)};
        for (const Mark& mark : m_marks) {
            sheet.marks << plainText(step.values.fill(mark.label));
        }
        step.sheet = std::make_shared<const Sheet>(std::move(sheet));
    }

    [[nodiscard]] Verdict judgeAnswer(const PreparedStep& step, const QString& drawn) const override {
        const std::optional<Trace> sketch = completed(traceFromText(drawn));
        if (!sketch) {
            return {Outcome::Unclear, tr("Keep drawing"),
                    plainWords(tr("Draw your line all the way across, from the left edge to the right."))};
        }
        const SketchSheet& sheet = *step.sheet->as<SketchSheet>();
        const std::vector<SketchFault> faults = sketchFaults(sheet.truth, *sketch);
        if (faults.empty()) {
            return {Outcome::Right, tr("That’s the shape"), step.values.fill(m_reply), drawn};
        }
        const auto [fault, expected] = firstExpected(faults);
        Verdict verdict{Outcome::Wrong, tr("Think again"), plainWords(describe(step, fault)), drawn};
        if (expected != nullptr) {
            append(verdict.reply, step.values.fill(expected->mistake.reply));
            verdict.misconception = expected->mistake.misconception;
            verdict.isExpected = true;
        }
        return verdict;
    }

    [[nodiscard]] QString rightReply() const override { return m_reply; }

    [[nodiscard]] RichText answer(const PreparedStep& step) const override {
        RichText text = step.question;
        append(text, step.values.fill(m_reply));
        return text;
    }

    void rehearse(Rehearsal& rehearsal) const override {
        const SketchSheet& sheet = *rehearsal.step().sheet->as<SketchSheet>();
        for (const Columns part : partsBetween(sheet.truth.cuts)) {
            rehearsal.expect(
                stretchOf(sheet.truth.curve, part).turns <= 1,
                tr("The curve turns more than once between two marks, so no sketch can be judged."));
        }
        QRandomGenerator tremor(1);
        Trace shaky = sheet.truth.curve;
        for (double& height : shaky) {
            height += tremor.bounded(0.02) - 0.01;
        }
        const Verdict verdict = judgeAnswer(rehearsal.step(), toText(shaky));
        rehearsal.expect(
            verdict.outcome == Outcome::Right,
            tr("The real curve, drawn with a shaky hand, is refused: %1").arg(plainText(verdict.reply)));
        for (const SketchMistake& each : m_mistakes) {
            rehearsal.expect(
                canBeMade(sheet, each),
                tr("No sketch gets the reply to the mistake “%1”. It may be right, or off the axis.")
                    .arg(shapeNames().at(static_cast<int>(each.shape))));
        }
    }

private:
    [[nodiscard]] std::vector<double> cutsOf(const PreparedStep& step, const GraphPaper& paper) const {
        std::vector<double> cuts;
        double last = 0;
        for (const Mark& mark : m_marks) {
            const double cut = step.values.evaluate(mark.at) / paper.seconds;
            const bool hasRoom = cut - last >= shortestPart && 1 - cut >= shortestPart;
            if (!hasRoom) {
                throw InputError(
                    m_file, m_place + ".marks",
                    tr("Marks must be in order, and an eighth of the run from each other and from its "
                       "ends. “%1” is at %2 s of %3 s.")
                        .arg(mark.at)
                        .arg(cut * paper.seconds)
                        .arg(paper.seconds));
            }
            cuts.push_back(last = cut);
        }
        return cuts;
    }

    /// The body's height, scaled to fill most of the paper.
    [[nodiscard]] Trace pathOf(const PreparedStep& step, const GraphPaper& paper) const {
        if (m_pathOf.isEmpty()) {
            return {};
        }
        constexpr double leastClimb = 1e-3; // m
        Trace path = sampleRun(step.scene.scene, {m_pathOf + ".y"}, paper.seconds).front();
        const auto [lowest, highest] = std::ranges::minmax(path);
        for (double& height : path) {
            height = 0.7 * (height - lowest) / std::max(highest - lowest, leastClimb);
        }
        return path;
    }

    /// The first fault for which the lesson has a reply, or else the first of all.
    [[nodiscard]] std::pair<SketchFault, const SketchMistake*>
    firstExpected(const std::vector<SketchFault>& faults) const {
        for (const SketchFault& fault : faults) {
            for (const SketchMistake& each : m_mistakes) {
                if (each.shape == fault.shape &&
                    (fault.shape == Shape::Path || each.part.value_or(fault.part) == fault.part)) {
                    return {fault, &each};
                }
            }
        }
        return {faults.front(), nullptr};
    }

    [[nodiscard]] static QString describe(const PreparedStep& step, SketchFault fault) {
        const SketchSheet& sheet = *step.sheet->as<SketchSheet>();
        QStringList sentences{describeFault(sheet.truth, fault)};
        const bool isAboutOnePart = fault.shape != Shape::Path;
        if (isAboutOnePart && !sheet.truth.cuts.empty()) {
            const Columns part = partsBetween(sheet.truth.cuts)[fault.part];
            sentences.prepend(spanWords(sheet.paper, placeOfColumn(part.first), placeOfColumn(part.last)));
        }
        if (step.showsResult && fault.shape <= Shape::Levelling) {
            sentences << describeTruth(sheet.truth, fault.part);
        }
        return sentences.join(u' ');
    }

    [[nodiscard]] bool canBeMade(const SketchSheet& sheet, const SketchMistake& mistake) const {
        const auto getsTheReply = [&](const Trace& sketch) {
            const std::vector<SketchFault> faults = sketchFaults(sheet.truth, sketch);
            return !faults.empty() && firstExpected(faults).second == &mistake;
        };
        if (mistake.shape == Shape::Path) {
            return !sheet.truth.path.empty() && getsTheReply(sheet.truth.path);
        }
        return std::ranges::any_of(partsBetween(sheet.truth.cuts), [&](Columns part) {
            return std::ranges::any_of(sampleSketches(sheet, part), getsTheReply);
        });
    }

    QString m_graph;
    QString m_pathOf;
    bool m_showsStart;
    QString m_reply;
    std::vector<Mark> m_marks;
    std::vector<SketchMistake> m_mistakes;
    QString m_file; ///< with m_place, for messages
    QString m_place;
};

} // namespace

StepKind sketchKind() {
    const QStringList keys{"question", "hints", "graph", "marks", "start", "path_of", "reply", "mistakes"};
    return {"sketch", "predict", Playback::AfterAnswer, keys, true, readTask<SketchTask>, true};
}

} // namespace windfall::app
