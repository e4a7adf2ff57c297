#include "ui/lessons/boards/MatchBoard.h"

#include "ui/controls/Widgets.h"
#include "ui/lessons/boards/GraphPad.h"
#include "ui/lessons/boards/Steering.h"

#include <QBoxLayout>

namespace windfall::ui {

MatchBoard::MatchBoard(const app::MatchSheet& sheet, app::Experiment& experiment, StageView& stage)
    : Board(experiment), m_paper(sheet.paper) {
    auto* pad = new GraphPad(sheet.paper, experiment, tr("Target"), tr("Your run"));
    pad->setGuide(sheet.target);
    QLabel* title = makeLabel("question", pad->accessibleName());
    title->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(2);
    column->addWidget(title);
    column->addWidget(pad, 1);
    if (!sheet.steer.isEmpty()) {
        new Steering(sheet, experiment, stage, this);
        QLabel* help = makeLabel("muted", tr("Press on the stage to start, and drag. By keys: Space starts, "
                                             "Left and Right change the pace, and Down stops."));
        help->setWordWrap(true);
        column->addWidget(help);
    }
}

void MatchBoard::finishRun(const app::Verdict& /*verdict*/) {
    const app::Samples samples = experiment().history().samples();
    const app::Channel channel{experiment().column(m_paper.graph.curves.front().value)};
    app::Trace run;
    for (int column = 0; column < app::traceColumns; ++column) {
        // A run that stops early stays as it ended.
        const double time = std::min(app::placeOfColumn(column) * m_paper.seconds, experiment().time());
        run.push_back(app::valueAt(samples, channel, time).value_or(channel(samples.back())) /
                      m_paper.span());
    }
    m_lastRun = app::toText(run);
    emit handedIn();
}

} // namespace windfall::ui
