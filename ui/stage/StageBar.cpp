#include "ui/stage/StageBar.h"

#include "app/stage/Catalogue.h"
#include "ui/controls/Widgets.h"

#include <QEvent>
#include <QHBoxLayout>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr int margin = 10;

std::vector<std::pair<Overlay, QString>> arrowNames() {
    return {{Overlay::Forces, StageBar::tr("Forces")},
            {Overlay::Velocity, StageBar::tr("Velocity")},
            {Overlay::Acceleration, StageBar::tr("Acceleration")},
            {Overlay::Net, StageBar::tr("Net force")}};
}

/// The leading bodies, and then as many other free ones as a menu can hold. A click picks any of the rest.
QStringList movingBodies(const app::Experiment& experiment, const StageOptions& options) {
    constexpr qsizetype most = 24;
    QStringList ids = experiment.plan().watched;
    for (const app::BodySpec& body : experiment.stage().bodies) {
        const bool isChosen = body.id == options.subject || body.id == options.seenFrom;
        if ((isChosen || (body.free && !body.hidden && ids.size() < most)) && !ids.contains(body.id)) {
            ids << body.id;
        }
    }
    return ids;
}

} // namespace

StageBar::StageBar(const app::Experiment& experiment, StageView& stage)
    : QWidget(&stage), m_experiment(experiment), m_stage(stage),
      m_show(makeMenuButton("show", tr("Show"), "chip")),
      m_measure(makeMenuButton("measure", tr("Measure"), "chip")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    row->setSizeConstraint(QLayout::SetFixedSize);
    for (const auto& named : arrowNames()) {
        QPushButton* chip = makeButton("arrows", named.second, "chip");
        chip->setCheckable(true);
        connect(chip, &QPushButton::clicked, this, [this, overlay = named.first] { toggle(overlay); });
        m_chips.emplace_back(named.first, chip);
        row->addWidget(chip);
    }
    row->addWidget(m_show);
    row->addWidget(m_measure);
    connect(m_show->menu(), &QMenu::aboutToShow, this, &StageBar::fillShowMenu);
    connect(m_measure->menu(), &QMenu::aboutToShow, this, &StageBar::fillMeasureMenu);
    move(margin, margin);
    stage.installEventFilter(this);
}

/// A narrow stage keeps the chips that fit; the menu has them all.
void StageBar::refresh() {
    int room = m_stage.width() - 2 * margin - m_show->sizeHint().width() - m_measure->sizeHint().width() - 5;
    // Soft bodies get no arrows.
    const app::StageSpec& stage = m_experiment.stage();
    const bool mayHaveArrows =
        stage.soft.ids.isEmpty() || std::ranges::any_of(stage.bodies, &app::BodySpec::arrows);
    for (const auto& [overlay, chip] : m_chips) {
        chip->setChecked(m_stage.options().shows(overlay));
        room -= chip->sizeHint().width() + 5;
        chip->setVisible(room >= 0 && !m_compact && mayHaveArrows);
    }
}

void StageBar::setCompact(bool compact) {
    m_compact = compact;
    refresh();
}

bool StageBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        refresh();
    }
    return false;
}

void StageBar::fillShowMenu() {
    QMenu* menu = m_show->menu();
    clearMenu(menu);
    if (!m_experiment.isOpen()) {
        return;
    }
    for (const auto& [overlay, words] : arrowNames()) {
        addSwitch(menu, overlay, words);
    }
    menu->addSeparator();
    addSwitch(menu, Overlay::Diagram, tr("Free-body diagram"));
    addSubjectMenu(menu, Overlay::Diagram, tr("Free-body diagram of"));
    addSwitch(menu, Overlay::AlongAxes, tr("Components across and up"));
    addSwitch(menu, Overlay::AlongSlope, tr("Components along the slope"));
    addSwitch(menu, Overlay::Pairs, tr("Third-law pairs"));
    menu->addSeparator();
    addSwitch(menu, Overlay::Trails, tr("Trails"));
    addSwitch(menu, Overlay::Strobe, tr("Strobe pictures"));
    if (!app::massesOf(m_experiment.stage()).isEmpty()) {
        addSwitch(menu, Overlay::CentreOfMass, tr("Centre of mass"));
    }
    addSwitch(menu, Overlay::Grid, tr("Grid"));
    addSwitch(menu, Overlay::Constants, tr("Constants"));
    menu->addSeparator();
    addViewMenu(menu);
    emit graphMenuWanted(menu->addMenu(tr("Graphs")));
}

void StageBar::fillMeasureMenu() {
    QMenu* menu = m_measure->menu();
    clearMenu(menu);
    if (!m_experiment.isOpen()) {
        return;
    }
    addSwitch(menu, Overlay::Tape, tr("Tape"));
    addSwitch(menu, Overlay::Protractor, tr("Protractor"));
    addSwitch(menu, Overlay::Stopwatch, tr("Stopwatch"));
    if (!m_experiment.plan().watched.isEmpty()) {
        addSwitch(menu, Overlay::LightGates, tr("Light gates"));
        addSwitch(menu, Overlay::LevelGates, tr("Level light gates"));
        addSubjectMenu(menu, Overlay::LightGates, tr("The gates time"));
    }
    if (!app::massesOf(m_experiment.stage()).isEmpty()) {
        addSwitch(menu, Overlay::ZeroOfHeight, tr("Zero of height"));
    }
}

void StageBar::addViewMenu(QMenu* menu) {
    QMenu* views = menu->addMenu(tr("View from"));
    StageOptions options = m_stage.options();
    for (const QString& body : QStringList{QString()} + movingBodies(m_experiment, options)) {
        options.seenFrom = body;
        addChoice(views, body.isEmpty() ? tr("Standing still") : m_experiment.stage().body(body)->label,
                  options, m_stage.options().seenFrom == body);
    }
}

/// Choosing a body also brings out the instrument.
void StageBar::addSubjectMenu(QMenu* menu, Overlay instrument, const QString& words) {
    StageOptions options = m_stage.options();
    const QStringList bodies = movingBodies(m_experiment, options);
    if (bodies.size() < 2) {
        return;
    }
    const QString current = options.subject.isEmpty() ? bodies.first() : options.subject;
    if (instrument == Overlay::Diagram || !options.hasGates()) {
        options.overlays.insert(instrument);
    }
    QMenu* subjects = menu->addMenu(words);
    for (const QString& body : bodies) {
        options.subject = body;
        addChoice(subjects, m_experiment.stage().body(body)->label, options, body == current);
    }
}

void StageBar::addChoice(QMenu* menu, const QString& words, const StageOptions& options, bool isCurrent) {
    QAction* action = menu->addAction(literal(words), this, [this, options] { change(options); });
    action->setCheckable(true);
    action->setChecked(isCurrent);
}

void StageBar::addSwitch(QMenu* menu, Overlay overlay, const QString& words) {
    QAction* action = menu->addAction(words, this, [this, overlay] { toggle(overlay); });
    action->setCheckable(true);
    action->setChecked(m_stage.options().shows(overlay));
}

void StageBar::toggle(Overlay overlay) {
    StageOptions options = m_stage.options();
    if (options.overlays.erase(overlay) == 0) {
        const bool isComponents = overlay == Overlay::AlongAxes || overlay == Overlay::AlongSlope;
        if (isComponents) {
            options.overlays.erase(Overlay::AlongAxes);
            options.overlays.erase(Overlay::AlongSlope);
        }
        if (overlay == Overlay::Pairs || (isComponents && !options.shows(Overlay::Diagram))) {
            options.overlays.insert(Overlay::Forces);
        }
        options.overlays.insert(overlay);
    }
    change(options);
}

void StageBar::change(const StageOptions& options) {
    m_stage.setOptions(options);
    m_stage.setFocus(Qt::OtherFocusReason);
    refresh();
    emit optionsChanged();
}

} // namespace windfall::ui
