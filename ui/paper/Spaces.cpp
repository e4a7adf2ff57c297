#include "ui/paper/Spaces.h"

#include "app/lessons/TypedAnswer.h"
#include "app/paper/Answers.h"
#include "ui/lessons/boards/ForceDrawing.h"
#include "ui/paper/SheetGraphs.h"

#include <QCoreApplication>
#include <QLocale>

namespace windfall::ui {
namespace {

constexpr double graphHeight = 210;
constexpr double columnGap = 14;

class Spaces {
    Q_DECLARE_TR_FUNCTIONS(Spaces)

public:
    Spaces(const IllustratedStep& paper, Filling filling, double width)
        : m_paper(paper), m_step(paper.step), m_filling(filling), m_width(width),
          m_response(filling == Filling::PupilsWork ? paper.step.response : QString()) {}

    [[nodiscard]] Blocks all() const {
        if (m_step.showsResult || m_step.kind == u"explain") {
            return observation();
        }
        // Those of a question are there to be read.
        Blocks blocks = graphs(true);
        return blocks << response();
    }

private:
    [[nodiscard]] Blocks response() const {
        if (m_step.sheet) {
            return std::visit([this](const auto& sheet) { return this->board(sheet); },
                              static_cast<const app::Sheet::variant&>(*m_step.sheet));
        }
        if (!m_step.options.empty()) {
            return options();
        }
        if (m_step.kind == u"number") {
            return calculation(m_response);
        }
        if (m_step.kind == u"goal") {
            return lines(tr("The settings that worked, and why:"), 2);
        }
        return isBlank() ? Blocks{ruledLines(4, m_width)} : plainLines(m_response, m_width);
    }

    [[nodiscard]] bool isBlank() const { return m_filling == Filling::Nothing; }
    [[nodiscard]] bool isKey() const { return m_filling == Filling::Answers; }

    /// These are only for a pupil to write on.
    [[nodiscard]] Blocks lines(const QString& prompt, int count) const {
        return isBlank() ? Blocks{blank(prompt, m_width), ruledLines(count - 1, m_width)} : Blocks();
    }
    [[nodiscard]] Blocks instruction(const QString& words) const {
        return isBlank() ? plainLines(words, m_width, {13, false, Ink::Muted}) : Blocks();
    }
    [[nodiscard]] Blocks reason() const { return m_step.isPrediction ? lines(tr("Because"), 1) : Blocks(); }

    [[nodiscard]] Blocks graphs(bool withCurves) const {
        const double each = m_paper.graphs.size() == 1 ? 0.75 * m_width : (m_width - columnGap) / 2;
        std::vector<std::pair<double, Block>> parts;
        parts.reserve(m_paper.graphs.size());
        for (const app::RunGraph& run : m_paper.graphs) {
            parts.emplace_back(static_cast<double>(parts.size()) * (each + columnGap),
                               graph(graphOf(run, withCurves), {each, graphHeight - 25}));
        }
        return {row(parts)};
    }

    [[nodiscard]] Blocks observation() const {
        Blocks blocks;
        if (!m_paper.graphs.empty()) {
            blocks << instruction(tr("Draw what happens in the run, and name each curve.")) << gap(4)
                   << graphs(isKey());
        } else if (m_step.kind != u"explain" && m_step.sheet &&
                   m_step.sheet->as<app::SketchSheet>() != nullptr) {
            blocks << instruction(tr("Add the real curve to your sketch, as a dashed line."));
        }
        return m_step.showsResult ? blocks << lines(tr("What happened? Was it as you predicted?"), 2)
                                  : blocks;
    }

    [[nodiscard]] Blocks options() const {
        const QString chosen = isKey() ? app::rightOption(m_step) : m_response;
        Blocks blocks;
        for (std::size_t i = 0; i < m_step.options.size(); ++i) {
            const app::ShownOption& option = m_step.options[i];
            blocks << row({{0, box(15, {}, option.id == chosen)},
                           {25, stacked(plainLines(app::optionLetter(i), 20, {.bold = true}))},
                           {45, stacked(lessonText(app::optionWords(option, i), m_width - 45,
                                                   {.bold = option.id == chosen}))}});
        }
        return blocks << reason();
    }

    [[nodiscard]] Blocks calculation(const QString& typed) const {
        if (isKey()) {
            return {};
        }
        // A pupil may have typed a unit of their own.
        const bool needsUnit = typed.isEmpty() || typed.back().isDigit();
        Blocks blocks = lines(tr("Working"), m_step.sheet ? 2 : 3);
        return blocks << blank(tr("Answer"), std::min(m_width, 320.0), app::shownAnswer(typed),
                               needsUnit ? m_step.answerUnit : QString());
    }

    [[nodiscard]] static Blocks board(std::monostate /*none*/) { return {}; }

    [[nodiscard]] Blocks board(const app::SketchSheet& sheet) const {
        const app::Trace drawn = isKey() ? sheet.truth.curve : app::traceFromText(m_response);
        Blocks blocks{graph(graphOf(sheet, drawn), {0.85 * m_width, graphHeight})};
        return blocks << reason();
    }

    [[nodiscard]] Blocks board(const app::MatchSheet& sheet) const {
        Blocks blocks{graph(graphOf(sheet, app::traceFromText(m_response)), {0.85 * m_width, graphHeight})};
        return blocks << lines(sheet.steer.isEmpty() ? tr("The settings that matched it:")
                                                     : tr("How did you have to move?"),
                               2);
    }

    [[nodiscard]] Blocks board(const app::ForceSheet& sheet) const {
        constexpr double factor = 0.8;
        const QSizeF size(m_width / factor, 270);
        const auto drawing = std::make_shared<ForceDrawing>(sheet, *m_paper.stage.body(sheet.body));
        const Block figure{
            size.height(), [=, own = app::forcesFromText(m_response), revealed = isKey()](QPainter& painter) {
                Labels labels(QRectF({}, size));
                drawing->paintBody(painter, size);
                ForceDrawing::paintArrows(painter, drawing->arrows(size, own, revealed), labels);
            }};
        QStringList names;
        for (const app::ForceName& name : sheet.names) {
            names << name.label;
        }
        Blocks blocks =
            instruction(tr("Draw and name an arrow for each force, longer for a larger one. Choose from: %1.")
                            .arg(names.join(QStringLiteral(", "))));
        return blocks << plainLines(m_response == u"none" ? tr("No forces at all") : QString(), m_width)
                      << reduced(figure, factor);
    }

    [[nodiscard]] Blocks board(const app::RankSheet& sheet) const {
        const app::Ranking places = isKey() ? sheet.truth : app::rankingFromText(m_response);
        const std::size_t columns = sheet.cases.size() == 3 ? 3 : 2;
        const double pitch = (m_width + columnGap) / static_cast<double>(columns);
        Blocks blocks =
            plainLines(tr("1 = %1, %2 = %3. Cases that tie share a place.")
                           .arg(sheet.most, QLocale().toString(std::ssize(sheet.cases)), sheet.least),
                       m_width, {13, false, Ink::Muted});
        std::vector<std::pair<double, Block>> cells;
        for (std::size_t i = 0; i < sheet.cases.size(); ++i) {
            const auto place = places.find(sheet.cases[i].id);
            const Block caption = row(
                {{0, box(26, place == places.end() ? QString() : QLocale().toString(place->second))},
                 {34, stacked({gap(5), stacked(lessonText(sheet.cases[i].text, pitch - columnGap - 34))})}});
            cells.emplace_back(
                static_cast<double>(cells.size()) * pitch,
                stacked({gap(6), picture(m_paper.cases[i], pitch - columnGap), gap(3), caption}));
            if (cells.size() == columns) {
                blocks << row(std::exchange(cells, {}));
            }
        }
        return blocks << reason();
    }

    [[nodiscard]] Blocks board(const app::TrialPlan& plan) const {
        if (isKey()) {
            return {};
        }
        const app::Notebook notebook = app::Notebook::fromText(m_response, plan.columns.size());
        QStringList headings;
        for (const app::TrialColumn& column : plan.columns) {
            headings << (column.unit.isEmpty() ? column.label
                                               : tr("%1\n(%2)").arg(column.label, column.unit));
        }
        std::vector<QStringList> rows(isBlank() ? std::max<std::size_t>(plan.fewestTrials, 6) : 0,
                                      QStringList(headings.size()));
        for (const app::Trial& trial : notebook.trials) {
            QStringList& cells = rows.emplace_back();
            for (std::size_t i = 0; i < plan.columns.size(); ++i) {
                cells << app::showNumber(trial.cells[i], {}, plan.columns[i].decimals);
            }
        }
        const std::optional<app::FittedLine> line =
            notebook.fitted ? plan.fit(notebook.trials) : std::nullopt;
        const double left = 0.46 * m_width;
        Blocks blocks{gap(3),
                      row({{0, stacked(table(headings, rows, left - columnGap))},
                           {left, graph(graphOf(plan, notebook), {m_width - left, 255})}}),
                      blank(tr("Slope of the line"), m_width / 2,
                            line ? app::showNumber(line->slope, {}) : QString(), plan.slopeUnit)};
        return blocks << calculation(notebook.answer);
    }

    const IllustratedStep& m_paper;
    const app::PreparedStep& m_step;
    Filling m_filling;
    double m_width;
    QString m_response;
};

} // namespace

Blocks spacesOf(const IllustratedStep& paper, Filling filling, double width) {
    return Spaces(paper, filling, width).all();
}

} // namespace windfall::ui
