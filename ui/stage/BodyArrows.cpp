// Which arrows a body gets, how long they are and where they lie.

#include "app/stage/Figures.h"
#include "ui/stage/Arrow.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Arrow)
};

constexpr double laneWidth = 25;    ///< px
constexpr double standstill = 1e-6; ///< of the standard value

/// The largest velocity, acceleration and force among the bodies that have arrows.
app::ArrowScales largestIn(const physics::Frame& frame, const app::StageSpec& stage,
                           app::ArrowScales largest = {}) {
    for (std::size_t i = 0; i < frame.bodies.size(); ++i) {
        const physics::BodyFrame& body = frame.bodies[i];
        if (!stage.bodies[i].arrows) {
            continue;
        }
        largest.velocity = std::max(largest.velocity, length(body.velocity));
        largest.acceleration = std::max(largest.acceleration, length(body.acceleration));
        largest.force = std::max(largest.force, length(body.netForce));
        for (const physics::ForceReading& reading : body.forces) {
            const std::string name =
                frame.looks->bodies[i].id + '.' + std::string(nameOf(reading.kind)) + '.' + reading.source;
            const auto spec = stage.forces.find(QString::fromStdString(name));
            if (spec == stage.forces.end() || !spec->second.hidden) {
                largest.force = std::max(largest.force, length(reading.force));
            }
        }
    }
    return largest;
}

/// Along an axis the figure has its sign, as on the graphs.
Arrow motionArrow(const QString& name, Vec2 value, const QString& unit, double scale, const QColor& colour) {
    const double size = length(value);
    const bool alongAxis = std::min(std::abs(value.x), std::abs(value.y)) <= 1e-6 * size;
    const QString figure =
        app::steadyFigure(alongAxis ? value.x + value.y : size, std::max(size, std::min(1.0, 200 / scale)));
    return {{},
            size * scale < 100 * standstill ? QPointF() : inPixels(value, scale),
            colour,
            QStringLiteral("%1 %2 %3").arg(name, figure, unit),
            Arrow::Style::Slim};
}

/// A velocity comes out of a body that flies or swings, unless another arrow is in its way.
bool comesOutOfBody(const Picture& picture, std::size_t body, const Arrow& arrow,
                    const std::vector<Arrow>& others) {
    const auto inTheWay = [&](const Arrow& other) {
        return !other.inLane && QPointF::dotProduct(other.direction(), arrow.direction()) > 0.9;
    };
    const bool isRound = picture.frame().looks->bodies[body].form <= physics::BodyLook::Form::Circle;
    const bool slants = std::abs(arrow.direction().x() * arrow.direction().y()) > 0.02;
    return arrow.style == Arrow::Style::Slim && !arrow.vector.isNull() &&
           picture.camera.viewport().contains(arrow.tip()) &&
           (isRound || slants || (picture.isSmall(body) && others.empty())) &&
           std::ranges::none_of(others, inTheWay);
}

/// Whether a label beyond the tip of a level arrow would seem to belong to another body.
bool pointsOverAnother(const Picture& picture, std::size_t body, const Arrow& arrow) {
    constexpr double labelLength = 140; ///< px
    const QRectF under = QRectF(arrow.tip(), QSizeF(std::copysign(labelLength, arrow.direction().x()),
                                                    picture.centreOf(body).y() - arrow.tip().y()))
                             .normalized();
    for (std::size_t other = 0; other < picture.frame().bodies.size(); ++other) {
        if (other != body && picture.stage().bodies[other].arrows && picture.boxOf(other).intersects(under)) {
            return true;
        }
    }
    return false;
}

/// Gives arrows that are not forces places clear of the body, so that none is mistaken for one.
class Lanes {
public:
    Lanes(const Picture& picture, std::size_t body, const std::vector<Arrow>& forces)
        : m_centre(picture.centreOf(body)), m_clear(picture.boxOf(body)),
          m_view(picture.camera.viewport().adjusted(6, barRoom, -6, -rulerRoom)),
          m_below(picture.stage().bodies[body].offset.y < 0) {
        for (const Arrow& arrow : forces) {
            // A slanting force is crossed rather than cleared, or the lanes would be far from the body.
            const bool slants = std::abs(arrow.direction().x() * arrow.direction().y()) > 0.2;
            m_clear.setTop(std::min(m_clear.top(), (slants ? arrow.tail : arrow.tip()).y() - 8));
        }
        m_clear.setTop(std::max(m_clear.top(), std::min(picture.boxOf(body).top(), barRoom + 3 * laneWidth)));
    }

    /// The tail for the next arrow. It slides back if its head would leave the stage.
    QPointF next(QPointF vector) {
        if (std::abs(vector.y()) <= std::abs(vector.x())) {
            const double distance = laneWidth * ++m_level - 9;
            const double tip = std::clamp(m_centre.x() + vector.x(), m_view.left(), m_view.right());
            return {tip - vector.x(), m_below ? m_clear.bottom() + distance : m_clear.top() - distance};
        }
        const bool onLeft = m_upright % 2 == 0;
        const int lane = m_upright++ / 2;
        const double distance = 18 + laneWidth * lane;
        const double tip = std::clamp(m_centre.y() + vector.y(), m_view.top(), m_view.bottom());
        return {onLeft ? m_clear.left() - distance : m_clear.right() + distance, tip - vector.y()};
    }

private:
    QPointF m_centre;
    QRectF m_clear;
    QRectF m_view;
    bool m_below; ///< it is in a near lane of a road, and the far lane has the room above
    int m_level = 0;
    int m_upright = 0;
};

} // namespace

ArrowLengths arrowLengths(const Picture& picture) {
    app::ArrowScales surveyed;
    for (const physics::Frame& frame : picture.experiment.overview().frames) {
        surveyed = largestIn(frame, picture.stage(), surveyed);
    }
    const app::ArrowScales now = largestIn(picture.frame(), picture.stage());
    const double standard = std::min(picture.camera.size.height(), picture.camera.size.width()) / 4;
    const auto scaleOf = [&](double app::ArrowScales::* kind) {
        const double stated = picture.stage().scales.*kind;
        const double usual = stated > 0 ? stated : (surveyed.*kind > 1e-9 ? surveyed.*kind : 5);
        return standard / std::max(usual, now.*kind / 1.6);
    };
    return {scaleOf(&app::ArrowScales::velocity), scaleOf(&app::ArrowScales::acceleration),
            scaleOf(&app::ArrowScales::force)};
}

std::vector<Arrow> arrowsOf(const Picture& picture, std::size_t body, const ArrowLengths& lengths) {
    const StageOptions& options = picture.options;
    const physics::BodyFrame& state = picture.frame().bodies[body];
    const double clearance = clearanceOf(picture, body);
    std::vector<Arrow> arrows;
    if (options.shows(Overlay::Forces)) {
        arrows = forceArrows(picture, body, picture.centreOf(body), lengths.force, true);
    }
    if (options.shows(Overlay::Pairs)) {
        for (Arrow partner : partnerArrows(picture, body, lengths.force)) {
            makeWay(partner, arrows);
            arrows.push_back(partner);
        }
    }
    Lanes lanes(picture, body, arrows);
    const auto add = [&](Arrow arrow) {
        const QRectF box = picture.boxOf(body);
        arrow.tail = picture.centreOf(body) +
                     arrow.direction() * std::max(clearance, std::min(box.width(), box.height()) / 2);
        arrow.inLane = !comesOutOfBody(picture, body, arrow, arrows);
        if (arrow.inLane) {
            arrow.tail = lanes.next(arrow.vector);
            arrow.labelBehind = pointsOverAnother(picture, body, arrow);
        }
        arrows.push_back(arrow);
    };
    physics::BodyFrame observer;
    if (picture.stage().body(options.seenFrom) != nullptr) {
        observer = picture.frame().bodies[picture.indexOf(options.seenFrom)];
    }
    if (options.shows(Overlay::Net)) {
        add(netArrow(picture, body, lengths.force));
    }
    if (options.shows(Overlay::Velocity)) {
        add(motionArrow(Words::tr("Velocity"), state.velocity - observer.velocity, QStringLiteral("m/s"),
                        lengths.velocity, picture.theme.colour(app::ColourRole::Velocity)));
    }
    if (options.shows(Overlay::Acceleration)) {
        add(motionArrow(Words::tr("Acceleration"), state.acceleration - observer.acceleration,
                        QStringLiteral("m/s²"), lengths.acceleration,
                        picture.theme.colour(app::ColourRole::Acceleration)));
    }
    return arrows;
}

void paintArrows(QPainter& painter, Picture& picture) {
    const ArrowLengths lengths = arrowLengths(picture);
    for (std::size_t body = 0; body < picture.frame().bodies.size(); ++body) {
        if (!picture.stage().bodies[body].arrows ||
            !picture.boxOf(body).intersects(picture.camera.viewport())) {
            continue;
        }
        const std::vector<Arrow> arrows = arrowsOf(picture, body, lengths);
        for (const Arrow& arrow : arrows) {
            paintArrow(painter, arrow, picture.theme, picture.labels);
        }
        if (!arrows.empty() && arrows.front().style == Arrow::Style::Solid && !picture.isSmall(body)) {
            painter.setPen(QPen(picture.theme.colour(Ink::Text), 1.5));
            painter.setBrush(picture.theme.colour(Ink::Surface));
            painter.drawEllipse(picture.centreOf(body), 4, 4);
        }
    }
}

} // namespace windfall::ui
