#include "ui/lessons/boards/RankBoard.h"

#include "ui/access/FocusRing.h"
#include "ui/controls/Widgets.h"
#include "ui/lessons/boards/CaseView.h"

#include <QLocale>
#include <QTimer>

namespace windfall::ui {

RankBoard::RankBoard(const app::RankSheet& sheet, const app::PreparedStep& step, app::Experiment& experiment)
    : Board(experiment) {
    const auto count = static_cast<int>(sheet.cases.size());
    const bool inRows = isSceneWide() && count < 4;
    const int columns = inRows ? 1 : (count == 4 ? 2 : count);
    auto* grid = new QGridLayout;
    grid->setSpacing(10);
    for (int i = 0; i < count; ++i) {
        auto* view = new CaseView(sheet.cases[i], sheet, step,
                                  inRows ? QBoxLayout::LeftToRight : QBoxLayout::BottomToTop);
        grid->addWidget(view, i / columns, i % columns);
        grid->setColumnStretch(i % columns, 1);
        grid->setRowStretch(i / columns, 1);
        m_cases.push_back(view);
        connect(view, &CaseView::placed, this, &Board::responseChanged);
        connect(&experiment, &app::Experiment::changed, view,
                [view, &experiment] { view->showTime(experiment.time()); });
    }
    QLabel* key = makeLabel("question", tr("1 = %1, %2 = %3. Cases that tie share a place.")
                                            .arg(sheet.most, QLocale().toString(count), sheet.least));
    key->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(key);
    column->addLayout(grid, 1);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("The cases to put in order"));
}

QString RankBoard::response() const {
    app::Ranking ranking;
    for (const CaseView* view : m_cases) {
        if (view->place() > 0) {
            ranking[view->objectName()] = view->place();
        }
    }
    return app::toText(ranking);
}

void RankBoard::setResponse(const QString& response) {
    const app::Ranking ranking = app::rankingFromText(response);
    for (CaseView* view : m_cases) {
        if (const auto found = ranking.find(view->objectName()); found != ranking.end()) {
            view->setPlace(found->second);
        }
    }
}

void RankBoard::paintEvent(QPaintEvent* event) {
    Board::paintEvent(event);
    paintFocusRing(*this);
}

void RankBoard::resizeEvent(QResizeEvent* /*event*/) {
    // Once the layouts have given the captions their widths.
    QTimer::singleShot(0, this, &RankBoard::levelCaptions);
}

void RankBoard::levelCaptions() {
    int tallest = 0;
    for (const CaseView* view : m_cases) {
        tallest = std::max(tallest, view->textHeight());
    }
    for (CaseView* view : m_cases) {
        view->reserveTextHeight(tallest);
    }
}

void RankBoard::settle() {
    // Places 1, 1, 3 become 1, 1, 2, as in the results.
    setResponse(response());
    for (CaseView* view : m_cases) {
        view->settle();
    }
}

} // namespace windfall::ui
