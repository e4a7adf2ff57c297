#include "ui/stage/StopwatchCard.h"

#include "app/stage/Figures.h"
#include "ui/controls/Widgets.h"

#include <QEvent>
#include <QHBoxLayout>

namespace windfall::ui {

StopwatchCard::StopwatchCard(const app::Experiment& experiment, QWidget* parent)
    : QFrame(parent), m_experiment(experiment), m_reading(makeLabel("clock")),
      m_press(makeButton("stopwatchPress", tr("Start"), "chip")) {
    setLook(this, "card");
    setAccessibleName(tr("Stopwatch"));
    m_reading->setObjectName(QStringLiteral("stopwatchReading"));
    m_reading->setFixedWidth(84);
    QPushButton* zero = makeButton("stopwatchZero", tr("Zero"), "chip");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 5);
    row->setSizeConstraint(QLayout::SetFixedSize);
    row->addWidget(m_reading);
    row->addWidget(m_press);
    row->addWidget(zero);

    connect(m_press, &QPushButton::clicked, this, [this] {
        m_stopwatch.press(m_experiment.time());
        refresh();
    });
    connect(zero, &QPushButton::clicked, this, [this] {
        m_stopwatch.reset();
        refresh();
    });
    connect(&experiment, &app::Experiment::changed, this, &StopwatchCard::refresh);
    parent->installEventFilter(this);
    installEventFilter(this);
}

/// Keeps it in the bottom right corner, above the ruler.
bool StopwatchCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        move(parentWidget()->width() - width() - 10, parentWidget()->height() - height() - 32);
    }
    return false;
}

void StopwatchCard::refresh() {
    if (std::exchange(m_run, m_experiment.snapshot().run) != m_experiment.snapshot().run) {
        m_stopwatch.reset();
    }
    const double time = m_experiment.time();
    m_reading->setText(app::withUnit(app::clockFigure(m_stopwatch.reading(time)), QStringLiteral("s")));
    m_press->setText(m_stopwatch.isRunning(time) ? tr("Stop") : tr("Start"));
}

} // namespace windfall::ui
