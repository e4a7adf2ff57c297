#include "ui/compare/ModelPanel.h"

#include "ui/compare/Bench.h"
#include "ui/controls/QuantityRows.h"
#include "ui/controls/Widgets.h"
#include "ui/controls/WrappingRow.h"

#include <QCheckBox>
#include <QElapsedTimer>
#include <QProgressBar>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr int progressMilliseconds = 80;

Range spanOf(const QuantityControl& control, const app::Experiment& experiment) {
    const auto& known = experiment.overview().quantities;
    Range span = known.contains(control.quantity()) ? known.at(control.quantity()).slider : Range{0, 1};
    for (const auto& [end, name] : {std::pair{&span.min, "minimum"}, {&span.max, "maximum"}}) {
        *end = control.property(name).isValid() ? control.property(name).toDouble() : *end;
    }
    return span;
}

/// A value that was set may be read back a rounding error away.
bool areAlike(const app::Settings& one, const app::Settings& other) {
    return std::ranges::equal(one, other, [](const auto& a, const auto& b) {
        return a.first == b.first && std::abs(a.second - b.second) <= 1e-12 * std::abs(a.second);
    });
}

} // namespace

ModelPanel::ModelPanel(Bench& bench)
    : BenchPanel(bench), m_rows(new QWidget), m_progress(new QProgressBar),
      m_start(makeButton("findValues", tr("Find the best values"), "primary")),
      m_cancel(makeButton("cancelFit", tr("Cancel"))),
      m_back(makeButton("slidersBack", tr("Put the sliders back"))) {
    addWords("question", tr("Tick what you want to find out"));
    m_advice =
        addWords("muted", tr("Windfall moves the ticked sliders until the simulation best matches your "
                             "points. Set the others to what you know."));
    auto* grid = new QGridLayout(m_rows);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    column()->addWidget(m_rows);
    m_progress->setObjectName(QStringLiteral("fitProgress"));
    m_progress->setAccessibleName(tr("Progress of the fit"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(12);
    auto* row = new WrappingRow;
    row->setSpacing(6);
    for (QPushButton* button : {m_start, m_cancel, m_back}) {
        row->addWidget(button);
    }
    row->addStretch();
    column()->addLayout(row);
    column()->addWidget(m_progress);
    m_state = addWords("muted");
    m_state->setObjectName(QStringLiteral("fitState"));

    connect(m_start, &QPushButton::clicked, this, &ModelPanel::start);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        stop();
        setFindings({{}, {{tr("The fit was cancelled. The sliders are as they were.")}}, {}});
    });
    connect(m_back, &QPushButton::clicked, this, [this] {
        m_start->setFocus();
        this->bench().setSliders(std::exchange(m_before, {}));
    });
    connect(&m_job, &app::Job::failed, this, [this](const QString& message) {
        stop();
        warn(message);
    });
    connect(&bench, &Bench::sceneOpened, this, [this] {
        m_isListed = false;
        m_before.clear();
        m_basis = {};
    });
}

void ModelPanel::suggest(const QStringList& sliders, const QString& advice) {
    m_ticked = QSet<QString>(sliders.begin(), sliders.end());
    m_isListed = false;
    if (!advice.isEmpty()) {
        m_advice->setText(m_advice->text() + u' ' + advice);
    }
}

void ModelPanel::listSliders() {
    auto* grid = static_cast<QGridLayout*>(m_rows->layout());
    clearLayout(grid);
    m_sliders.clear();
    for (const QuantityControl* control : bench().controls()) {
        if (qobject_cast<const QuantitySlider*>(control) == nullptr) {
            continue;
        }
        const QString name = control->quantity();
        auto* tick = new QCheckBox;
        tick->setObjectName(QStringLiteral("tick ") + name);
        tick->setAccessibleName(tr("Find: %1").arg(control->label()));
        tick->setChecked(m_ticked.contains(name));
        auto* slider = new QuantitySlider;
        slider->setObjectName(QStringLiteral("fit ") + name);
        for (const char* property : {"quantity", "step", "colour"}) {
            slider->setProperty(property, control->property(property));
        }
        slider->bind({control->label(), control->unit(), spanOf(*control, bench().experiment())});
        slider->nameLabel()->setFixedWidth(124);
        grid->addWidget(tick, static_cast<int>(m_sliders.size()), 0);
        grid->addWidget(slider, static_cast<int>(m_sliders.size()), 1);
        m_sliders.push_back(slider);
        connect(tick, &QCheckBox::toggled, this, [this, name](bool isTicked) {
            m_ticked = isTicked ? m_ticked + QSet{name} : m_ticked - QSet{name};
            showState();
        });
        connect(slider, &QuantitySlider::edited, this,
                [this](const QString& quantity, double value) { bench().setSliders({{quantity, value}}); });
    }
}

void ModelPanel::follow(bool isCurrent) {
    const bool holds = targets() == m_basis.first && areAlike(bench().sliders(), m_basis.second);
    if (m_isFitting && !(isCurrent && holds)) {
        stop();
    }
    if (!holds) {
        m_curveBefore.clear();
        m_basis = {targets(), bench().sliders()};
        setFindings({});
    }
    if (!isCurrent) {
        return;
    }
    if (!std::exchange(m_isListed, true)) {
        listSliders();
    }
    for (QuantitySlider* slider : m_sliders) {
        if (const auto value = bench().sliders().find(slider->quantity()); value != bench().sliders().end()) {
            slider->showValue(value->second);
        }
    }
    showState();
}

app::Measurements ModelPanel::targets() const {
    const app::Comparison::Tied* chosen = bench().tied();
    if (chosen == nullptr) {
        return {};
    }
    app::Measurements all{chosen->measurement};
    for (const app::Comparison::Tied& other : bench().experiment().comparison().shown()) {
        if (&other != chosen && other.measurement.sharesClockWith(chosen->measurement) &&
            other.measurement.series->kind == chosen->measurement.series->kind) {
            all.push_back(other.measurement);
        }
    }
    return all;
}

std::vector<app::FreeSlider> ModelPanel::ticked() const {
    std::vector<app::FreeSlider> sliders;
    for (const QuantityControl* control : bench().controls()) {
        const QString name = control->quantity();
        if (m_ticked.contains(name) && bench().sliders().contains(name) &&
            std::ranges::count(sliders, name, &app::FreeSlider::name) == 0) {
            const Range span = spanOf(*control, bench().experiment());
            sliders.push_back({name, control->label(), control->unit(), bench().sliders().at(name),
                               span.max > span.min ? span.max - span.min : 1});
        }
    }
    return sliders;
}

void ModelPanel::showState() {
    QStringList names;
    for (const app::Measurement& target : targets()) {
        names << target.name();
    }
    QString state =
        names.size() > 1 ? tr("These are matched together: %1.").arg(names.join(u"; ")) : QString();
    if (names.isEmpty()) {
        state = tr("First choose, under Adjust, what this series is compared with.");
    } else if (m_sliders.empty()) {
        state = tr("This scene has no sliders. In the sandbox, any property can be made one.");
    } else if (ticked().empty()) {
        state = tr("Tick at least one slider.");
    }
    m_state->setText(state);
    m_state->setVisible(m_isFitting || !state.isEmpty());
    m_start->setEnabled(!names.isEmpty() && !ticked().empty());
    // The focus goes from the one button to the other.
    QPushButton* wanted = m_isFitting ? m_cancel : m_start;
    QPushButton* other = m_isFitting ? m_start : m_cancel;
    wanted->show();
    if (other->hasFocus()) {
        wanted->setFocus();
    }
    other->hide();
    m_back->setVisible(!m_isFitting && !m_before.empty());
    m_progress->setVisible(m_isFitting);
    m_rows->setEnabled(!m_isFitting);
}

void ModelPanel::start() {
    // This takes in what is half typed.
    m_start->setFocus();
    m_isFitting = true;
    m_basis = {targets(), bench().sliders()};
    m_curveBefore.clear();
    setFindings({});
    showState();
    showProgress({});
    m_job.start([this, question = app::ModelQuestion{bench().sceneNow(), ticked(), targets()}](
                    const app::Job::Line& line) {
        QElapsedTimer clock;
        clock.start();
        const auto carryOn = [&](const app::FitProgress& progress) {
            if (clock.hasExpired(progressMilliseconds)) {
                clock.start();
                line.tell([this, progress] { showProgress(progress); });
            }
            return !line.isCancelled();
        };
        if (const std::optional<app::ModelFindings> found = app::findModel(question, carryOn)) {
            line.tell([this, result = *found] { apply(result); });
        }
    });
}

void ModelPanel::stop() {
    m_job.cancel();
    m_isFitting = false;
    showState();
}

void ModelPanel::showProgress(const app::FitProgress& progress) {
    m_progress->setValue(qRound(100 * progress.fraction));
    m_state->setText(tr("Trying values… Runs so far: %1").arg(progress.runs));
}

void ModelPanel::apply(const app::ModelFindings& found) {
    const DataChart before = BenchPanel::chart();
    m_curveBefore = before.lines.empty() ? QPolygonF() : before.lines.front().points;
    m_before.clear();
    for (const auto& [name, value] : found.values) {
        m_before[name] = std::exchange(m_basis.second[name], value);
    }
    stop();
    bench().setSliders(found.values);
    setFindings(found.findings);
}

DataChart ModelPanel::chart() const {
    DataChart chart = BenchPanel::chart();
    chart.time.min = std::min(chart.time.min, 0.0);
    if (!m_curveBefore.isEmpty()) {
        chart.lines.insert(chart.lines.begin(),
                           {tr("Before the fit"), m_curveBefore, app::ColourRole::Weight, true, false});
    }
    return chart;
}

} // namespace windfall::ui
