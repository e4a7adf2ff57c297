#include "ui/charts/Legend.h"

#include "app/stage/Figures.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace windfall::ui {
namespace {

constexpr int titleHeight = 22;
constexpr int rowHeight = 18;
constexpr int margin = 10;
constexpr int markerRoom = 17;
constexpr int figureRoom = 68;

} // namespace

Legend::Legend(const Graph& graph, QWidget* parent) : QWidget(parent), m_graph(graph) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(title());
    setFixedHeight(titleHeight);
}

QString Legend::title() const {
    const app::GraphSpec& spec = m_graph.spec;
    const QString own =
        spec.unit.isEmpty() ? spec.title : QStringLiteral("%1 (%2)").arg(spec.title, spec.unit);
    return m_graph.against ? tr("%1 against %2").arg(own, m_graph.against->label) : own;
}

/// Of the table of curves under the title. A lone curve needs none.
int Legend::columns() const {
    return m_graph.spec.curves.size() == 1 ? 0 : std::clamp((width() - 2 * margin) / entryWidth(), 1, 2);
}

int Legend::entryWidth() const {
    const QFontMetrics metrics(fontOf(13));
    int widest = 0;
    for (const app::CurveSpec& curve : m_graph.spec.curves) {
        widest = std::max(widest, markerRoom + metrics.horizontalAdvance(curve.label) + figureRoom - 14);
    }
    return widest;
}

void Legend::refresh() {
    QStringList figures;
    for (const app::CurveSpec& curve : m_graph.spec.curves) {
        const double value = m_graph.experiment.measured(curve.value);
        figures << (m_graph.view.secret ? QStringLiteral("?")
                                        : app::steadyFigure(value, 0.999 * m_graph.y.largest()));
    }
    if (figures != m_figures) {
        m_figures = figures;
        update();
    }
}

void Legend::resizeEvent(QResizeEvent* /*event*/) {
    const auto count = static_cast<int>(m_graph.spec.curves.size());
    setFixedHeight(titleHeight + (columns() == 0 ? 0 : rowHeight * ((count + columns() - 1) / columns())));
    refresh();
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    const std::vector<app::CurveSpec>& curves = m_graph.spec.curves;
    QPainter painter(this);
    painter.fillRect(rect(), theme.colour(Ink::Surface));
    painter.setRenderHint(QPainter::Antialiasing);
    const auto write = [&](const QRect& box, const QString& name, const QString& figure,
                           const QFont& nameFont, const QColor& nameInk, const QColor& ink) {
        painter.setFont(fontOf(nameFont.pixelSize(), true));
        painter.setPen(ink);
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, figure);
        const int room = box.width() - painter.fontMetrics().horizontalAdvance(figure) - 4;
        painter.setFont(nameFont);
        painter.setPen(nameInk);
        painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(name, Qt::ElideRight, room));
    };

    const int across = columns();
    const QRect heading(margin, 0, width() - 2 * margin, titleHeight);
    const QString lone = across == 0 ? app::withUnit(m_figures.value(0), m_graph.spec.unit) : QString();
    // A long title gives up its unit, which the value has too, and then some of its size.
    const auto fits = [&](const QString& text, int pixels) {
        return QFontMetrics(fontOf(pixels, true)).horizontalAdvance(text) +
                   (across == 0 ? figureRoom + 18 : 0) <=
               heading.width();
    };
    const QString name = fits(title(), 14) || across > 0 || m_graph.against ? title() : m_graph.spec.title;
    write(heading, name, lone, fontOf(fits(name, 14) ? 14 : 12, true), theme.colour(Ink::Text),
          theme.colour(curves.front().colour));

    for (int i = 0; across > 0 && i < static_cast<int>(curves.size()); ++i) {
        const app::CurveSpec& curve = curves[static_cast<std::size_t>(i)];
        const int cell = (heading.width() + margin) / across;
        const QRect box(margin + cell * (i % across), titleHeight + rowHeight * (i / across),
                        std::min(cell - margin, entryWidth()), rowHeight);
        const QColor ink = theme.colour(curve.colour);
        paintMarker(painter, QPointF(box.left() + 6, box.center().y() + 1), static_cast<std::size_t>(i), ink);
        write(box.adjusted(markerRoom, 0, 0, 0), curve.label, m_figures.value(i), fontOf(13), ink, ink);
    }
}

} // namespace windfall::ui
