#include "ui/lab/KeptRuns.h"

#include "ui/controls/Widgets.h"

#include <QHBoxLayout>

#include <algorithm>

namespace windfall::ui {

KeptRuns::KeptRuns(app::Experiment& experiment, const ControlsPanel& controls, QWidget* parent)
    : QWidget(parent), m_experiment(experiment), m_controls(controls) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    row->setAlignment(Qt::AlignLeft);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hide();
    connect(&experiment, &app::Experiment::changed, this, &KeptRuns::refresh);
    connect(&experiment, &app::Experiment::keptRunsChanged, this, &KeptRuns::refresh);
}

QString KeptRuns::nameOf(const app::KeptRun& run) const {
    QStringList differences;
    for (const QuantityControl* control : m_controls.controls()) {
        const QString quantity = control->quantity();
        const double value = run.readings.at(quantity);
        const auto differs = [&](const app::KeptRun& other) { return other.readings.at(quantity) != value; };
        if (control->isSetting() && (m_experiment.reading(quantity) != value ||
                                     std::ranges::any_of(m_experiment.keptRuns(), differs))) {
            differences << QStringLiteral("%1 %2").arg(control->label(), control->describe(value));
        }
    }
    return differences.isEmpty() ? tr("Run %1").arg(run.number)
                                 : tr("%1: %2").arg(run.number).arg(differences.join(QStringLiteral(", ")));
}

void KeptRuns::refresh() {
    const std::vector<app::KeptRun>& runs = m_experiment.keptRuns();
    QStringList names;
    for (const app::KeptRun& run : runs) {
        names << nameOf(run);
    }
    if (std::exchange(m_names, names) == names) {
        return;
    }
    clearLayout(layout());
    for (qsizetype i = 0; i < names.size(); ++i) {
        QPushButton* button = makeButton("keptRun", {}, "chip");
        const int room = parentWidget()->width() / static_cast<int>(names.size()) - 50;
        button->setText(literal(fontMetrics().elidedText(names[i], Qt::ElideRight, room)) +
                        QStringLiteral("  ×"));
        button->setAccessibleName(tr("Forget %1").arg(names[i]));
        button->setToolTip(QStringLiteral("<p>%1</p>").arg(button->accessibleName().toHtmlEscaped()));
        connect(
            button, &QPushButton::clicked, this,
            [this, number = runs[static_cast<std::size_t>(i)].number] { m_experiment.forgetRun(number); });
        layout()->addWidget(button);
    }
    setVisible(!names.isEmpty());
}

} // namespace windfall::ui
