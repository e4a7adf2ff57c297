#include "ui/lessons/StepPips.h"

#include "ui/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace windfall::ui {

StepPips::StepPips(QWidget* parent) : QWidget(parent) {
    setFixedHeight(22);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Go to a step (Page Up, Page Down)"));
}

void StepPips::setSteps(const std::vector<bool>& done, int current) {
    m_done = done;
    m_current = current;
    setAccessibleName(
        tr("%1 of %2 steps done").arg(std::count(done.begin(), done.end(), true)).arg(done.size()));
    update();
}

void StepPips::paintEvent(QPaintEvent* /*event*/) {
    constexpr double gap = 5;
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double pitch = (width() + gap) / static_cast<double>(m_done.size());
    for (int i = 0; i < static_cast<int>(m_done.size()); ++i) {
        const bool done = m_done[static_cast<std::size_t>(i)];
        const double half = i == m_current ? 4 : 3;
        painter.setPen(i == m_current ? QPen(theme.colour(Ink::Accent), 2) : QPen(Qt::NoPen));
        painter.setBrush(theme.colour(done ? Ink::Accent : (i == m_current ? Ink::AccentSoft : Ink::Track)));
        painter.drawRoundedRect(QRectF(i * pitch + 1, height() / 2.0 - half, pitch - gap - 2, 2 * half), half,
                                half);
    }
}

void StepPips::mousePressEvent(QMouseEvent* event) {
    if (!m_done.empty()) {
        emit chosen(
            static_cast<int>(event->position().x() * static_cast<double>(m_done.size()) / (width() + 1)));
    }
}

} // namespace windfall::ui
