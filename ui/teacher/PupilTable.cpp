#include "ui/teacher/PupilTable.h"

#include "app/classroom/Findings.h"
#include "ui/teacher/GivenAnswers.h"
#include "ui/teacher/Pieces.h"
#include "ui/teacher/PlainPage.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableView>

namespace windfall::ui {
namespace {

class Grid : public QAbstractTableModel {
public:
    Grid(std::shared_ptr<const app::ClassWork> work, QObject* parent)
        : QAbstractTableModel(parent), m_work(std::move(work)) {}

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_work->pupils.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_work->assignments.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QString words =
            orientation == Qt::Horizontal ? m_work->assignments[section].title : m_work->pupils[section];
        if (role == Qt::DisplayRole && orientation == Qt::Vertical) {
            return shortened(words, 200) + "  ";
        }
        return role == Qt::DisplayRole ? words : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto& works = m_work->assignments[index.column()].works;
        const auto found = works.find(index.row());
        if (role == Qt::TextAlignmentRole) {
            return Qt::AlignCenter;
        }
        if (found == works.end()) {
            return role == Qt::DisplayRole ? PupilTable::tr("Not handed in") : QVariant();
        }
        const app::Score score = app::scoreOf(found->second);
        const bool isFinished = score.done == score.steps;
        const bool isSound = isFinished && 2 * score.right >= score.questions;
        if (role == Qt::BackgroundRole) {
            return Theme::current().colour(isSound ? Ink::GoodSoft : Ink::WarningSoft);
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        const QString steps = isFinished ? PupilTable::tr("✓ Done")
                                         : PupilTable::tr("%1 of %2 steps").arg(score.done).arg(score.steps);
        return score.questions == 0
                   ? steps
                   : steps + u'\n' +
                         PupilTable::tr("%1 of %2 right first time").arg(score.right).arg(score.questions);
    }

private:
    std::shared_ptr<const app::ClassWork> m_work;
};

QString accountOf(const app::StepWork& step) {
    QStringList parts;
    if (!step.answers.isEmpty()) {
        QStringList answers;
        for (const QString& answer : step.answers) {
            answers << shownIfNumber(answer);
        }
        parts << answers.join(PupilTable::tr("; then "));
    }
    if (!step.done) {
        parts << PupilTable::tr("not finished");
    }
    if (step.wrongTries > 0) {
        parts << PupilTable::tr("wrong tries: %1").arg(step.wrongTries);
    }
    if (step.hintsSeen > 0) {
        parts << PupilTable::tr("hints: %1").arg(step.hintsSeen);
    }
    return parts.join(" · ");
}

} // namespace

PupilTable::PupilTable(std::shared_ptr<const app::ClassWork> work)
    : m_work(std::move(work)), m_details(new PlainPage("details", tr("The chosen pupil’s work"))) {
    auto* table = new QTableView;
    table->setObjectName(QStringLiteral("pupils"));
    table->setAccessibleName(tr("Pupils against lessons"));
    table->setModel(new Grid(m_work, table));
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setCornerButtonEnabled(false);
    table->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    table->horizontalHeader()->setMinimumSectionSize(190);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setMinimumHeight(32);
    table->verticalHeader()->setDefaultSectionSize(44);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(table, 3);
    row->addWidget(m_details, 2);
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) { showWork(cell.row(), cell.column()); });
    table->setCurrentIndex(table->model()->index(0, 0));
}

void PupilTable::showWork(int pupil, int assignment) {
    m_details->clear();
    if (pupil < 0 || assignment < 0) {
        return;
    }
    const app::Assignment& lesson = m_work->assignments[assignment];
    m_details->addHeading(tr("%1 · %2").arg(m_work->pupils[pupil], lesson.title));
    const auto found = lesson.works.find(pupil);
    if (found == lesson.works.end()) {
        m_details->addLine({}, tr("Not handed in"));
        return;
    }
    for (const app::StepWork& step : found->second.steps) {
        if (step.role == app::Role::Reading) {
            continue;
        }
        const QString title =
            step.role == app::Role::Prediction ? tr("%1 (prediction)").arg(step.title) : step.title;
        if (step.role == app::Role::Words || !step.isAnswered()) {
            m_details->addLine(title, accountOf(step), Ink::Muted);
        } else {
            m_details->addLine((step.rightFirstTime ? tr("✓ %1") : tr("✗ %1")).arg(title), accountOf(step),
                               step.rightFirstTime ? Ink::Good : Ink::Warning);
        }
    }
    if (!found->second.misconceptions.empty()) {
        m_details->addHeading(tr("Wrong ideas shown"));
    }
    for (const app::Misconception& idea : found->second.misconceptions) {
        m_details->addLine({}, idea.text);
    }
}

} // namespace windfall::ui
