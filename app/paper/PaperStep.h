#pragma once

#include "app/lessons/PreparedStep.h"
#include "app/lessons/Sheet.h"

#include <QPointF>

namespace windfall::app {

/// A graph of a step's whole run, which is left empty if the pupil is to watch the run and draw it.
struct RunGraph {
    GraphSpec spec;
    double seconds = 0;
    std::vector<QList<QPointF>> curves; ///< time and value, for each of the spec's
};

/// A step with all that its paper forms need. A plain value.
struct PaperStep {
    PreparedStep step;
    StageSpec stage;
    RichText answer;
    std::vector<RunGraph> graphs{};
    bool showsScene = false; ///< it differs from the last one that was shown
};

/// It simulates, so call it off the GUI thread. Throws InputError.
std::vector<PaperStep> prepareForPaper(const Lesson& lesson, const LessonProgress& progress);

} // namespace windfall::app
