#include "ui/shell/HomeScreen.h"

#include "ui/controls/Widgets.h"
#include "ui/controls/WrappingRow.h"
#include "ui/shell/CourseShelves.h"
#include "ui/shell/ProfileBar.h"

#include <QFileInfo>
#include <QGridLayout>

#include <algorithm>

namespace windfall::ui {

HomeScreen::HomeScreen(const app::Course& course, const std::vector<app::Playground>& playgrounds,
                       app::Profiles& profiles, const SandboxOffer& sandbox)
    : Screen({}, QStringLiteral("Windfall")), m_row(new QHBoxLayout) {
    auto* profileBar = new ProfileBar(profiles);
    QPushButton* open = makeButton("open", tr("Open a file…"));
    connect(profileBar, &ProfileBar::changed, this, &HomeScreen::profileChanged);
    connect(open, &QPushButton::clicked, this, &HomeScreen::fileWanted);
    addToHeader(profileBar->makeSwitch());
    addGlossary([] { return QStringList(); });
    addToHeader(open);
    if (!sandbox.recentFiles.isEmpty()) {
        QPushButton* recent = makeMenuButton("recent", tr("Recent scenes"));
        for (const QString& path : sandbox.recentFiles) {
            recent->menu()->addAction(literal(QFileInfo(path).completeBaseName()), this,
                                      [this, path] { emit sandboxOpened(path); });
        }
        addToHeader(recent);
    }
    showNotice(profiles.notice());

    m_row->setSpacing(8);
    body()->setContentsMargins(16, 10, 16, 0);
    body()->addWidget(profileBar);
    body()->addLayout(m_row, 1);
    m_row->addLayout(makeCourse(course, profiles.current()), 1);
    m_playgrounds = makePlaygrounds(playgrounds, sandbox);
    m_row->addWidget(m_playgrounds);
}

void HomeScreen::addRow(QWidget* row) {
    QPushButton* measure = makeButton("yourMeasurements", tr("Your measurements"));
    measure->setToolTip(tr("Fit a scene to your own data."));
    connect(measure, &QPushButton::clicked, this, &HomeScreen::measurementsWanted);
    qobject_cast<QBoxLayout*>(row->layout())->insertWidget(1, measure);
    body()->addWidget(row);
}

/// Offers the last one opened, or the first after it that is not finished.
QWidget* HomeScreen::makeContinue(const std::vector<Offer>& offers, const app::ProgressStore& store) {
    std::vector<Offer> order = offers;
    std::ranges::rotate(order, std::ranges::find(order, store.lastLesson(), &Offer::id));
    const auto next = std::ranges::find(order, false, &Offer::finished);
    const Offer& offer = next == order.end() ? offers.front() : *next;
    const bool begun = !store.lastLesson().isEmpty();
    QString lead = begun ? tr("Up next · %1").arg(offer.unit->title) : tr("Welcome to the lab");
    QString action = begun ? tr("Continue") : tr("Start");
    if (next == order.end()) {
        lead = tr("You have finished the whole course");
        action = tr("Look again");
    }
    return makeBanner(offer, lead, action, [this, id = offer.id] { emit lessonWanted(id); });
}

QLayout* HomeScreen::makeCourse(const app::Course& course, const app::ProgressStore& store) {
    const std::vector<Offer> offers = offersOf(course, store);
    QWidget* banner = makeContinue(offers, store);
    setFocusProxy(banner);
    const app::CourseUnit* last = course.unitOf(store.lastLesson());
    auto* shelves = new CourseShelves(offers, last != nullptr ? last : offers.front().unit);
    connect(shelves, &CourseShelves::chosen, this, &HomeScreen::lessonWanted);

    auto* jumps = new WrappingRow;
    jumps->setSpacing(3);
    for (const app::CourseUnit& unit : course.units) {
        const bool finished = std::ranges::all_of(
            offers, [&](const Offer& offer) { return offer.unit != &unit || offer.finished(); });
        QPushButton* jump = makeButton("", finished ? tr("✓ %1").arg(unit.title) : unit.title, "chip");
        jump->setObjectName(QStringLiteral("unit ") + unit.id);
        jump->setEnabled(!unit.lessons.empty());
        connect(jump, &QPushButton::clicked, shelves, [shelves, &unit] { shelves->goToUnit(&unit); });
        jumps->addWidget(jump);
    }
    jumps->addStretch();

    auto* top = new QVBoxLayout;
    top->setContentsMargins(0, 0, 14, 0);
    top->setSpacing(10);
    top->addWidget(banner);
    top->addLayout(jumps);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addLayout(top);
    column->addWidget(shelves, 1);
    return column;
}

QLayout* HomeScreen::makeSandbox(const SandboxOffer& sandbox) {
    auto* column = new QVBoxLayout;
    auto* card = new Card({.picture = QStringLiteral("sandbox"),
                           .title = tr("Sandbox"),
                           .summary = sandbox.hasRecoveredWork ? tr("Your unsaved work is here.")
                                                               : tr("Build any experiment of your own."),
                           .isWide = true});
    card->setObjectName(QStringLiteral("sandbox"));
    connect(card, &QPushButton::clicked, this, [this] { emit sandboxOpened({}); });
    column->addWidget(card);
    column->addSpacing(6);
    return column;
}

QWidget* HomeScreen::makePlaygrounds(const std::vector<app::Playground>& playgrounds,
                                     const SandboxOffer& sandbox) {
    constexpr int columns = 3;
    auto* content = new QWidget;
    content->setObjectName(QStringLiteral("content"));
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    heading->addLayout(makeSandbox(sandbox));
    heading->addWidget(makeLabel("title", tr("Playgrounds")));
    QLabel* about = makeLabel("muted", tr("No questions. Just try things."));
    about->setWordWrap(true);
    heading->addWidget(about);
    grid->addLayout(heading, 0, 0, 1, columns);
    int place = 0;
    for (const app::Playground& playground : playgrounds) {
        auto* card = new Card({playground.card, playground.title, playground.summary});
        card->setObjectName(QStringLiteral("playground ") + playground.id);
        connect(card, &QPushButton::clicked, this, [this, playground] { emit playgroundWanted(playground); });
        grid->addWidget(card, 1 + place / columns, place % columns);
        ++place;
    }
    grid->setRowStretch(grid->rowCount(), 1);

    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(content);
    return scroll;
}

void HomeScreen::arrangeFor(int windowWidth) {
    constexpr int leastForBoth = 900;
    constexpr int listHeight = 280;
    const bool isNarrow = windowWidth < leastForBoth;
    const int beside = std::clamp(windowWidth / 5, 260, 360);
    m_row->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_playgrounds->setMinimumSize(isNarrow ? QSize(0, listHeight) : QSize(beside, 0));
    m_playgrounds->setMaximumWidth(isNarrow ? QWIDGETSIZE_MAX : beside);
    findChild<CourseShelves*>()->setMinimumHeight(isNarrow ? listHeight : 0);
}

} // namespace windfall::ui
