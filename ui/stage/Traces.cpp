// Where the leading bodies have been, will be, and went in the runs that were kept.

#include "app/stage/Figures.h"
#include "ui/stage/Picture.h"

#include <QCoreApplication>
#include <QPainter>

namespace windfall::ui {
namespace {

constexpr double picturesOnAxis = 25;

QColor trailColour(const Picture& picture) {
    const bool needsLighter = picture.isDark && picture.theme.mode() == Theme::Mode::Light;
    return (needsLighter ? Theme(Theme::Mode::Dark) : picture.theme).colour(app::ColourRole::Position);
}

/// Follows one body through samples, as the camera sees it.
class Tracer {
public:
    Tracer(Picture& picture, const QString& body)
        : m_picture(picture), m_body(picture.indexOf(body)), m_x{picture.experiment.column(body + ".x")},
          m_y{picture.experiment.column(body + ".y")}, m_angle{picture.experiment.column(body + ".angle")},
          m_observerX{picture.experiment.column(picture.options.seenFrom + ".x")},
          m_observerY{picture.experiment.column(picture.options.seenFrom + ".y")} {
        if (m_observerX.column) {
            m_observerNow = picture.frame().bodies[picture.indexOf(picture.options.seenFrom)].position;
        }
    }

    /// Dots, so that it is not taken for a string. They count from the far end, so that they stand still.
    void paintFuture(QPainter& painter, app::Samples samples, const QColor& colour) const {
        constexpr double spacing = 9;
        const QPolygonF path = pathOf(samples);
        const QRectF view = m_picture.camera.viewport();
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        double along = 0;
        for (qsizetype i = path.size() - 1; i > 0; --i) {
            const QLineF line(path[i], path[i - 1]);
            if (view.contains(line.p1()) && view.contains(line.p2())) {
                while (along < line.length()) {
                    painter.drawEllipse(line.pointAt(along / line.length()), 2, 2);
                    along += spacing;
                }
                along -= line.length();
            }
        }
    }

    void paintPath(QPainter& painter, app::Samples samples, const QPen& pen) const {
        const QPolygonF path = pathOf(samples);
        // Line by line, since the outline of one long path is slow to fill.
        painter.setPen(pen);
        const QRectF view = m_picture.camera.viewport();
        for (qsizetype i = 1; i < path.size(); ++i) {
            if (view.contains(path[i]) || view.contains(path[i - 1])) {
                painter.drawLine(path[i - 1], path[i]);
            }
        }
    }

    [[nodiscard]] std::optional<QPointF> centreAt(app::Samples samples, double time) const {
        const std::optional<double> x = app::valueAt(samples, m_x, time);
        if (!x) {
            return std::nullopt;
        }
        const auto at = [&](const app::Channel& channel) { return *app::valueAt(samples, channel, time); };
        return onScreen({*x, at(m_y)}, {at(m_observerX), at(m_observerY)});
    }

    std::optional<QPointF> paintGhost(QPainter& painter, app::Samples samples, double time,
                                      double opacity) const {
        const std::optional<QPointF> centre = centreAt(samples, time);
        if (centre) {
            painter.setOpacity(opacity);
            paintBody(painter, m_picture, m_body, *centre,
                      *app::valueAt(samples, m_angle, time) * physics::radiansPerDegree);
            painter.setOpacity(1);
        }
        return centre;
    }

    /// A small body is shown whole. Pictures of a big one would pile up, so it gets dots.
    void paintStrobe(QPainter& painter, app::Samples samples, double interval, double now) const {
        const QColor ink = trailColour(m_picture);
        const bool isSmall = m_picture.isSmall(m_body);
        for (const double time :
             app::multiplesOf(interval, std::max(0.0, now - 4 * picturesOnAxis * interval), now)) {
            if (isSmall) {
                paintGhost(painter, samples, time, 0.45);
            } else if (const std::optional<QPointF> centre = centreAt(samples, time)) {
                painter.setPen(QPen(m_picture.theme.colour(Ink::Surface), 1));
                painter.setBrush(ink);
                painter.drawEllipse(*centre, 4.5, 4.5);
            }
        }
    }

private:
    [[nodiscard]] QPolygonF pathOf(app::Samples samples) const {
        QPolygonF path;
        for (const app::Sample& sample : samples) {
            const std::optional<QPointF> point =
                onScreen({m_x(sample), m_y(sample)}, {m_observerX(sample), m_observerY(sample)});
            if (point && (path.isEmpty() || (*point - path.last()).manhattanLength() > 4 ||
                          &sample == &samples.back())) {
                path << *point;
            }
        }
        return path;
    }

    /// Nothing for a sample from before the body or the observer was recorded.
    [[nodiscard]] std::optional<QPointF> onScreen(Vec2 position, Vec2 observer) const {
        const Vec2 shift = m_observerX.column ? m_observerNow - observer : Vec2{};
        const Vec2 seen = position + m_picture.stage().bodies[m_body].offset + shift;
        return std::isfinite(seen.x + seen.y) ? std::optional(m_picture.camera.toScreen(seen)) : std::nullopt;
    }

    Picture& m_picture;
    std::size_t m_body;
    app::Channel m_x;
    app::Channel m_y;
    app::Channel m_angle;
    app::Channel m_observerX;
    app::Channel m_observerY;
    Vec2 m_observerNow;
};

} // namespace

double strobeInterval(const app::Experiment& experiment) {
    return app::roundStep(experiment.firstSpan() / picturesOnAxis);
}

void paintTraces(QPainter& painter, Picture& picture) {
    const app::Experiment& experiment = picture.experiment;
    const double now = experiment.time();
    const double longest = 4 * experiment.firstSpan();
    const app::Samples history = experiment.history().samples();
    const QColor ink = trailColour(picture);
    const QColor muted = picture.theme.colour(Ink::Muted);
    const QColor ahead = picture.theme.pale(ink, 0.6F);
    QStringList bodies = experiment.plan().watched;
    if (!picture.options.subject.isEmpty() && !bodies.contains(picture.options.subject)) {
        bodies << picture.options.subject;
    }
    for (const QString& body : std::as_const(bodies)) {
        const Tracer tracer(picture, body);
        for (const app::KeptRun& run : experiment.keptRuns()) {
            tracer.paintPath(painter, app::between(run.samples, now - longest, now + longest),
                             QPen(picture.theme.pale(muted, 0.6F), 1.5));
            const auto centre =
                tracer.paintGhost(painter, run.samples, std::min(now, run.samples.back().time), 0.4);
            if (centre && body == bodies.first() && picture.camera.viewport().contains(*centre)) {
                picture.labels.add({QCoreApplication::translate("Stage", "Run %1").arg(run.number),
                                    muted,
                                    *centre,
                                    {-0.7, -0.7}});
            }
        }
        tracer.paintFuture(painter, app::between(history, now, now + longest), ahead);
        if (const app::Samples future = experiment.future(); !future.empty()) {
            tracer.paintFuture(painter, future, ahead);
            tracer.paintGhost(painter, future, future.back().time, 0.3);
        }
        if (picture.options.shows(Overlay::Trails)) {
            tracer.paintPath(painter, app::between(history, now - longest, now),
                             QPen(ink, 2.5, Qt::SolidLine, Qt::RoundCap));
        }
        if (picture.options.shows(Overlay::Strobe)) {
            tracer.paintStrobe(painter, history, strobeInterval(experiment), now);
        }
    }
}

} // namespace windfall::ui
