#include "ui/shell/Offer.h"

#include "ui/controls/Widgets.h"

#include <QBoxLayout>
#include <QLocale>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Offer)
};

Offer reviewOffer(const app::CourseUnit& unit, const app::ProgressStore& store) {
    const app::Standing standing = app::standingInReview(unit, store);
    const int ideas = app::ideasToRevisit(unit, store);
    QString summary = Words::tr("A few quick questions. What has stuck?");
    if (ideas == 1) {
        summary = Words::tr("One tricky idea is back for another go.");
    } else if (ideas > 1) {
        summary = Words::tr("%1 tricky ideas are back for another go.").arg(ideas);
    } else if (standing.finished()) {
        summary = Words::tr("Take it again, with a new mix of questions.");
    }
    return {unit.reviewId(),
            &unit,
            {QStringLiteral("review"), Words::tr("Review: %1").arg(unit.title), summary, standing.done,
             standing.steps}};
}

} // namespace

std::vector<Offer> offersOf(const app::Course& course, const app::ProgressStore& store) {
    std::vector<Offer> offers;
    for (const app::CourseUnit& unit : course.units) {
        for (const app::Lesson& lesson : unit.lessons) {
            const app::Standing standing = app::standingIn(lesson, store);
            offers.push_back({lesson.id,
                              &unit,
                              {lesson.card, lesson.title, lesson.summary, standing.done, standing.steps}});
        }
        if (unit.hasReview()) {
            offers.push_back(reviewOffer(unit, store));
        }
    }
    return offers;
}

QWidget* makeBanner(const Offer& offer, const QString& lead, const QString& action,
                    const std::function<void()>& accept) {
    auto* picture = new QLabel;
    picture->setPixmap(cardPicture(offer.face.picture, {200, 104}, picture->devicePixelRatioF(), true));
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    words->addStretch();
    for (QLabel* label : {makeLabel("eyebrow", QLocale().toUpper(lead)), makeLabel("hero", offer.face.title),
                          makeLabel("", offer.face.summary)}) {
        label->setWordWrap(true);
        words->addWidget(label);
    }
    words->addStretch();
    QPushButton* go = makeButton("continue", action, "primary");
    go->setMinimumSize(130, 48);
    go->setAccessibleDescription(offer.face.title);
    QObject::connect(go, &QPushButton::clicked, go, accept);

    QFrame* banner = makeFrame("card");
    banner->setFocusProxy(go);
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(10, 10, 20, 10);
    row->setSpacing(18);
    row->addWidget(picture);
    row->addLayout(words, 1);
    row->addWidget(go);
    return banner;
}

} // namespace windfall::ui
