#include "ui/lessons/boards/ForceBoard.h"

#include "ui/controls/Widgets.h"
#include "ui/controls/WrappingRow.h"
#include "ui/lessons/boards/ForceCanvas.h"

#include <QBoxLayout>

namespace windfall::ui {
namespace {

constexpr QStringView noForces = u"none";

} // namespace

ForceBoard::ForceBoard(const app::ForceSheet& sheet, app::Experiment& experiment)
    : Board(experiment), m_canvas(new ForceCanvas(sheet, *experiment.stage().body(sheet.body))),
      m_palette(new QWidget), m_remove(makeButton("remove", tr("Remove arrow"), "force")),
      m_none(makeButton("none", tr("No forces at all"), "force")),
      m_parts(new QBoxLayout(QBoxLayout::TopToBottom)) {
    auto* rows = new QVBoxLayout(m_palette);
    rows->setContentsMargins({});
    rows->setSpacing(5);
    WrappingRow* pair = nullptr;
    const auto addButton = [&](QPushButton* button, bool beginsRow) {
        if (beginsRow) {
            pair = new WrappingRow;
            rows->addLayout(pair);
        }
        pair->addWidget(button, 1);
    };
    QLabel* help = makeLabel("muted", tr("Add a force, then drag its tip or use the arrow keys."));
    help->setWordWrap(true);
    rows->addWidget(help);
    for (const app::ForceName& name : sheet.names) {
        QPushButton* button = makeButton(qPrintable(name.id), tr("+ %1").arg(literal(name.label)), "force");
        button->setAccessibleName(tr("Add %1").arg(name.label));
        addButton(button, pair == nullptr || pair->count() == 2);
        connect(button, &QPushButton::clicked, this, [this, id = name.id] {
            m_canvas->add(id);
            m_canvas->setFocus(Qt::OtherFocusReason);
        });
    }
    addButton(m_remove, true);
    addButton(m_none, false);
    rows->addStretch();
    m_none->setCheckable(true);

    QLabel* title =
        makeLabel("question", tr("Forces on: %1").arg(experiment.stage().body(sheet.body)->label));
    title->setWordWrap(true);
    m_parts->addWidget(m_canvas, 1);
    m_parts->addWidget(m_palette);
    auto* column = new QVBoxLayout(this);
    column->addWidget(title);
    column->addLayout(m_parts, 1);
    setFocusProxy(m_canvas);

    connect(m_remove, &QPushButton::clicked, m_canvas, &ForceCanvas::removeSelected);
    connect(m_none, &QPushButton::clicked, this, &Board::responseChanged);
    connect(m_canvas, &ForceCanvas::edited, this, [this] {
        m_none->setChecked(false);
        refreshButtons();
        emit responseChanged();
    });
    refreshButtons();
}

void ForceBoard::refreshButtons() {
    m_remove->setEnabled(!m_canvas->arrows().empty());
    m_none->setEnabled(m_canvas->arrows().empty());
}

QString ForceBoard::response() const {
    return m_none->isChecked() ? noForces.toString() : app::toText(m_canvas->arrows());
}

void ForceBoard::setResponse(const QString& response) {
    m_canvas->setArrows(app::forcesFromText(response));
    m_none->setChecked(response == noForces);
    refreshButtons();
}

void ForceBoard::settle() {
    m_canvas->settle();
    m_palette->hide();
}

void ForceBoard::reveal() {
    m_canvas->reveal();
}

void ForceBoard::resizeEvent(QResizeEvent* /*event*/) {
    m_parts->setDirection(width() > height() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace windfall::ui
