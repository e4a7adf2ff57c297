#pragma once

#include "ui/paper/Handout.h"
#include "ui/paper/Illustrator.h"

#include <QDate>

namespace windfall::ui {

class Lab;

/// What a pupil types for a report. It is all plain text.
struct ReportWords {
    QString title;
    QString name;
    QDate date;
    QString aim;
    QString method;
    QString conclusion;
};

/// The lab as it stands: its picture and settings, and the graphs and a table of its run.
std::vector<Blocks> resultsOf(Lab& lab);

/// Of `steps`, it has those that the pupil has responded to, and none of the lesson's own answers.
Handout labReportOf(const ReportWords& words, const std::vector<Blocks>& results,
                    const std::vector<IllustratedStep>& steps);

} // namespace windfall::ui
