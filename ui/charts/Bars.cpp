#include "ui/charts/Bars.h"

#include "app/stage/Figures.h"
#include "app/stage/StageDefaults.h"
#include "ui/charts/Axis.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace windfall::ui {
namespace {

constexpr int titleHeight = 24;
constexpr int rowHeight = 20;
constexpr int margin = 10;
constexpr int figureRoom = 64;

} // namespace

Bars* Bars::ofEnergy(const app::Experiment& experiment) {
    return new Bars(experiment, app::standardGraphs(experiment.stage()).back());
}

Bars* Bars::ofMomentum(const app::Experiment& experiment) {
    app::GraphSpec spec{
        QStringLiteral("momentum"), tr("Momentum across"), QStringLiteral("kg·m/s"), 0, 0, {}};
    for (const QString& id : experiment.plan().watched) {
        const app::BodySpec& body = *experiment.stage().body(id);
        spec.curves.push_back(
            {body.label, body.colour.value_or(app::ColourRole::Velocity), id + QStringLiteral(".px")});
    }
    spec.curves.push_back({tr("Total"), app::ColourRole::Total, QStringLiteral("world.px")});
    return new Bars(experiment, spec);
}

Bars::Bars(const app::Experiment& experiment, app::GraphSpec spec)
    : m_experiment(experiment), m_spec(std::move(spec)) {
    setAccessibleName(tr("Bars: %1").arg(m_spec.title));
    setFixedHeight(titleHeight + rowHeight * static_cast<int>(m_spec.curves.size()) + 4);
    connect(&experiment, &app::Experiment::changed, this, qOverload<>(&QWidget::update));
}

physics::Range Bars::range() const {
    Range range;
    for (const app::CurveSpec& curve : m_spec.curves) {
        const Range surveyed = m_experiment.overview().curves[*m_experiment.column(curve.value)];
        for (const double value : {surveyed.min, surveyed.max, m_experiment.measured(curve.value)}) {
            widen(range, value);
        }
    }
    const Axis axis = roundAxis(range, 4);
    return {axis.min, axis.max};
}

void Bars::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(14, true));
    painter.drawText(QRect(margin, 0, width(), titleHeight - 2), Qt::AlignVCenter,
                     QStringLiteral("%1 (%2)").arg(m_spec.title, m_spec.unit));

    const Range scale = range();
    const int nameRoom = std::min(width() / 4 + 4, 100);
    const auto xOf = [&](double value) {
        return margin + nameRoom +
               (width() - 2 * margin - nameRoom - figureRoom) * (value - scale.min) / (scale.max - scale.min);
    };
    QRectF row(margin, titleHeight, width() - 2 * margin, rowHeight);
    for (const app::CurveSpec& curve : m_spec.curves) {
        const double value = m_experiment.measured(curve.value);
        painter.fillRect(
            QRectF(QPointF(xOf(0), row.top() + 3), QPointF(xOf(value), row.bottom() - 3)).normalized(),
            theme.colour(curve.colour));
        painter.fillRect(QRectF(std::round(xOf(0)), row.top(), 1, rowHeight), theme.colour(Ink::Muted));
        painter.setPen(theme.colour(curve.colour));
        painter.setFont(fontOf(13));
        painter.drawText(row, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(curve.label, Qt::ElideRight, nameRoom - 4));
        painter.setFont(fontOf(13, true));
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                         app::steadyFigure(value, 0.999 * std::max(scale.max, -scale.min)));
        row.translate(0, rowHeight);
    }
}

} // namespace windfall::ui
