#pragma once

#include "tests/ui/teacher/KitUser.h"

namespace windfall::tests {

/// Goes through every kind of screen and step, by names and keys that are the same in every language.
/// With WINDFALL_WHOLE_COURSE set, it goes through every step and playground.
class Tour : public KitUser {
public:
    /// Told the name of each place, once that has been laid out.
    using Visit = std::function<void(const QString& place)>;

    using KitUser::KitUser;

    void go(const Visit& visit);

private:
    void stopAt(const QString& place);
    /// The entry of a button's menu that is this in English.
    void chooseEntry(const QString& button, const char* context, const char* english);
    void seeHome();
    void seeSteps();
    void seeAroundALesson();
    void seePlaygrounds();
    void seeSandbox();
    void seeWriter();
    void seeClassroom();
    void seeMeasurements();

    Visit m_visit;
};

} // namespace windfall::tests
