#include "ui/present/ClassView.h"

#include "ui/lab/Lab.h"
#include "ui/lab/Transport.h"
#include "ui/lessons/LessonPanel.h"
#include "ui/present/Lens.h"
#include "ui/present/Sights.h"
#include "ui/present/Tally.h"

#include <QBoxLayout>
#include <QGraphicsProxyWidget>

namespace windfall::ui {
namespace {

constexpr int gap = 6;
constexpr int leastLabWidth = 580; ///< with the margins

/// The second takes the first one's place in its layout.
void replace(QWidget& old, QWidget& with) {
    delete old.parentWidget()->layout()->replaceWidget(&old, &with);
}

} // namespace

// Its menus are windows of their own, since Qt misplaces those that it embeds.
ClassView::ClassView(Lab& lab, LessonPanel* panel)
    : QWidget(nullptr, Qt::BypassGraphicsProxyWidget), m_lab(lab), m_panel(panel), m_work(new QWidget),
      m_row(new QHBoxLayout(m_work)) {
    setObjectName(QStringLiteral("classView"));
    m_row->setContentsMargins({});
    m_row->setSpacing(gap);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap, gap, gap, gap);
    column->setSpacing(gap);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(m_work, 1);
    if (panel != nullptr) {
        connect(panel, &LessonPanel::progressed, this, &ClassView::sizePanel);
    }
}

ClassView::~ClassView() {
    giveBack();
}

void ClassView::borrow() {
    m_lab.setCompact(true);
    if (m_panel != nullptr) {
        borrow(*m_panel, 0);
    }
    borrow(m_lab, 1);
    sizePanel();
}

void ClassView::borrow(QWidget& widget, int stretch) {
    auto* placeholder = new QWidget;
    replace(widget, *placeholder);
    m_loans.push_back({&widget, placeholder});
    m_row->addWidget(&widget, stretch);
    widget.show();
}

void ClassView::giveBack() {
    for (const Loan& loan : std::exchange(m_loans, {})) {
        if (loan.widget != nullptr && loan.placeholder != nullptr) {
            replace(*loan.placeholder, *loan.widget);
            loan.widget->show();
        }
        delete loan.placeholder;
    }
}

void ClassView::addBar(QWidget* bar) {
    m_bar = bar;
    layout()->addWidget(bar);
}

void ClassView::showWords(bool shown) {
    if (m_panel != nullptr && !m_loans.empty()) {
        m_panel->setVisible(shown);
    }
}

void ClassView::showTally(bool shown) {
    for (const auto& entry : m_tallies) {
        entry.second->hide();
    }
    m_work->setHidden(shown);
    if (!shown) {
        return;
    }
    const app::PreparedStep step = m_panel != nullptr ? m_panel->step() : app::PreparedStep();
    QWidget*& tally = m_tallies[step.id];
    if (tally == nullptr) {
        tally = new Tally(step.question, step.options);
        static_cast<QVBoxLayout*>(layout())->insertWidget(0, tally, 1);
    }
    tally->show();
}

bool ClassView::takesInkAt(QPoint point) const {
    const auto isOn = [&](const QWidget* widget) {
        return widget->isVisibleTo(this) && boxIn(*this, *widget).contains(point);
    };
    return !isOn(m_bar) && !isOn(m_lab.findChild<Transport*>());
}

void ClassView::fitTo(QSize screen) {
    setFixedSize(layoutSizeFor(screen));
    // It does not always follow the widget by itself.
    graphicsProxyWidget()->setMinimumSize(size());
    graphicsProxyWidget()->setMaximumSize(size());
    sizePanel();
    constexpr int usualPixels = 13;
    const int pixels = std::max(usualPixels, usualPixels * screen.width() / width());
    if (std::exchange(m_menuPixels, pixels) != pixels) {
        setStyleSheet(QStringLiteral("QMenu, QDialog * { font-size: %1px; } QHeaderView { font-size: 12px; }")
                          .arg(pixels));
    }
}

/// The words get more room where the stage is alone.
void ClassView::sizePanel() {
    if (m_panel != nullptr && !m_loans.empty()) {
        const app::PreparedStep& step = m_panel->step();
        const bool isAlone = step.display.graphs.isEmpty() && !step.sheet;
        m_panel->setFixedWidth(
            std::min(width() * (isAlone ? 37 : 30) / 100, std::max(0, width() - leastLabWidth)));
    }
}

} // namespace windfall::ui
