#include "ui/stage/soft/SoftBar.h"

#include "ui/controls/Widgets.h"
#include "ui/stage/StageView.h"
#include "ui/stage/soft/SoftHand.h"

#include <QEvent>
#include <QSpinBox>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr int margin = 10;
constexpr int spacing = 4;
constexpr int groupSpacing = 16;

Overlay overlayOf(const QString& view) {
    return static_cast<Overlay>(static_cast<int>(Overlay::Vertices) + app::softViewNames().indexOf(view));
}

} // namespace

SoftBar::SoftBar(app::Experiment& experiment, StageView& stage)
    : QWidget(&stage), m_experiment(experiment), m_stage(stage), m_hand(new SoftHand(experiment, stage)) {
    hide();
    stage.installEventFilter(this);
    stage.viewport()->installEventFilter(this);
    connect(&experiment, &app::Experiment::opened, this, &SoftBar::onOpened);
    connect(&experiment, &app::Experiment::changed, this, &SoftBar::refresh);
}

void SoftBar::onOpened() {
    const app::SoftSpec& soft = m_experiment.stage().soft;
    if (!soft.views.isEmpty()) {
        StageOptions options = m_stage.options();
        for (const QString& view : soft.views) {
            options.overlays.insert(overlayOf(view));
        }
        m_stage.setOptions(options);
    }
    m_hand->setTool(static_cast<SoftHand::Tool>(soft.tool));
    rebuild();
}

void SoftBar::rebuild() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    m_groups.clear();
    m_chips.clear();
    m_hasTools = m_stage.options().grab;
    setVisible(m_experiment.isOpen() && !m_experiment.stage().soft.ids.isEmpty());
    if (isHidden()) {
        return;
    }
    const bool hasCloth = std::ranges::any_of(
        m_experiment.snapshot().frame.looks->softBodies,
        [](const physics::SoftLook& look) { return look.figure->form == physics::Figure::Form::Cloth; });
    if (m_hasTools) {
        addButtons();
        addTools(hasCloth);
    }
    addViews(hasCloth);
    refresh();
    arrange();
}

QPushButton* SoftBar::addChip(const char* name, const QString& text, const std::function<void()>& act,
                              std::function<bool()> isOn) {
    QPushButton* button = makeButton(name, literal(text), "chip");
    button->setParent(this);
    button->show();
    connect(button, &QPushButton::clicked, this, [this, act] {
        act();
        refresh();
    });
    m_groups.back().push_back(button);
    if (isOn) {
        button->setCheckable(true);
        m_chips.push_back({button, std::move(isOn)});
    }
    return button;
}

void SoftBar::addTools(bool hasCloth) {
    using Tool = SoftHand::Tool;
    const auto add = [&](Tool tool, const char* name, const QString& text, const QString& help) {
        const auto choose = [this, tool] {
            m_hand->setTool(tool);
            // Until it runs, a scene in the sandbox is being built and not handled.
            if (!m_hand->isOffered()) {
                m_experiment.player().play();
            }
            // A click does not give a button the focus, so this came from a key.
            if (focusWidget() != nullptr && focusWidget()->hasFocus()) {
                m_hand->useKeys();
            }
        };
        QPushButton* chip = addChip(name, text, choose, [this, tool] { return m_hand->tool() == tool; });
        chip->setToolTip(help);
        chip->setAccessibleDescription(help);
    };
    m_groups.emplace_back();
    add(Tool::Grab, "softGrab", tr("Grab"), tr("Pick something up anywhere, drag it and throw it"));
    if (hasCloth) {
        add(Tool::Swish, "softSwish", tr("Swish"), tr("Drag across the cloth to brush it along"));
        add(Tool::Cut, "softCut", tr("Cut"), tr("Drag across the cloth to cut its threads"));
    }
    add(Tool::Pin, "softPin", tr("Pin"), tr("Click to put a pin in, or to take one out"));
}

void SoftBar::addViews(bool hasCloth) {
    const auto add = [&](Overlay overlay, const char* name, const QString& text, const QString& brief) {
        const auto toggle = [this, overlay] {
            StageOptions options = m_stage.options();
            if (options.overlays.erase(overlay) == 0) {
                options.overlays.insert(overlay);
            }
            m_stage.setOptions(options);
        };
        QPushButton* chip =
            addChip(name, text, toggle, [this, overlay] { return m_stage.options().shows(overlay); });
        chip->setAccessibleName(text);
        chip->setProperty("brief", brief);
    };
    m_groups.emplace_back();
    add(Overlay::Vertices, "showVertices", tr("Show vertices"), tr("Vertices"));
    add(Overlay::Constraints, "showConstraints", tr("Show constraints"), tr("Constraints"));
    if (hasCloth) {
        add(Overlay::Tension, "showTension", tr("Show tension"), tr("Tension"));
    }
}

void SoftBar::addButtons() {
    std::optional<bool> lastAdded;
    for (const app::ButtonSpec& button : m_experiment.stage().soft.buttons) {
        const bool adds = !button.add.isEmpty();
        if (std::exchange(lastAdded, adds) != adds) {
            m_groups.emplace_back();
        }
        if (adds && findChild<QSpinBox*>() == nullptr) {
            m_howMany = new QSpinBox(this);
            m_howMany->setObjectName(QStringLiteral("howMany"));
            m_howMany->setAccessibleName(tr("How many to add"));
            m_howMany->setToolTip(m_howMany->accessibleName());
            m_howMany->setPrefix(tr("Add") + u' ');
            m_howMany->setRange(1, 50);
            m_howMany->show();
            m_groups.back().push_back(m_howMany);
        }
        const auto holds = [this, button] {
            return std::ranges::all_of(button.set, [&](const auto& setting) {
                return m_experiment.reading(setting.first) == setting.second;
            });
        };
        addChip(
            "softButton", button.label, [this, button] { use(button); },
            adds ? std::function<bool()>() : holds);
    }
}

void SoftBar::use(const app::ButtonSpec& button) {
    for (const auto& [name, value] : button.set) {
        m_experiment.apply(app::SetValue{name.toStdString(), value});
    }
    if (!button.add.isEmpty()) {
        m_experiment.apply(
            app::SetValue{button.add.toStdString(), m_experiment.reading(button.add) + m_howMany->value()});
        m_experiment.player().play();
    }
}

void SoftBar::refresh() {
    for (const Chip& chip : m_chips) {
        chip.button->setChecked(chip.isOn());
    }
}

bool SoftBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !m_groups.empty()) {
        arrange();
    }
    // A lesson's lock takes the hand away, and gives it back.
    if (event->type() == QEvent::Paint && !m_groups.empty() && m_hasTools != m_stage.options().grab) {
        QMetaObject::invokeMethod(this, &SoftBar::rebuild, Qt::QueuedConnection);
    }
    return false;
}

/// In rows, like words. Between the buttons, the stage takes the pointer.
void SoftBar::arrange() {
    constexpr int leastRoomForWholeWords = 640;
    const int room = m_stage.width() - 2 * margin;
    for (const Chip& chip : m_chips) {
        if (const QString brief = chip.button->property("brief").toString(); !brief.isEmpty()) {
            chip.button->setText(room < leastRoomForWholeWords ? brief : chip.button->accessibleName());
        }
    }
    const int height = m_chips.front().button->sizeHint().height();
    QPoint next;
    QRegion covered;
    for (const std::vector<QWidget*>& group : m_groups) {
        int left = 0; // of the group's width
        for (const QWidget* widget : group) {
            left += widget->sizeHint().width() + spacing;
        }
        for (QWidget* widget : group) {
            const int needed = widget == group.front() ? left - spacing : widget->sizeHint().width();
            if (next.x() > 0 && next.x() + needed > room) {
                next = {0, next.y() + height + spacing};
            }
            widget->setGeometry({next, QSize(widget->sizeHint().width(), height)});
            covered += widget->geometry();
            next.rx() += widget->width() + spacing;
        }
        next.rx() += groupSpacing - spacing;
    }
    const QSize size = covered.boundingRect().size();
    const int below = m_experiment.stage().rulerX ? static_cast<int>(rulerRoom) : margin;
    setGeometry({QPoint(margin, m_stage.height() - below - size.height()), size});
    setMask(covered);
}

} // namespace windfall::ui
