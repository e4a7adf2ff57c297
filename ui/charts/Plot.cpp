#include "ui/charts/Plot.h"

#include "app/stage/Figures.h"
#include "ui/theme/Theme.h"

#include <QChart>
#include <QEvent>
#include <QLegend>
#include <QValueAxis>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr double bleed = 6; ///< px by which a curve on an edge may pass it

} // namespace

Plot::Plot(Graph graph, QWidget* parent)
    : QGraphicsView(parent), m_graph(std::move(graph)), m_chart(new QChart), m_xAxis(new QValueAxis),
      m_yAxis(new QValueAxis), m_curves(m_graph, *m_chart) {
    setAccessibleName(tr("Graph: %1").arg(m_graph.spec.title));
    setAccessibleDescription(tr("Plus and minus zoom the time axis, and Shift with an arrow key pans it. "
                                "A digit picks the curve whose slope and area are shown."));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setLayoutDirection(Qt::LeftToRight);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHint(QPainter::Antialiasing);
    setCacheMode(QGraphicsView::CacheBackground);
    setViewportUpdateMode(QGraphicsView::MinimalViewportUpdate);
    setAcceptDrops(false); // A dropped file is the window's to open.
    setMinimumHeight(64);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_chart);
    m_chart->setBackgroundVisible(false);
    m_chart->legend()->hide();
    // Our own ticks are round, in the user's locale, and never show minus zero.
    m_xAxis->setVisible(false);
    m_yAxis->setVisible(false);
    m_chart->addAxis(m_xAxis, Qt::AlignBottom);
    m_chart->addAxis(m_yAxis, Qt::AlignLeft);

    m_curves.make(m_cached);
    connect(&m_graph.experiment, &app::Experiment::keptRunsChanged, this, &Plot::startAfresh);
}

void Plot::startAfresh() {
    m_curves.make(m_cached);
    m_source = {};
    m_laidOutFor = {};
    refresh(m_graph.view);
}

void Plot::measure(app::Samples samples) {
    for (const app::CurveSpec& curve : m_graph.spec.curves) {
        for (const QPointF point : m_graph.pointsOf(curve, samples)) {
            widen(m_xRange, point.x());
            widen(m_yRange, point.y());
        }
    }
}

void Plot::measureAll() {
    const app::Experiment& experiment = m_graph.experiment;
    const auto addSurveyed = [&](Range& range, const QString& formula) {
        if (const std::optional<std::size_t> column = experiment.column(formula)) {
            const double shift = experiment.measured(formula) - experiment.reading(formula);
            widen(range, experiment.overview().curves[*column].min + shift);
            widen(range, experiment.overview().curves[*column].max + shift);
        }
    };
    m_xRange = {};
    m_yRange = {std::min(m_graph.spec.min, 0.0), std::max(m_graph.spec.max, 0.0)};
    addSurveyed(m_xRange, m_graph.xFormula());
    for (const app::CurveSpec& curve : m_graph.spec.curves) {
        addSurveyed(m_yRange, curve.value);
    }
    measure(m_graph.inView(experiment.history().samples()));
    measure(m_graph.inView(experiment.future()));
    for (const app::KeptRun& run : experiment.keptRuns()) {
        measure(m_graph.inView(run.samples));
    }
    for (const MeasuredPoints& measured : m_measured) {
        for (const QPointF point :
             measured.within(m_graph.view.time, std::max(1, qRound(m_graph.area.width())))) {
            widen(m_yRange, point.y());
        }
    }
}

bool Plot::takeMeasurements() {
    std::vector<MeasuredPoints> wanted = measuredPointsOf(m_graph);
    // Counting from a zero of height leaves noise in the last digits of the shift.
    const auto isSame = [](const MeasuredPoints& one, const MeasuredPoints& other) {
        app::Measurement alike = other.measurement();
        const double gap =
            std::exchange(alike.zeroShift, one.measurement().zeroShift) - one.measurement().zeroShift;
        return one.index() == other.index() && one.measurement() == alike && std::abs(gap) < 1e-12;
    };
    if (std::ranges::equal(wanted, m_measured, isSame)) {
        return false;
    }
    m_measured = std::move(wanted);
    resetCachedContent();
    viewport()->update();
    return true;
}

bool Plot::fitAxes() {
    const double across = (width() - 60) / 48.0;
    const double up = std::clamp((height() - 30) / 26.0, 2.5, 8.0);
    const Range time = m_graph.view.time;
    const bool resized = m_laidOutFor != size();
    const auto fitted = [resized](const Axis& axis, Range range, double intervals) {
        return resized ? roundAxis(range, intervals) : steadyAxis(axis, range, intervals);
    };
    const Axis x = m_graph.spec.against ? fitted(m_graph.x, m_xRange, across)
                                        : Axis{time.min, time.max,
                                               app::roundStep((time.max - time.min) / std::max(across, 2.0))};
    const Axis y = fitted(m_graph.y, m_yRange, up);
    const bool moved = resized || x != m_graph.x || y != m_graph.y;
    m_graph.x = x;
    m_graph.y = y;
    return moved;
}

void Plot::layOut() {
    const QFontMetrics metrics(fontOf(12));
    int left = 46;
    for (const double tick : app::multiplesOf(m_graph.y.step, m_graph.y.min, m_graph.y.max)) {
        left = std::max(left, metrics.horizontalAdvance(app::shortFigure(tick)) + 10);
    }
    m_laidOutFor = size();
    m_graph.area = QRectF(left, 9, std::max(width() - left - 14, 1), std::max(height() - 30, 1));
    const QPointF margin(bleed / m_graph.pixelsPerUnit().x(), bleed / m_graph.pixelsPerUnit().y());
    setSceneRect(rect());
    m_chart->resize(size());
    m_chart->setPlotArea(m_graph.area.adjusted(-bleed, -bleed, bleed, bleed));
    m_xAxis->setRange(m_graph.x.min - margin.x(), m_graph.x.max + margin.x());
    m_yAxis->setRange(m_graph.y.min - margin.y(), m_graph.y.max + margin.y());
    resetCachedContent();
    viewport()->update();
}

void Plot::refresh(const GraphView& view) {
    const app::Experiment& experiment = m_graph.experiment;
    const app::Snapshot& snapshot = experiment.snapshot();
    const bool wasAnnotated = m_graph.view.slope || m_graph.view.area;
    m_graph.view = view;

    const Source source{experiment.history().edition(), view.time.min, view.time.max, experiment.zeroHeight(),
                        snapshot.future};
    bool afresh = std::exchange(m_source, source) != source;
    afresh = takeMeasurements() || afresh;
    if (afresh) {
        measureAll();
    } else {
        measure(app::between(snapshot.samples, view.time.min, view.time.max));
    }
    if (fitAxes()) {
        layOut();
        afresh = true;
    }
    if (m_curves.fill(afresh)) {
        // Qt Charts leaves some pixels of a series that has shrunk.
        viewport()->update();
    }

    const int across =
        static_cast<int>(std::clamp(m_graph.toScreen({experiment.time(), 0}).x(), -20.0, width() + 20.0));
    const bool annotated = wasAnnotated || view.slope || view.area || m_graph.spec.against;
    const QRect cursorBox = annotated ? rect() : QRect(across - 10, 0, 21, height());
    viewport()->update(std::exchange(m_cursorBox, cursorBox) | cursorBox);
}

void Plot::pick(std::size_t curve) {
    m_graph.picked = m_graph.picked == curve ? std::nullopt : std::optional(curve);
    viewport()->update();
    emit pickChanged();
}

void Plot::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, Theme::current().colour(Ink::Surface));
    paintAxes(*painter, m_graph);
    for (const MeasuredPoints& measured : m_measured) {
        measured.paint(*painter, m_graph);
    }
}

void Plot::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (m_graph.experiment.isOpen() && !m_graph.view.secret) {
        paintCursor(*painter, m_graph);
        paintAnnotations(*painter, m_graph);
        paintPointsNow(*painter, m_graph);
    }
    if (hasFocus() && painter->device() == viewport()) {
        painter->setBrush(Qt::NoBrush);
        painter->setPen(QPen(Theme::current().colour(Ink::Accent), 2));
        painter->drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
    }
}

void Plot::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    refresh(m_graph.view);
}

/// Qt's caches know nothing of a magnified window, in which they would be blurred.
void Plot::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    const bool cached = window()->graphicsProxyWidget() == nullptr;
    if (std::exchange(m_cached, cached) != cached) {
        setCacheMode(cached ? QGraphicsView::CacheBackground : QGraphicsView::CacheNone);
        startAfresh();
    }
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange && isVisible()) {
        startAfresh();
    }
    QGraphicsView::changeEvent(event);
}

} // namespace windfall::ui
