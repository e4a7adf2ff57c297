#include "ui/lessons/boards/ForceCanvas.h"

#include "app/stage/Figures.h"
#include "app/stage/ForceFigures.h"

#include <QMouseEvent>
#include <QPainter>

namespace windfall::ui {
namespace {

using physics::radiansPerDegree;

constexpr std::size_t mostArrows = 8;
constexpr double lengthStep = 0.1;
constexpr double shortest = 0.2;
constexpr double turnStep = 15 * radiansPerDegree;
constexpr double bodyShare = 0.55;  ///< of the reach
constexpr double handleRadius = 11; ///< px

double angleOf(Vec2 vector) {
    return std::atan2(vector.y, vector.x);
}

double longestOf(const std::vector<app::NamedForce>& forces) {
    double longest = 0;
    for (const app::NamedForce& force : forces) {
        longest = std::max(longest, length(force.vector));
    }
    return longest;
}

} // namespace

ForceCanvas::ForceCanvas(app::ForceSheet sheet, app::BodySpec body)
    : m_sheet(std::move(sheet)), m_body(std::move(body)) {
    setObjectName(QStringLiteral("canvas"));
    setAccessibleName(tr("Your arrows. Left and Right turn one, Up and Down change its length, Space takes "
                         "the next, and Delete removes it."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(150, 150);
}

void ForceCanvas::setArrows(std::vector<app::NamedForce> arrows) {
    m_arrows = std::move(arrows);
    m_selected = 0;
    describe();
}

void ForceCanvas::add(const QString& name) {
    if (m_arrows.size() == mostArrows) {
        return;
    }
    const auto count = static_cast<double>(m_arrows.size());
    m_selected = m_arrows.size();
    m_arrows.push_back({name, {}});
    aim((45 + 90 * count + 15 * std::floor(count / 4)) * radiansPerDegree, 0.6);
}

void ForceCanvas::removeSelected() {
    if (!m_arrows.empty()) {
        m_arrows.erase(m_arrows.begin() + static_cast<std::ptrdiff_t>(m_selected));
        m_selected = m_arrows.empty() ? 0 : m_arrows.size() - 1;
        describe();
        emit edited();
    }
}

void ForceCanvas::settle() {
    m_settled = true;
    setFocusPolicy(Qt::NoFocus);
    update();
}

void ForceCanvas::reveal() {
    m_revealed = true;
    update();
}

double ForceCanvas::reach() const {
    constexpr double labelRoom = 26;
    return std::min(width(), height()) / 2.0 - labelRoom;
}

QPointF ForceCanvas::toScreen(Vec2 vector) const {
    return QRectF(rect()).center() + inPixels(vector, reach());
}

void ForceCanvas::aim(double angle, double size) {
    m_arrows[m_selected].vector =
        std::clamp(std::round(size / lengthStep) * lengthStep, shortest, 1.0) * physics::heading(angle);
    describe();
    emit edited();
}

void ForceCanvas::describe() {
    QStringList sentences;
    for (const app::NamedForce& arrow : m_arrows) {
        sentences << tr("%1, length %2, at %3°.")
                         .arg(m_sheet.named(arrow.name).label)
                         .arg(std::lround(length(arrow.vector) / lengthStep))
                         .arg(std::lround(angleOf(arrow.vector) / radiansPerDegree));
    }
    setAccessibleDescription(sentences.join(u' '));
    update();
}

/// To the axes, and to the surfaces that the body touches.
double ForceCanvas::snapped(double angle) const {
    constexpr double pull = 6 * radiansPerDegree;
    std::vector<double> guides{0};
    for (const app::NamedForce& force : m_sheet.truth) {
        if (force.name == u"normal") {
            guides.push_back(angleOf(force.vector));
        }
    }
    for (const double guide : guides) {
        if (const double off = std::remainder(angle - guide, physics::pi / 2); std::abs(off) < pull) {
            return angle - off;
        }
    }
    return angle;
}

void ForceCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_settled) {
        return;
    }
    const std::vector<Arrow> shown = shownArrows();
    const auto distance = [&](const Arrow& arrow) { return QLineF(arrow.tip(), event->position()).length(); };
    const auto nearest = std::ranges::min_element(shown, {}, distance);
    if (nearest != shown.end() && distance(*nearest) < 2 * handleRadius) {
        m_selected = nearest - shown.begin();
        update();
    } else {
        mouseMoveEvent(event);
    }
}

void ForceCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_settled && !m_arrows.empty() && event->buttons().testFlag(Qt::LeftButton)) {
        const QPointF offset = (event->position() - toScreen({})) / reach();
        aim(snapped(std::atan2(-offset.y(), offset.x())), std::hypot(offset.x(), offset.y()));
    }
}

void ForceCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = m_settled || m_arrows.empty() ? 0 : event->key();
    const Vec2 now = m_arrows.empty() ? Vec2{} : m_arrows[m_selected].vector;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        aim(turnStep * (std::round(angleOf(now) / turnStep) + (key == Qt::Key_Left ? 1 : -1)), length(now));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        aim(angleOf(now), length(now) + (key == Qt::Key_Up ? lengthStep : -lengthStep));
    } else if (key == Qt::Key_Space) {
        m_selected = (m_selected + 1) % m_arrows.size();
        update();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removeSelected();
    } else {
        event->ignore();
    }
}

/// An arrow that lies beside its true force needs no label of its own.
QString ForceCanvas::labelBesideTruth(const app::NamedForce& own) const {
    const auto liesBeside = [&](const app::NamedForce& real) {
        return app::combined({own, real}).size() == 1;
    };
    return std::ranges::any_of(m_sheet.truth, liesBeside)
               ? QString()
               : tr("Yours: %1").arg(m_sheet.named(own.name).label);
}

std::vector<Arrow> ForceCanvas::shownArrows() const {
    const Theme theme = Theme::current();
    std::vector<Arrow> shown;
    const auto show = [&](Arrow arrow) {
        makeWay(arrow, shown);
        shown.push_back(std::move(arrow));
    };
    for (const app::NamedForce& own : m_arrows) {
        const app::ForceName name = m_sheet.named(own.name);
        show({toScreen({}), inPixels(own.vector, reach()), theme.colour(name.colour),
              m_revealed ? labelBesideTruth(own) : name.label,
              m_revealed ? Arrow::Style::Hollow : Arrow::Style::Solid});
    }
    if (m_revealed) {
        const double pixelsPerNewton =
            reach() * std::max(longestOf(m_arrows), 0.6) / longestOf(m_sheet.truth);
        std::vector<Vec2> vectors;
        vectors.reserve(m_sheet.truth.size());
        for (const app::NamedForce& real : m_sheet.truth) {
            vectors.push_back(real.vector);
        }
        QStringList figures = app::forceFigures(vectors).forces;
        for (const app::NamedForce& real : m_sheet.truth) {
            const app::ForceName name = m_sheet.named(real.name);
            show({toScreen({}), inPixels(real.vector, pixelsPerNewton), theme.colour(name.colour),
                  name.label + u' ' + app::withUnit(figures.takeFirst(), QStringLiteral("N"))});
        }
    }
    return shown;
}

void ForceCanvas::paintBody(QPainter& painter) {
    const Theme theme = Theme::current();
    const QRectF own = ownBox(m_sheet.look, m_body);
    const double aspect =
        m_body.art.isEmpty() ? (own.height() > 0 ? own.width() / own.height() : 1) : m_art.aspect(m_body.art);
    const QSizeF size = QSizeF(aspect, 1).scaled(QSizeF(1, 1) * bodyShare * reach(), Qt::KeepAspectRatio);
    const QRectF box(QPointF(size.width(), size.height()) / -2, size);

    painter.save();
    painter.translate(toScreen({}));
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
            const QPointF along = inPixels(perpendicular(out), 0.6 * reach());
            painter.drawLine(foot - along, foot + along);
        }
    }
    painter.rotate(-m_sheet.angle / radiansPerDegree);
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

void ForceCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    // The rings are for comparing lengths.
    painter.setPen(QPen(theme.colour(Ink::Track), 1));
    for (const double ring : {0.4, 0.6, 0.8, 1.0}) {
        painter.drawEllipse(toScreen({}), ring * reach(), ring * reach());
    }
    paintBody(painter);

    Labels labels(QRectF(rect()).adjusted(2, 2, -2, -2));
    const std::vector<Arrow> shown = shownArrows();
    for (std::size_t i = 0; i < shown.size() && !m_settled; ++i) {
        const QColor ink = theme.colour(i == m_selected ? Ink::Accent : Ink::Muted);
        painter.setPen(QPen(ink, i == m_selected && hasFocus() ? 3 : 1.5));
        painter.setBrush(theme.colour(i == m_selected ? Ink::AccentSoft : Ink::Surface));
        painter.drawEllipse(shown[i].tip(), handleRadius, handleRadius);
        labels.reserve(QRectF(shown[i].tip() - QPointF(handleRadius, handleRadius),
                              2 * QSizeF(handleRadius, handleRadius)));
    }
    for (const Arrow& arrow : shown) {
        Labels unshown;
        paintArrow(painter, arrow, theme, arrow.text.isEmpty() ? unshown : labels);
    }
    if (m_revealed && !m_arrows.empty()) {
        labels.add({tr("The hollow arrows are yours"),
                    theme.colour(Ink::Muted),
                    {0, static_cast<double>(height())},
                    {0.7, -0.7}});
    }
    labels.place();
    labels.paint(painter, theme);
}

} // namespace windfall::ui
