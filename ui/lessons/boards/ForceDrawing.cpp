#include "ui/lessons/boards/ForceDrawing.h"

#include "app/stage/Figures.h"
#include "app/stage/ForceFigures.h"

#include <QPainter>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr double bodyShare = 0.55; ///< of the reach

double longestOf(const std::vector<app::NamedForce>& forces) {
    double longest = 0;
    for (const app::NamedForce& force : forces) {
        longest = std::max(longest, length(force.vector));
    }
    return longest;
}

} // namespace

double ForceDrawing::reach(QSizeF room) {
    constexpr double labelRoom = 26;
    return std::min(room.width(), room.height()) / 2 - labelRoom;
}

/// An arrow that lies beside its true force needs no label of its own.
QString ForceDrawing::labelBesideTruth(const app::NamedForce& own) const {
    const auto liesBeside = [&](const app::NamedForce& real) {
        return app::combined({own, real}).size() == 1;
    };
    return std::ranges::any_of(m_sheet.truth, liesBeside)
               ? QString()
               : tr("Yours: %1").arg(m_sheet.named(own.name).label);
}

std::vector<Arrow> ForceDrawing::arrows(QSizeF room, const std::vector<app::NamedForce>& drawn,
                                        bool revealed) const {
    const QPointF centre = QRectF({}, room).center();
    const Theme theme = Theme::current();
    std::vector<Arrow> shown;
    const auto show = [&](Arrow arrow) {
        makeWay(arrow, shown);
        shown.push_back(std::move(arrow));
    };
    for (const app::NamedForce& own : drawn) {
        const app::ForceName name = m_sheet.named(own.name);
        show({centre, inPixels(own.vector, reach(room)), theme.colour(name.colour),
              revealed ? labelBesideTruth(own) : name.label,
              revealed ? Arrow::Style::Hollow : Arrow::Style::Solid});
    }
    if (revealed) {
        const double pixelsPerNewton =
            reach(room) * std::max(longestOf(drawn), drawn.empty() ? 1 : 0.6) / longestOf(m_sheet.truth);
        std::vector<Vec2> vectors;
        vectors.reserve(m_sheet.truth.size());
        for (const app::NamedForce& real : m_sheet.truth) {
            vectors.push_back(real.vector);
        }
        QStringList figures = app::forceFigures(vectors).forces;
        for (const app::NamedForce& real : m_sheet.truth) {
            const app::ForceName name = m_sheet.named(real.name);
            show({centre, inPixels(real.vector, pixelsPerNewton), theme.colour(name.colour),
                  name.label + u' ' + app::withUnit(figures.takeFirst(), QStringLiteral("N"))});
        }
    }
    return shown;
}

void ForceDrawing::paintBody(QPainter& painter, QSizeF room) {
    const Theme theme = Theme::current();
    const QRectF own = ownBox(m_sheet.look, m_body);
    const double aspect =
        m_body.art.isEmpty() ? (own.height() > 0 ? own.width() / own.height() : 1) : m_art.aspect(m_body.art);
    const QSizeF size = QSizeF(aspect, 1).scaled(QSizeF(1, 1) * bodyShare * reach(room), Qt::KeepAspectRatio);
    const QRectF box(QPointF(size.width(), size.height()) / -2, size);

    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.save();
    painter.translate(QRectF({}, room).center());
    painter.setPen(QPen(theme.colour(Ink::Track), 1));
    for (const double ring : {0.4, 0.6, 0.8, 1.0}) {
        painter.drawEllipse(QPointF(), ring * reach(room), ring * reach(room));
    }
    painter.setPen(QPen(theme.colour(Ink::Track), 6, Qt::SolidLine, Qt::RoundCap));
    for (const app::NamedForce& force : m_sheet.truth) {
        if (force.name == u"normal") {
            const Vec2 out = unit(force.vector);
            const Vec2 turned = rotated(out, physics::heading(-m_sheet.angle));
            const double depth =
                m_sheet.look.form == physics::BodyLook::Form::Circle
                    ? size.height() / 2
                    : (std::abs(turned.x) * size.width() + std::abs(turned.y) * size.height()) / 2;
            const QPointF foot = inPixels(out, -depth - 3);
            const QPointF along = inPixels(perpendicular(out), 0.6 * reach(room));
            painter.drawLine(foot - along, foot + along);
        }
    }
    painter.rotate(-m_sheet.angle / physics::radiansPerDegree);
    if (m_body.art.isEmpty()) {
        painter.setPen(QPen(theme.colour(Ink::Muted), 2));
        painter.setBrush(theme.colour(Ink::Track));
        m_sheet.look.form == physics::BodyLook::Form::Polygon ? painter.drawRect(box)
                                                              : painter.drawEllipse(box);
    } else {
        painter.setOpacity(0.75);
        m_art.drawThing(painter, m_body.art, box, m_body.mirrored);
    }
    painter.restore();
}

void ForceDrawing::paintArrows(QPainter& painter, const std::vector<Arrow>& arrows, Labels& labels) {
    const Theme theme = Theme::current();
    for (const Arrow& arrow : arrows) {
        Labels unshown;
        paintArrow(painter, arrow, theme, arrow.text.isEmpty() ? unshown : labels);
    }
    labels.place();
    labels.paint(painter, theme);
}

} // namespace windfall::ui
