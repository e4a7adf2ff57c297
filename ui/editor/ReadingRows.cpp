#include "ui/editor/ReadingRows.h"

#include "app/editor/Graphs.h"
#include "app/stage/Catalogue.h"
#include "app/stage/Figures.h"
#include "app/worker/Experiment.h"
#include "ui/controls/IconButton.h"
#include "ui/controls/Widgets.h"
#include "ui/editor/FieldRow.h"
#include "ui/editor/Runner.h"
#include "ui/theme/Theme.h"

#include <QGridLayout>

#include <algorithm>

namespace windfall::ui {
namespace {

bool isMain(const QString& name) {
    static const QStringList names{"x",       "y",         "vx",      "vy",     "speed",   "acceleration",
                                   "kinetic", "potential", "thermal", "energy", "tension", "normal",
                                   "friction"};
    return names.contains(name);
}

/// A paused figure has six digits, for a check by hand. A moving one has a steady width.
QString figureOf(double value, bool playing) {
    constexpr double noise = 1e-9;
    if (!std::isfinite(value)) {
        return QStringLiteral("–");
    }
    return playing ? app::liveFigure(value) : app::shortFigure(std::abs(value) < noise ? 0 : value);
}

} // namespace

ReadingRows::ReadingRows(Document& document, Runner& runner, const app::Id& id, bool all, QWidget* parent)
    : QWidget(parent), m_document(document), m_runner(runner), m_id(id) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(3);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(1, 1);

    const app::Layout& layout = document.layout();
    const QString subject = app::toQString(id);
    std::vector<app::ReadoutSpec> readings = app::quantitiesOf(subject, layout.scene(), layout.stage(), {});
    if (const auto first = std::ranges::find(readings, subject + ".ax", &app::ReadoutSpec::id);
        first != readings.end()) {
        readings.insert(first, {subject + ".acceleration", tr("Acceleration"), first->unit, first->colour,
                                QStringLiteral("sqrt(%1.ax^2 + %1.ay^2)").arg(subject)});
    }
    for (const app::ReadoutSpec& reading : readings) {
        if (all || isMain(reading.id.section(u'.', 1))) {
            addRow(reading);
        }
    }
    connect(&runner, &Runner::changed, this, &ReadingRows::follow);
    connect(&runner.experiment(), &app::Experiment::changed, this, &ReadingRows::showFigures);
    follow();
}

void ReadingRows::addRow(const app::ReadoutSpec& reading) {
    const QString name = reading.id.section(u'.', 1);
    QLabel* label = makeLabel("", reading.label);
    label->setFont(fontOf(13));
    label->setWordWrap(true);
    label->setFixedWidth(rowNameWidth);
    QLabel* figure = makeLabel("");
    figure->setObjectName(QStringLiteral("reading ") + name);
    figure->setAccessibleDescription(reading.label);
    figure->setFont(fontOf(13, true));
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    figure->setFixedHeight(22);
    auto* graph = new IconButton("", IconButton::Sign::Graph, tr("A graph of “%1”").arg(reading.label));
    graph->setObjectName(QStringLiteral("graph ") + name);
    graph->setCheckable(true);
    graph->setFixedSize(rowButtonWidth, 22);
    connect(graph, &QPushButton::clicked, this, [this, reading] { toggleGraph(reading); });

    auto* grid = static_cast<QGridLayout*>(layout());
    const int row = static_cast<int>(m_rows.size());
    grid->addWidget(label, row, 0);
    grid->addWidget(figure, row, 1);
    grid->addWidget(graph, row, 2);
    m_rows.push_back({reading, figure, graph});
}

void ReadingRows::toggleGraph(const app::ReadoutSpec& reading) {
    const QString shown = app::graphShowing(m_document.draft(), reading.value);
    m_document.edit(shown.isEmpty() ? tr("add a graph") : tr("remove a graph"),
                    [&](app::Draft& draft, const app::Layout&) {
                        if (shown.isEmpty()) {
                            app::addGraph(draft, app::graphOf(reading, draft.label(m_id)));
                        } else {
                            app::removeGraph(draft, shown);
                        }
                        return app::Made{};
                    });
}

void ReadingRows::follow() {
    QStringList formulas;
    for (const Row& row : m_rows) {
        formulas << row.reading.value;
        row.graph->setChecked(!app::graphShowing(m_document.draft(), row.reading.value).isEmpty());
    }
    if (m_runner.isCurrent() && m_document.draft().find(m_id) != nullptr) {
        m_runner.experiment().read(formulas);
    }
    showFigures();
}

void ReadingRows::showFigures() {
    const app::Experiment& experiment = m_runner.experiment();
    for (const Row& row : m_rows) {
        const double value = m_runner.isCurrent() ? experiment.reading(row.reading.value) : NAN;
        row.figure->setText(app::withUnit(figureOf(value, experiment.snapshot().playing), row.reading.unit));
    }
}

} // namespace windfall::ui
