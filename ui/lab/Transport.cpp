#include "ui/lab/Transport.h"

#include "app/stage/Figures.h"
#include "ui/controls/IconButton.h"
#include "ui/controls/Track.h"
#include "ui/controls/Widgets.h"

#include <QHBoxLayout>

namespace windfall::ui {
namespace {

using Sign = IconButton::Sign;

QString speedText(double speed) {
    return app::shortFigure(speed) + u'×';
}

} // namespace

Transport::Transport(app::Experiment& experiment, QWidget* parent)
    : QFrame(parent), m_experiment(experiment),
      m_play(new IconButton("play", Sign::Play, tr("Play (Space)"))),
      m_speed(makeMenuButton("speedMenu", tr("Playback speed"))), m_timeline(new Track),
      m_reason(makeLabel("muted")), m_clock(makeLabel("clock")), m_keep(makeButton("keep", tr("Keep run"))) {
    setLayoutDirection(Qt::LeftToRight);
    setLook(this, "card");
    app::Player& player = experiment.player();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 10, 6);
    row->setSpacing(4);
    row->addWidget(m_play);
    row->addSpacing(4);
    const auto add = [&](const char* name, Sign sign, const QString& words,
                         const std::function<void()>& action) {
        auto* button = new IconButton(name, sign, words);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    add("restart", Sign::Restart, tr("Restart (Home)"), [&player] { player.restart(); });
    add("eventBefore", Sign::EventBefore, tr("Back to the last event (Ctrl+Left)"),
        [&player] { player.jump(-1); });
    add("stepBack", Sign::StepBack, tr("One step back (Left)"), [&player] { player.stepBack(); });
    add("step", Sign::Step, tr("One step on (Right)"), [&player] { player.step(); });
    add("nextEvent", Sign::NextEvent, tr("On to the next event (Ctrl+Right)"), [&player] { player.jump(1); });
    row->addWidget(m_speed);
    row->addWidget(m_timeline, 1);
    row->addWidget(m_reason, 1);
    row->addWidget(m_clock);
    row->addSpacing(6);
    row->addWidget(m_keep);

    m_speed->setToolTip(m_speed->accessibleName());
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
        m_speed->menu()->addAction(speedText(speed), this, [this, speed] { setSpeed(speed); });
    }
    m_timeline->setObjectName(QStringLiteral("timeline"));
    m_timeline->setAccessibleName(tr("Timeline"));
    m_reason->setAlignment(Qt::AlignCenter);
    m_reason->setWordWrap(true);
    m_reason->hide();
    m_clock->setObjectName(QStringLiteral("clock"));
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_clock->setFixedSize(88, 30);
    m_keep->setToolTip(tr("Keep this run on the stage and the graphs, to compare with the next"));

    connect(m_play, &QPushButton::clicked, this, &Transport::togglePlaying);
    connect(m_timeline, &Track::moved, &experiment, &app::Experiment::seek);
    connect(m_keep, &QPushButton::clicked, &experiment, &app::Experiment::keepRun);
    connect(&experiment, &app::Experiment::changed, this, &Transport::refresh);
    setSpeed(1);
}

void Transport::setSpeed(double speed) {
    setMenuButtonText(m_speed, speedText(speed));
    m_experiment.player().setSpeed(speed);
}

void Transport::setLock(const QString& reason) {
    setEnabled(reason.isEmpty());
    m_reason->setText(reason);
    m_reason->setVisible(!isEnabled());
    m_timeline->setVisible(isEnabled());
}

void Transport::setCompact(bool compact) {
    layout()->setContentsMargins(compact ? QMargins(4, 2, 6, 2) : QMargins(10, 6, 10, 6));
    for (const QString& name : {QStringLiteral("eventBefore"), QStringLiteral("nextEvent")}) {
        findChild<QWidget*>(name)->setHidden(compact);
    }
}

void Transport::togglePlaying() {
    if (m_experiment.snapshot().playing) {
        m_experiment.player().pause();
    } else {
        m_experiment.player().play();
    }
}

void Transport::refresh() {
    const app::Snapshot& snapshot = m_experiment.snapshot();
    m_play->setSign(snapshot.playing ? Sign::Pause : Sign::Play,
                    snapshot.playing ? tr("Pause (Space)") : tr("Play (Space)"));
    m_clock->setText(app::withUnit(app::clockFigure(m_experiment.time()), QStringLiteral("s")));
    m_keep->setEnabled(snapshot.reached > 0);

    std::vector<Track::Mark> marks;
    marks.reserve(snapshot.events.size());
    for (const app::RunEvent& event : snapshot.events) {
        marks.push_back({event.time, {}, event.kind == app::RunEvent::Kind::Change});
    }
    m_timeline->setSpan(0, m_experiment.span(),
                        std::min(0.01 * m_experiment.plan().pace, app::roundStep(m_experiment.span() / 200)));
    m_timeline->setMarks(std::move(marks));
    m_timeline->showReached(snapshot.reached);
    m_timeline->showNumber(m_experiment.time());
}

} // namespace windfall::ui
