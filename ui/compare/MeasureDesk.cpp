#include "ui/compare/MeasureDesk.h"

#include "app/compare/MeasurementFile.h"
#include "app/compare/Ties.h"
#include "app/files/InputError.h"
#include "ui/access/Announcer.h"
#include "ui/charts/GraphColumn.h"
#include "ui/compare/ImportPage.h"
#include "ui/compare/MeasureKeeper.h"
#include "ui/compare/ModelPanel.h"
#include "ui/controls/Widgets.h"
#include "ui/controls/WrappingRow.h"
#include "ui/lab/Lab.h"
#include "ui/shell/Screen.h"

#include <QShortcut>

namespace windfall::ui {
namespace {

/// A lab that is being presented is no child of its screen.
constexpr const char* deskProperty = "measureDesk";

} // namespace

MeasureDesk::MeasureDesk(Screen& screen, Lab& lab, Document* document)
    : m_screen(screen), m_lab(lab), m_bench(lab, document), m_summary(makeLabel("muted")) {
    screen.setProperty(deskProperty, QVariant::fromValue(QPointer<QObject>(this)));
    makeStrip();
    lab.setStrip(this);
    m_action = screen.moreMenu()->addAction(tr("Your measurements…"), this, &MeasureDesk::open);
    if (document == nullptr) {
        m_keeper = new MeasureKeeper(m_bench, screen);
        connect(m_keeper, &MeasureKeeper::failed, this, &MeasureDesk::tell);
        connect(m_keeper, &MeasureKeeper::saved, this, [this](const QString& path) {
            tell({});
            refresh();
            announce(m_screen, tr("Saved."));
            emit saved(path);
        });
        new QShortcut(QKeySequence::Save, &screen, this, [this] {
            if (!m_bench.all().empty() && mayShowPage()) {
                save();
            }
        });
    }
    connect(&m_bench, &Bench::changed, this, &MeasureDesk::refresh);
    connect(&lab, &Lab::lockChanged, this, &MeasureDesk::refresh);
    connect(&screen, &Screen::presentingChanged, this, &MeasureDesk::refresh);
    refresh();
}

/// The pages refer to the bench.
MeasureDesk::~MeasureDesk() {
    m_bench.blockSignals(true);
    delete m_workbench;
    delete m_import;
    delete m_keeper;
}

MeasureDesk* MeasureDesk::of(const QWidget* screen) {
    return screen == nullptr
               ? nullptr
               : qobject_cast<MeasureDesk*>(screen->property(deskProperty).value<QPointer<QObject>>().data());
}

void MeasureDesk::makeStrip() {
    setObjectName(QStringLiteral("measurements"));
    setLook(this, "note");
    m_summary->setObjectName(QStringLiteral("measured"));
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new WrappingRow(this);
    row->setContentsMargins(12, 4, 6, 4);
    row->setSpacing(6);
    row->addWidget(m_summary, 1);
    const auto add = [&](QPushButton* button, const std::function<void()>& action) {
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    add(makeButton("adjust", tr("Adjust")), [this] { showTask(Workbench::Task::Adjust); });
    add(makeButton("fitCurve", tr("Fit a curve")), [this] { showTask(Workbench::Task::FitCurve); });
    add(makeButton("fitModel", tr("Fit the simulation"), "primary"),
        [this] { showTask(Workbench::Task::FitModel); });
    add(makeButton("saveMeasurements", tr("Save…")), [this] { save(); });
}

void MeasureDesk::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void MeasureDesk::refresh() {
    const app::Measurements& all = m_bench.all();
    m_action->setEnabled(!m_lab.keepsSecrets());
    setVisible(!all.empty() && !m_lab.keepsSecrets() && !m_screen.isPresenting());
    QStringList names;
    QStringList unshown;
    for (std::size_t i = 0; i < all.size(); ++i) {
        (m_bench.experiment().comparison().shownAt(i) != nullptr ? names : unshown) << all[i].name();
    }
    QString words = hasUnsavedWork() ? tr("Measured, not saved yet: %1") : tr("Measured: %1");
    words = unshown.isEmpty() ? words.arg(names.join(u"; "))
                              : tr("Not compared with anything here: %1").arg(unshown.join(u"; "));
    m_summary->setAccessibleName(words);
    m_summary->setText(m_summary->fontMetrics().elidedText(words, Qt::ElideRight, m_summary->width()));
}

void MeasureDesk::tell(const QString& message) {
    m_screen.showNotice({});
    m_workbench != nullptr && m_workbench->isVisible() ? m_workbench->showNotice(message)
                                                       : m_screen.showNotice(message);
}

bool MeasureDesk::mayShowPage() {
    if (m_lab.keepsSecrets() || !m_bench.experiment().isOpen()) {
        m_screen.showNotice(tr("Measurements must wait until the scene can be played."));
        return false;
    }
    m_screen.showNotice({});
    m_screen.setPresenting(false);
    m_bench.experiment().player().pause();
    return true;
}

ImportPage* MeasureDesk::showImport() {
    if (!mayShowPage()) {
        return nullptr;
    }
    if (m_import == nullptr) {
        m_import = new ImportPage(false);
        connect(m_import, &ImportPage::accepted, this, &MeasureDesk::add);
        connect(m_import, &ImportPage::cancelled, this, &MeasureDesk::pageClosed);
    }
    m_import->invite();
    emit pageWanted(m_import);
    return m_import;
}

void MeasureDesk::open() {
    if (m_bench.all().empty()) {
        showImport();
    } else {
        showTask(Workbench::Task::Adjust);
    }
}

void MeasureDesk::openFile(const QString& path) {
    if (ImportPage* page = showImport()) {
        page->openFile(path);
    }
}

void MeasureDesk::openDropped(const QMimeData& dropped) {
    if (ImportPage* page = showImport()) {
        page->openDropped(dropped);
    }
}

void MeasureDesk::add(const QString& source, const std::vector<app::Series>& series) {
    app::Experiment& experiment = m_bench.experiment();
    if (!experiment.isOpen()) {
        connect(
            &experiment, &app::Experiment::opened, this, [this, source, series] { add(source, series); },
            Qt::SingleShotConnection);
        return;
    }
    const std::size_t first = m_bench.all().size();
    try {
        m_bench.edit(tr("add measurements"), app::withImported(m_bench.all(), source, series, &experiment));
    } catch (const app::InputError& error) {
        m_import != nullptr ? m_import->refuse(error.message()) : tell(error.message());
        return;
    }
    m_bench.choose(app::mostTelling(m_bench.all(), first));
    emit pageClosed();
    m_lab.graphs().frameMeasurements();
    // The pale curves show what the points are to be compared with.
    experiment.player().setPreviewing(true);
    experiment.player().restart();
    if (const qint64 bytes = app::bytesToSave(m_bench.all()); bytes > app::maxFileBytes) {
        tell(tr("You can compare and fit all of this, but not save it: it takes about %1 MB, and a scene "
                "holds "
                "%2 MB. To save it, trim it under Adjust and discard the trimmed points.")
                 .arg((bytes + 999'999) / 1'000'000)
                 .arg(app::maxFileBytes / 1'000'000));
    }
}

void MeasureDesk::suggest(const QStringList& sliders, const QString& advice) {
    m_suggestion = {sliders, advice};
}

void MeasureDesk::showTask(Workbench::Task task) {
    if (!mayShowPage()) {
        return;
    }
    if (m_workbench == nullptr) {
        m_workbench = new Workbench(m_bench);
        m_workbench->modelPanel().suggest(m_suggestion.first, m_suggestion.second);
        connect(m_workbench, &Workbench::closed, this, [this] {
            emit pageClosed();
            m_lab.graphs().frameMeasurements();
        });
        connect(m_workbench, &Workbench::importWanted, this, &MeasureDesk::showImport);
        connect(m_workbench, &Workbench::saveWanted, this, &MeasureDesk::save);
    }
    m_workbench->showTask(task);
    emit pageWanted(m_workbench);
}

void MeasureDesk::save() {
    if (m_keeper != nullptr) {
        m_keeper->save();
    } else {
        tell({});
        emit saveWanted();
    }
}

bool MeasureDesk::hasUnsavedWork() const {
    return m_keeper != nullptr && m_keeper->hasUnsavedWork();
}

void MeasureDesk::askBeforeLeaving(const std::function<void()>& leave) {
    if (hasUnsavedWork()) {
        m_screen.setPresenting(false);
        m_screen.showNotice({});
        m_keeper->ask(leave);
    } else {
        leave();
    }
}

} // namespace windfall::ui
