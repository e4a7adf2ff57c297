#include "ui/shell/FinishScreen.h"

#include "ui/controls/Widgets.h"
#include "ui/shell/Offer.h"

#include <QBoxLayout>
#include <QGridLayout>

#include <algorithm>

namespace windfall::ui {
namespace {

QLabel* makeLine(const char* name, const char* look, const QString& text) {
    QLabel* label = makeLabel(look, text);
    label->setObjectName(QLatin1String(name));
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

FinishScreen::FinishScreen(const app::Course& course, const app::Lesson& lesson,
                           const app::ProgressStore& store)
    : Screen(course.sectionOf(lesson.id), lesson.title) {
    showNotice(store.notice());
    auto* page = new QWidget;
    page->setMaximumWidth(780);
    auto* column = new QVBoxLayout(page);
    column->setSpacing(12);
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(page, 1);
    row->addStretch();
    body()->addLayout(row, 1);

    column->addStretch(2);
    addAccount(*column, lesson, store);
    // A lesson that came as a file leads nowhere but back to the teacher.
    const bool isInCourse = course.unitOf(lesson.id) != nullptr;
    QPushButton* handIn = makeButton("hand-in", tr("Hand this in"), isInCourse ? "" : "primary");
    connect(handIn, &QPushButton::clicked, this, [this, id = lesson.id] { emit handInWanted(id); });
    column->addWidget(handIn, 0, Qt::AlignHCenter);
    if (isInCourse) {
        column->addSpacing(6);
        addNext(*column, course, lesson, store);
    } else {
        handIn->setMinimumSize(180, 48);
        setFocusProxy(handIn);
    }
    column->addStretch(3);
}

void FinishScreen::addAccount(QVBoxLayout& column, const app::Lesson& lesson,
                              const app::ProgressStore& store) {
    const app::LessonProgress progress = store.lesson(lesson.id);
    const app::Standing standing = app::standingIn(lesson, store);
    const bool isReview = !lesson.sources.empty();
    if (!isReview) {
        auto* picture = new QLabel;
        picture->setPixmap(cardPicture(lesson.card, {320, 160}, devicePixelRatioF(), true));
        column.addWidget(picture, 0, Qt::AlignHCenter);
    }
    if (!standing.finished()) {
        column.addWidget(
            makeLine("outcome", "hero", tr("%1 of %2 steps done").arg(standing.done).arg(standing.steps)));
        const auto open = std::ranges::find_if(
            lesson.steps, [&](const app::Step& step) { return !progress.step(step.id).done; });
        QPushButton* back = makeButton("rest", tr("Go back to the ones that are left"));
        connect(back, &QPushButton::clicked, this, [this, id = open->id] { emit stepWanted(id); });
        column.addWidget(back, 0, Qt::AlignHCenter);
        return;
    }
    column.addWidget(makeLine("outcome", "cheer", isReview ? tr("✓ Review done") : tr("✓ Lesson done")));
    if (isReview) {
        addReviewResults(column, lesson, progress);
    } else if (lesson.bundle) {
        column.addWidget(
            makeLine("account", "prose", tr("Hand it in, so that your teacher can see your thinking.")));
    } else if (!progress.missed.isEmpty() && !lesson.review.empty()) {
        column.addWidget(makeLine("account", "prose",
                                  tr("Something here surprised you, and that is how physics is learnt. "
                                     "The unit’s review will give you another go at it.")));
    } else {
        column.addWidget(makeLine("account", "prose", tr("You predicted it, tested it and worked it out.")));
    }
}

void FinishScreen::addReviewResults(QVBoxLayout& column, const app::Lesson& review,
                                    const app::LessonProgress& progress) {
    QFrame* card = makeFrame("card");
    auto* table = new QGridLayout(card);
    table->setContentsMargins(18, 10, 18, 10);
    table->setColumnStretch(0, 1);
    int rightFirstTime = 0;
    for (int index = 0; index < std::ssize(review.steps); ++index) {
        const app::Step& step = review.steps[static_cast<std::size_t>(index)];
        QLabel* title = makeLabel("prose", step.title);
        title->setWordWrap(true);
        table->addWidget(title, index, 0);
        table->setRowMinimumHeight(index, 34);
        if (progress.step(step.id).wrongTries == 0) {
            ++rightFirstTime;
            table->addWidget(makeLabel("praise", tr("✓ Right first time")), index, 1, Qt::AlignRight);
            continue;
        }
        const app::Lesson& source = review.sourceOf(index);
        QPushButton* again = makeButton("revisit", tr("Look again at “%1”").arg(source.title), "chip");
        connect(again, &QPushButton::clicked, this, [this, id = source.id] { emit lessonWanted(id); });
        table->addWidget(again, index, 1, Qt::AlignRight);
    }
    column.addWidget(makeLine("account", "prose",
                              tr("%1 of %2 right first time.").arg(rightFirstTime).arg(review.steps.size())));
    column.addWidget(card);
    QPushButton* retake = makeButton("retake", tr("Take it again"));
    connect(retake, &QPushButton::clicked, this, [this, id = review.id] { emit lessonWanted(id); });
    column.addWidget(retake, 0, Qt::AlignHCenter);
}

void FinishScreen::addNext(QVBoxLayout& column, const app::Course& course, const app::Lesson& lesson,
                           const app::ProgressStore& store) {
    const std::vector<Offer> offers = offersOf(course, store);
    const auto next = std::ranges::find(offers, lesson.id, &Offer::id) + 1;
    if (next == offers.end()) {
        column.addWidget(
            makeLine("end", "prose", tr("That is the end of the course. The playgrounds are all yours.")));
        QPushButton* home = makeButton("continue", tr("Back to Home"), "primary");
        connect(home, &QPushButton::clicked, this, &Screen::left);
        column.addWidget(home, 0, Qt::AlignHCenter);
        setFocusProxy(home);
        return;
    }
    const bool underWay = next->face.done > 0 && !next->finished();
    QWidget* banner =
        makeBanner(*next, tr("Up next · %1").arg(next->unit->title), underWay ? tr("Continue") : tr("Start"),
                   [this, id = next->id] { emit lessonWanted(id); });
    column.addWidget(banner);
    setFocusProxy(banner);
}

} // namespace windfall::ui
