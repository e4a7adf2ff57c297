#pragma once

#include "app/lessons/Review.h"
#include "ui/shell/Card.h"

namespace windfall::ui {

/// A lesson or a unit's review, as one pupil is offered it.
struct Offer {
    QString id;
    const app::CourseUnit* unit;
    Card::Face face;

    [[nodiscard]] bool finished() const { return face.done == face.steps; }
};

/// The whole course in order, with each unit's review after its lessons.
std::vector<Offer> offersOf(const app::Course& course, const app::ProgressStore& store);

/// A wide card for an offer, with a blue button named "continue", which is also its focus proxy.
QWidget* makeBanner(const Offer& offer, const QString& lead, const QString& action,
                    const std::function<void()>& accept);

} // namespace windfall::ui
