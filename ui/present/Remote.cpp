#include "ui/present/Remote.h"

#include "ui/charts/GraphColumn.h"
#include "ui/controls/Widgets.h"
#include "ui/controls/WrappingRow.h"
#include "ui/lab/Lab.h"
#include "ui/lessons/LessonPanel.h"
#include "ui/lessons/LessonScreen.h"
#include "ui/present/ClassView.h"
#include "ui/present/Glass.h"

#include <QBoxLayout>
#include <QKeyEvent>

#include <algorithm>

namespace windfall::ui {
namespace {

using Tool = Glass::Tool;

struct View {
    QString words;
    Lab::Parts parts;
    bool isOnShow = false;
};

std::vector<View> viewsOf(Lab& lab) {
    const Lab::Parts now = lab.parts();
    std::vector<View> views{{Remote::tr("Stage and graphs"), {true, true, now.sliders}},
                            {Remote::tr("Stage only"), {true, false, now.sliders}},
                            {Remote::tr("Graphs only"), {false, true, now.sliders}}};
    for (const GraphColumn::Card& card : lab.graphs().shownCards()) {
        views.push_back({Remote::tr("Enlarge: %1").arg(card.title), {true, true, now.sliders, card.key}});
    }
    const auto current = std::ranges::find_if(views, [&](const View& view) {
        return view.parts.stage == now.stage && view.parts.graphs == now.graphs &&
               view.parts.enlarged == now.enlarged;
    });
    (current == views.end() ? views.front() : *current).isOnShow = true;
    return views;
}

QPushButton* makeButtonFor(QAction* action, QWidget* bar) {
    QPushButton* button = makeButton(qPrintable(action->objectName()), action->text(), "presenter");
    button->setParent(bar);
    button->setCheckable(action->isCheckable());
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    const auto follow = [button, action] {
        button->setChecked(action->isChecked());
        button->setEnabled(action->isEnabled());
        button->setVisible(action->isVisible());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

Remote::Remote(Lab& lab, LessonScreen* lesson, ClassView& view, Glass& glass, QObject* parent)
    : QObject(parent), m_lab(lab), m_lesson(lesson), m_view(view), m_glass(glass) {
    m_back = add("stepBefore", tr("‹ Back"), Qt::Key_PageUp, [this] { turn(-1); });
    m_next = add("stepAfter", tr("Next ›"), Qt::Key_PageDown, [this] { turn(1); });
    m_words = add("showWords", tr("Words"), Qt::Key_W, [this] { refresh(); });
    m_words->setCheckable(true);
    m_words->setChecked(true);
    addTools();
    m_actions << nullptr;
    m_answer = add("showAnswer", tr("Answer"), Qt::Key_A, [this] {
        m_hands->setChecked(false);
        m_words->setChecked(true);
        m_lesson->panel().showAnswer();
    });
    add("leave", tr("Leave"), Qt::Key_F5, [this] { emit leaveWanted(); });

    connect(&glass, &Glass::changed, this, &Remote::refresh);
    if (lesson != nullptr) {
        connect(lesson, &LessonScreen::stepOpened, this, &Remote::onStepOpened);
        connect(&lesson->panel(), &LessonPanel::progressed, this, &Remote::refresh);
    }
    for (QAction* action : {m_back, m_next, m_words}) {
        action->setVisible(lesson != nullptr);
    }
    onStepOpened();
}

void Remote::addTools() {
    const auto toggle = [this](Tool tool) { m_glass.setTool(m_glass.tool() == tool ? Tool::None : tool); };
    m_curtain = add("curtain", tr("Curtain"), Qt::Key_C, [toggle] { toggle(Tool::Curtain); });
    m_hands = add("hands", tr("Hands"), Qt::Key_H, [this] { m_glass.setTool(Tool::None); });
    m_pen = add("pen", tr("Pen"), Qt::Key_P, [toggle] { toggle(Tool::Pen); });
    m_undo = add("undoStroke", tr("Undo"), Qt::CTRL | Qt::Key_Z, [this] { m_glass.undo(); });
    m_clear = add("clearStrokes", tr("Clear"), Qt::Key_E, [this] { m_glass.clear(); });
    for (QAction* action : {m_curtain, m_hands, m_pen}) {
        action->setCheckable(true);
    }
    connect(m_hands, &QAction::toggled, this, [this](bool shown) {
        m_view.showTally(shown);
        const QString step = m_lesson != nullptr ? m_lesson->panel().step().id : QString();
        m_glass.turnTo(shown ? step + QStringLiteral(" hands") : step);
    });
}

/// The action is on no widget, so its key works only through handleKeyFirst() and handleKeyLast().
QAction* Remote::add(const char* name, const QString& words, QKeyCombination key,
                     const std::function<void()>& act) {
    auto* action = new QAction(words, this);
    action->setObjectName(QLatin1String(name));
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, act);
    m_actions << action;
    return action;
}

QWidget* Remote::makeBar() {
    auto* bar = new QWidget;
    auto* row = new WrappingRow(bar);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QAction* action : std::as_const(m_actions)) {
        if (action == nullptr) {
            row->addStretch();
            continue;
        }
        row->addWidget(makeButtonFor(action, bar));
        if (action == m_next && m_lesson != nullptr) {
            row->addSpacing(16);
        }
        if (action == m_words) {
            QPushButton* views = makeMenuButton("parts", tr("View"), "presenter");
            connect(views->menu(), &QMenu::aboutToShow, this,
                    [this, menu = views->menu()] { fillViewMenu(menu); });
            row->addWidget(views);
        }
    }
    return bar;
}

void Remote::fillViewMenu(QMenu* menu) {
    clearMenu(menu);
    const auto addEntry = [&](const View& view) {
        QAction* entry = menu->addAction(literal(view.words), this, [this, parts = view.parts] {
            m_hands->setChecked(false);
            m_lab.showParts(parts);
        });
        entry->setCheckable(true);
        entry->setChecked(view.isOnShow);
    };
    std::ranges::for_each(viewsOf(m_lab), addEntry);
    menu->addSeparator();
    Lab::Parts other = m_lab.parts();
    other.sliders = !other.sliders;
    addEntry({tr("Sliders"), other, !other.sliders});
    menu->addSeparator();
    addResets(menu);
}

/// What the screen's header has for starting afresh, since the header is hidden.
void Remote::addResets(QMenu* menu) {
    if (m_lesson != nullptr) {
        menu->addAction(tr("Reset this step’s scene"), this, [this] { turn(0); });
    }
    for (const QString& name : {QStringLiteral("launch"), QStringLiteral("reset")}) {
        if (auto* button = parent()->parent()->findChild<QPushButton*>(name)) {
            menu->addAction(button->text(), button, &QPushButton::click);
        }
    }
}

void Remote::showNextView() {
    const std::vector<View> views = viewsOf(m_lab);
    const auto next = std::ranges::find_if(views, &View::isOnShow) + 1;
    m_lab.showParts((next == views.end() ? views.front() : *next).parts);
}

/// Where there are no steps, a clicker runs the scene.
void Remote::turn(int steps) {
    if (m_lesson != nullptr) {
        m_lesson->goToStep(m_lesson->stepIndex() + steps);
    } else {
        m_lab.handleKey(QKeyEvent(QEvent::KeyPress, steps > 0 ? Qt::Key_Space : Qt::Key_Home, {}));
    }
}

void Remote::onStepOpened() {
    m_hands->setChecked(false);
    m_glass.turnTo(m_lesson != nullptr ? m_lesson->panel().step().id : QString());
}

void Remote::refresh() {
    m_pen->setChecked(m_glass.tool() == Tool::Pen);
    m_curtain->setChecked(m_glass.tool() == Tool::Curtain);
    m_undo->setVisible(m_pen->isChecked() || m_glass.strokes().canUndo());
    m_clear->setVisible(m_undo->isVisible());
    m_undo->setEnabled(m_glass.strokes().canUndo());
    m_clear->setEnabled(!m_glass.strokes().isEmpty());
    m_answer->setVisible(m_lesson != nullptr && m_lesson->panel().canShowAnswer());
    m_view.showWords(m_words->isChecked());
    if (m_lesson != nullptr) {
        m_back->setEnabled(m_lesson->stepIndex() > 0);
        m_next->setEnabled(m_lesson->stepIndex() + 1 < std::ssize(m_lesson->lesson().steps));
    }
}

/// One thing at a time, so that a slip of the finger does not end the presentation.
void Remote::escape() {
    if (m_glass.tool() != Tool::None) {
        m_glass.setTool(Tool::None);
    } else if (m_hands->isChecked()) {
        m_hands->setChecked(false);
    } else {
        emit leaveWanted();
    }
}

bool Remote::handleKeyFirst(const QKeyEvent& event) {
    if (m_glass.isBlank() && event.key() != Qt::Key_PageUp && event.key() != Qt::Key_PageDown) {
        m_glass.setBlank(false);
    } else if (event.key() == Qt::Key_PageUp || event.key() == Qt::Key_PageDown) {
        turn(event.key() == Qt::Key_PageUp ? -1 : 1);
    } else {
        return m_glass.handleKey(event.key());
    }
    return true;
}

bool Remote::handleKeyLast(const QKeyEvent& event) {
    const auto action = std::ranges::find_if(m_actions, [&](const QAction* each) {
        return each != nullptr && each->isEnabled() && each->shortcut()[0] == event.keyCombination();
    });
    if (action != m_actions.end()) {
        (*action)->trigger();
    } else if (event.key() == Qt::Key_Escape) {
        escape();
    } else if (event.key() == Qt::Key_V) {
        showNextView();
    } else if (event.key() == Qt::Key_B || event.key() == Qt::Key_Period) {
        m_glass.setBlank(true);
    } else {
        // Enter must not answer a question that is hidden behind its tally.
        return m_hands->isChecked();
    }
    return true;
}

} // namespace windfall::ui
