#include "ui/shell/HomeScreen.h"

#include "ui/controls/Widgets.h"
#include "ui/shell/Card.h"

#include <QGridLayout>
#include <QLocale>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr int narrowestCard = 236;
constexpr int widestPage = 1640;

/// The last one opened, or the first after it that is not finished.
const app::Lesson* lessonToContinue(const app::Course& course, const app::ProgressStore& store) {
    std::vector<const app::Lesson*> lessons = course.lessons();
    const auto last = std::ranges::find(lessons, store.lastLesson(), &app::Lesson::id);
    std::rotate(lessons.begin(), last, lessons.end());
    const auto unfinished = std::ranges::find_if(lessons, [&](const app::Lesson* lesson) {
        return store.lesson(lesson->id).stepsDone(*lesson) < static_cast<int>(lesson->steps.size());
    });
    return unfinished == lessons.end() ? nullptr : *unfinished;
}

} // namespace

HomeScreen::HomeScreen(const app::Course& course, const std::vector<app::Playground>& playgrounds,
                       const app::ProgressStore& store)
    : Screen({}, QStringLiteral("Windfall")), m_grid(new QGridLayout) {
    QPushButton* open = makeButton("open", tr("Open a scene…"));
    connect(open, &QPushButton::clicked, this, &HomeScreen::fileWanted);
    QPushButton* toPlaygrounds = makeButton("playgrounds", tr("Playgrounds"));
    addToHeader(toPlaygrounds);
    addToHeader(open);
    showNotice(store.notice());

    auto* content = new QWidget;
    content->setObjectName(QStringLiteral("content"));
    content->setMaximumWidth(widestPage);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(24, 6, 24, 16);
    column->addWidget(makeBanner(course, store));
    column->addLayout(m_grid);
    column->addStretch();
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(11);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setAlignment(Qt::AlignHCenter);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(content);
    body()->addWidget(scroll, 1);
    body()->setContentsMargins(4, 10, 4, 0);

    for (const app::CourseUnit& unit : course.units) {
        Shelf shelf{makeLabel("title", unit.title), {}};
        for (const app::Lesson& lesson : unit.lessons) {
            auto* card =
                new Card({lesson.card, lesson.title, lesson.summary,
                          store.lesson(lesson.id).stepsDone(lesson), static_cast<int>(lesson.steps.size())});
            card->setObjectName(lesson.id);
            connect(card, &QPushButton::clicked, this, [this, id = lesson.id] { emit lessonWanted(id); });
            shelf.cards.push_back(card);
        }
        m_shelves.push_back(shelf);
    }
    Shelf shelf{makeLabel("title", tr("Playgrounds")), {}};
    for (const app::Playground& playground : playgrounds) {
        auto* card = new Card({playground.card, playground.title, playground.summary});
        card->setObjectName(QStringLiteral("playground ") + playground.id);
        connect(card, &QPushButton::clicked, this, [this, playground] { emit playgroundWanted(playground); });
        shelf.cards.push_back(card);
    }
    m_shelves.push_back(shelf);
    connect(toPlaygrounds, &QPushButton::clicked, this, [scroll, shelf] {
        scroll->verticalScrollBar()->setValue(shelf.heading->y());
        shelf.cards.front()->setFocus();
    });
    arrange();
}

QWidget* HomeScreen::makeBanner(const app::Course& course, const app::ProgressStore& store) {
    const app::Lesson* next = lessonToContinue(course, store);
    const bool finished = next == nullptr;
    const app::Lesson& lesson = finished ? *course.lessons().front() : *next;
    const bool begun = !store.lastLesson().isEmpty();
    QString lead = begun ? tr("Up next") : tr("Welcome to the lab");
    QString action = begun ? tr("Continue") : tr("Start");
    if (finished) {
        lead = tr("You have finished every lesson");
        action = tr("Look again");
    }

    auto* picture = new QLabel;
    picture->setPixmap(cardPicture(lesson.card, {256, 128}, devicePixelRatioF(), true));
    QLabel* summary = makeLabel("prose", lesson.summary);
    summary->setWordWrap(true);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(makeLabel("eyebrow", QLocale().toUpper(lead)));
    words->addWidget(makeLabel("hero", lesson.title));
    words->addWidget(summary);
    words->addStretch();
    QPushButton* go = makeButton("continue", action, "primary");
    go->setMinimumSize(170, 48);
    connect(go, &QPushButton::clicked, this, [this, id = lesson.id] { emit lessonWanted(id); });
    setFocusProxy(go);

    QFrame* banner = makeFrame("card");
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(10, 10, 28, 10);
    row->setSpacing(22);
    row->addWidget(picture);
    row->addLayout(words, 1);
    row->addWidget(go);
    return banner;
}

void HomeScreen::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// Units that fit side by side share a row.
void HomeScreen::arrange() {
    const int columns = std::max(2, (std::min(width(), widestPage) - 50) / narrowestCard);
    if (std::exchange(m_columns, columns) == columns) {
        return;
    }
    while (const QLayoutItem* item = m_grid->takeAt(0)) {
        delete item;
    }
    for (int i = 0; i < std::max(columns, m_grid->columnCount()); ++i) {
        m_grid->setColumnStretch(i, i < columns ? 1 : 0);
    }
    int row = 0;
    int column = 0;
    for (const Shelf& shelf : m_shelves) {
        const auto count = static_cast<int>(shelf.cards.size());
        if (column > 0 && column + count > columns) {
            row += 2;
            column = 0;
        }
        shelf.heading->setContentsMargins(0, 3, 0, 0);
        m_grid->addWidget(shelf.heading, row, column, 1, std::min(count, columns));
        for (int i = 0; i < count; ++i) {
            m_grid->addWidget(shelf.cards[static_cast<std::size_t>(i)], row + 1 + i / columns,
                              column + i % columns);
        }
        row += (count - 1) / columns;
        column += count;
    }
}

} // namespace windfall::ui
