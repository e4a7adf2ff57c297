#include "ui/lessons/boards/SketchBoard.h"

#include "ui/controls/Widgets.h"
#include "ui/lessons/boards/SketchPad.h"

#include <QBoxLayout>

namespace windfall::ui {

SketchBoard::SketchBoard(const app::SketchSheet& sheet, app::Experiment& experiment)
    : Board(experiment), m_pad(new SketchPad(sheet, experiment)),
      m_clear(makeButton("clear", tr("Clear"), "chip")),
      m_help(makeLabel(
          "muted", sheet.truth.givens.empty()
                       ? tr("Only the shape counts. Draw over a part to change it, or use the arrow keys.")
                       : tr("The shape counts, and how far above or below the dashed line. Draw over a part "
                            "to change it, or use the arrow keys."))) {
    QLabel* title = makeLabel("question", m_pad->accessibleName());
    title->setWordWrap(true);
    m_help->setWordWrap(true);
    auto* top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(m_clear);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_pad, 1);
    column->addWidget(m_help);
    setFocusProxy(m_pad);
    connect(m_clear, &QPushButton::clicked, m_pad, &SketchPad::clear);
    connect(m_pad, &SketchPad::drawn, this, &Board::responseChanged);
}

QString SketchBoard::response() const {
    return app::toText(m_pad->guide());
}

void SketchBoard::setResponse(const QString& response) {
    m_pad->setGuide(app::traceFromText(response));
}

void SketchBoard::settle() {
    m_pad->settle();
    m_clear->hide();
    m_help->hide();
}

} // namespace windfall::ui
