#include "ui/lessons/boards/PracticalBoard.h"

#include "app/data/Falls.h"
#include "app/files/InputError.h"
#include "ui/controls/Widgets.h"
#include "ui/import/ImportView.h"
#include "ui/lessons/boards/TrialPlot.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDropEvent>
#include <QHeaderView>
#include <QRandomGenerator>
#include <QTableWidget>

namespace windfall::ui {
namespace {

constexpr int ownDecimals = 3; ///< millimetres and milliseconds

} // namespace

PracticalBoard::PracticalBoard(app::TrialPlan plan, app::Values values, app::Experiment& experiment)
    : Board(experiment), m_plan(std::move(plan)), m_values(std::move(values)), m_table(new QTableWidget),
      m_plot(new TrialPlot(m_plan, experiment)), m_status(makeLabel("question")), m_tools(new QWidget),
      m_noise(makeButton("noise", tr("Measuring errors"), "chip")),
      m_remove(makeButton("remove", tr("Remove trial"), "chip")), m_own(makeButton("ownData", {}, "chip")),
      m_parts(new QBoxLayout(QBoxLayout::TopToBottom)) {
    makeTable();
    m_status->setObjectName(QStringLiteral("status"));
    m_status->setWordWrap(true);
    auto* tools = new QHBoxLayout(m_tools);
    tools->setContentsMargins({});
    tools->addWidget(m_remove);
    tools->addWidget(m_noise);
    tools->addStretch();
    m_noise->setCheckable(true);
    m_noise->setChecked(true);
    m_noise->setToolTip(tr("While this is on, each reading is a little out, as real ones are"));
    setAcceptDrops(m_plan.fallDistance.has_value());

    auto* records = new QVBoxLayout;
    records->addWidget(m_table, 1);
    records->addWidget(m_tools);
    m_parts->addLayout(records, 4);
    m_parts->addWidget(m_plot, 5);
    auto* column = new QVBoxLayout(this);
    auto* top = new QHBoxLayout;
    top->addWidget(m_status, 1);
    top->addWidget(m_own, 0, Qt::AlignTop);
    column->addLayout(top);
    m_own->setHidden(!m_plan.fallDistance);
    column->addLayout(m_parts, 1);
    connect(m_remove, &QPushButton::clicked, this, &PracticalBoard::removeTrial);
    connect(m_own, &QPushButton::clicked, this, [this] {
        if (m_notebook.isOwn) {
            leaveOwnData();
        } else {
            askForOwnData();
        }
    });
    refresh();
}

void PracticalBoard::makeTable() {
    QStringList headings;
    for (const app::TrialColumn& column : m_plan.columns) {
        headings << (column.unit.isEmpty() ? column.label : tr("%1\n(%2)").arg(column.label, column.unit));
    }
    m_table->setObjectName(QStringLiteral("trials"));
    m_table->setAccessibleName(tr("Your trials"));
    m_table->setColumnCount(static_cast<int>(headings.size()));
    m_table->setHorizontalHeaderLabels(headings);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(m_table->fontMetrics().height() + 4);
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignCenter | static_cast<Qt::Alignment>(Qt::TextWordWrap));
    // A label may take two lines, above its unit.
    header->setMinimumHeight(3 * header->fontMetrics().height() + 4);
}

ImportView& PracticalBoard::askForOwnData() {
    auto* dialog = new QDialog(this);
    auto* view = new ImportView;
    (new QVBoxLayout(dialog))->addWidget(view);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("My own data"));
    dialog->resize(window()->size().boundedTo({940, 600}));
    connect(view, &ImportView::cancelled, dialog, &QDialog::reject);
    connect(view, &ImportView::accepted, this,
            [this, view, dialog](const QString& /*source*/, const std::vector<app::Series>& measured) {
                try {
                    takeOwnData(measured);
                    dialog->accept();
                } catch (const app::InputError& error) {
                    view->refuse(error.message());
                }
            });
    dialog->open();
    return *view;
}

void PracticalBoard::takeOwnData(const std::vector<app::Series>& measured) {
    const app::Falls found = app::fallsIn(measured, m_plan.fewestTrials, app::TrialPlan::mostTrials);
    app::Notebook own{{}, false, {}, true};
    for (const app::Fall& fall : found.falls) {
        own.trials.push_back(m_plan.recordFall(fall.distance, fall.time, m_values));
    }
    if (!m_plan.fit(own.trials)) {
        throw app::InputError({}, {}, tr("A line needs trials at three settings or more."));
    }
    if (!m_notebook.isOwn) {
        m_simulated = m_notebook;
    }
    m_notebook = own;
    m_ownStatus = found.tracked ? tr("%1 points of your fall, counted from its top.").arg(own.trials.size())
                                : tr("%1 of your own drops.").arg(own.trials.size());
    refresh();
    emit responseChanged();
}

void PracticalBoard::leaveOwnData() {
    m_notebook = std::exchange(m_simulated, {});
    refresh();
    emit responseChanged();
}

void PracticalBoard::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!m_settled && carriesTable(*event->mimeData()));
}

void PracticalBoard::dropEvent(QDropEvent* event) {
    askForOwnData().openDropped(*event->mimeData());
    event->acceptProposedAction();
}

QString PracticalBoard::response() const {
    return m_notebook.toText();
}

void PracticalBoard::setResponse(const QString& response) {
    m_notebook = app::Notebook::fromText(response, m_plan.columns.size());
    m_notebook.answer.clear();
    refresh();
}

void PracticalBoard::settle() {
    m_settled = true;
    m_tools->hide();
    m_own->hide();
}

QString PracticalBoard::nextAction() const {
    if (m_notebook.fitted) {
        return {};
    }
    return m_plan.fit(m_notebook.trials) ? tr("Fit a line") : tr("Run trial");
}

void PracticalBoard::act() {
    if (m_plan.fit(m_notebook.trials)) {
        m_notebook.fitted = true;
        refresh();
        emit responseChanged();
    } else {
        emit runWanted();
    }
}

void PracticalBoard::finishRun(const app::Verdict& verdict) {
    const auto isChangeOnTheWay = [](const app::RunEvent& event) {
        return event.kind == app::RunEvent::Kind::Change && event.time > 0;
    };
    const auto isNumber = [](double value) { return std::isfinite(value); };
    if (m_settled) {
        return;
    }
    const app::Trial trial = m_plan.record(verdict.readings, m_values,
                                           m_noise->isChecked() ? QRandomGenerator::global() : nullptr);
    if (m_notebook.isOwn) {
        m_status->setText(tr("The table holds your own data, so that run was not recorded."));
    } else if (std::ranges::any_of(experiment().snapshot().events, isChangeOnTheWay)) {
        m_status->setText(tr("The control moved during that run, so it was not recorded. Run it again."));
    } else if (m_notebook.trials.size() == app::TrialPlan::mostTrials) {
        m_status->setText(tr("The table is full. Remove a trial to make room."));
    } else if (!std::ranges::all_of(trial.cells, isNumber)) {
        m_status->setText(tr("That run gave nothing to record. Try another setting."));
    } else {
        m_notebook.trials.push_back(trial);
        refresh();
        m_table->scrollToBottom();
        emit responseChanged();
    }
}

/// The one that is selected, or else the last.
void PracticalBoard::removeTrial() {
    const QModelIndexList selected = m_table->selectionModel()->selectedRows();
    m_notebook.trials.erase(m_notebook.trials.begin() +
                            (selected.isEmpty() ? m_table->rowCount() - 1 : selected.first().row()));
    m_table->clearSelection();
    m_ownStatus.clear();
    refresh();
    emit responseChanged();
}

QString PracticalBoard::status() const {
    const std::optional<app::FittedLine> line = m_plan.fit(m_notebook.trials);
    if (line && m_notebook.fitted) {
        const app::TrialColumn& up = m_plan.columns[m_plan.up];
        return tr("Slope %1, intercept %2")
            .arg(app::showNumber(line->slope, m_plan.slopeUnit),
                 app::showNumber(line->intercept, up.unit, m_notebook.isOwn ? ownDecimals : up.decimals));
    }
    if (m_notebook.isOwn) {
        const QString own = m_ownStatus.isEmpty() ? tr("Your own data.") : m_ownStatus;
        return line ? own : tr("Too few of your points are left for a line.");
    }
    if (line) {
        return tr("That is enough for a line. More trials make it surer.");
    }
    if (m_notebook.trials.size() >= m_plan.fewestTrials) {
        return tr("A line needs trials at three settings or more.");
    }
    return tr("Trials: %1 of %2. Change the setting between them.")
        .arg(m_notebook.trials.size())
        .arg(m_plan.fewestTrials);
}

void PracticalBoard::refresh() {
    const std::optional<app::FittedLine> line = m_plan.fit(m_notebook.trials);
    m_notebook.fitted = m_notebook.fitted && line;
    m_table->setRowCount(static_cast<int>(m_notebook.trials.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column) {
            const std::optional<int> decimals =
                m_notebook.isOwn ? ownDecimals : m_plan.columns[column].decimals;
            auto* cell =
                new QTableWidgetItem(app::showNumber(m_notebook.trials[row].cells[column], {}, decimals));
            cell->setTextAlignment(Qt::AlignCenter);
            m_table->setItem(row, column, cell);
        }
    }
    m_plot->showTrials(m_notebook.trials, m_notebook.fitted ? line : std::nullopt);
    m_status->setText(status());
    m_remove->setEnabled(!m_notebook.trials.empty());
    m_own->setText(m_notebook.isOwn ? tr("Use the scene") : tr("My own data"));
    const auto isNoisy = [](const app::TrialColumn& column) { return column.noise > 0; };
    m_noise->setHidden(m_notebook.isOwn || std::ranges::none_of(m_plan.columns, isNoisy));
}

void PracticalBoard::resizeEvent(QResizeEvent* /*event*/) {
    const bool isWide = width() > 1.3 * height();
    m_parts->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_parts->setStretch(0, isWide ? std::max(4, 2 * m_table->columnCount() - 1) : 4);
}

} // namespace windfall::ui
