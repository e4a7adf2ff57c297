#include "ui/lessons/boards/ForceCanvas.h"

#include "app/access/MotionWords.h"
#include "ui/access/FocusRing.h"

#include <QMouseEvent>
#include <QPainter>

namespace windfall::ui {
namespace {

using physics::radiansPerDegree;

constexpr std::size_t mostArrows = 8;
constexpr double lengthStep = 0.1;
constexpr double shortest = 0.2;
constexpr double turnStep = 15 * radiansPerDegree;
constexpr double handleRadius = 11; ///< px

double angleOf(Vec2 vector) {
    return std::atan2(vector.y, vector.x);
}

} // namespace

ForceCanvas::ForceCanvas(app::ForceSheet sheet, app::BodySpec body)
    : m_drawing(std::move(sheet), std::move(body)) {
    setObjectName(QStringLiteral("canvas"));
    setAccessibleName(tr("Your arrows. Left and Right turn one, Up and Down change its length, Space takes "
                         "the next, and Delete removes it."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(150, 150);
    describe();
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
    setAccessibleName(tr("Your arrows"));
    setFocusPolicy(Qt::TabFocus);
    update();
}

void ForceCanvas::reveal() {
    m_revealed = true;
    describe();
}

QPointF ForceCanvas::toScreen(Vec2 vector) const {
    return QRectF(rect()).center() + inPixels(vector, ForceDrawing::reach(size()));
}

void ForceCanvas::aim(double angle, double size) {
    m_arrows[m_selected].vector =
        std::clamp(std::round(size / lengthStep) * lengthStep, shortest, 1.0) * physics::heading(angle);
    describe();
    emit edited();
}

void ForceCanvas::describe() {
    QStringList sentences;
    // The selected one first, since that is the one that the keys change.
    for (std::size_t i = 0; i < m_arrows.size(); ++i) {
        const app::NamedForce& arrow = m_arrows[(m_selected + i) % m_arrows.size()];
        const QString name = tr("%1, length %2, at %3°")
                                 .arg(m_drawing.sheet().named(arrow.name).label)
                                 .arg(std::lround(length(arrow.vector) / lengthStep))
                                 .arg(std::lround(angleOf(arrow.vector) / radiansPerDegree));
        sentences << app::describeArrow(name, arrow.vector);
    }
    if (m_arrows.empty()) {
        sentences << tr("You have drawn no arrows.");
    }
    if (m_revealed && !m_drawing.sheet().truth.empty()) {
        sentences << tr("The real forces follow.");
        for (const app::NamedForce& force : m_drawing.sheet().truth) {
            sentences << app::describeArrow(m_drawing.sheet().named(force.name).label, force.vector);
        }
    }
    setAccessibleDescription(sentences.join(u' '));
    update();
}

/// To the axes, and to the surfaces that the body touches.
double ForceCanvas::snapped(double angle) const {
    constexpr double pull = 6 * radiansPerDegree;
    std::vector<double> guides{0};
    for (const app::NamedForce& force : m_drawing.sheet().truth) {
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
    const std::vector<Arrow> shown = m_drawing.arrows(size(), m_arrows, m_revealed);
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
        const QPointF offset = (event->position() - toScreen({})) / ForceDrawing::reach(size());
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
        describe();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removeSelected();
    } else {
        event->ignore();
    }
}

void ForceCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    m_drawing.paintBody(painter, size());

    Labels labels(QRectF(rect()).adjusted(2, 2, -2, -2));
    const std::vector<Arrow> shown = m_drawing.arrows(size(), m_arrows, m_revealed);
    for (std::size_t i = 0; i < shown.size() && !m_settled; ++i) {
        const QColor ink = theme.colour(i == m_selected ? Ink::Accent : Ink::Muted);
        painter.setPen(QPen(ink, i == m_selected && hasFocus() ? 3 : 1.5));
        painter.setBrush(theme.colour(i == m_selected ? Ink::AccentSoft : Ink::Surface));
        painter.drawEllipse(shown[i].tip(), handleRadius, handleRadius);
        labels.reserve(QRectF(shown[i].tip() - QPointF(handleRadius, handleRadius),
                              2 * QSizeF(handleRadius, handleRadius)));
    }
    if (m_revealed && !m_arrows.empty()) {
        labels.add({tr("The hollow arrows are yours"),
                    theme.colour(Ink::Muted),
                    {0, static_cast<double>(height())},
                    {0.7, -0.7}});
    }
    ForceDrawing::paintArrows(painter, shown, labels);
    painter.end();
    paintFocusRing(*this);
}

} // namespace windfall::ui
