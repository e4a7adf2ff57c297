#include "ui/export/Exporter.h"

#include "ui/charts/GraphColumn.h"
#include "ui/compare/DataPlot.h"
#include "ui/controls/Widgets.h"
#include "ui/export/ColumnMenu.h"
#include "ui/export/LabStills.h"
#include "ui/export/ReceiptCard.h"
#include "ui/export/SaveAs.h"
#include "ui/export/TableWindow.h"
#include "ui/lab/Lab.h"
#include "ui/lessons/boards/GraphPad.h"
#include "ui/lessons/boards/TrialPlot.h"
#include "ui/stage/StageView.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>

#include <algorithm>

namespace windfall::ui {
namespace {

/// Dots to each pixel of the screen: 288 to the inch, which prints sharply.
constexpr double fineness = 3;
constexpr QSize firstTableSize(660, 440);

bool holds(const QWidget& part, const QWidget* widget) {
    return widget != nullptr && (widget == &part || part.isAncestorOf(widget));
}

/// A graph that is not of the run's own quantities, and so has a picture but no table.
bool paintsItself(const QWidget* widget) {
    return dynamic_cast<const DataPlot*>(widget) != nullptr ||
           dynamic_cast<const GraphPad*>(widget) != nullptr ||
           dynamic_cast<const TrialPlot*>(widget) != nullptr;
}

} // namespace

Exporter::Exporter(Lab& lab, QWidget& screen, QMenu& menu)
    : QObject(&lab), m_lab(lab), m_screen(screen), m_tableAction(menu.addAction(tr("Data table…"))),
      m_pictures(menu.addMenu(tr("Picture of"))), m_receipt(new ReceiptCard(&screen)) {
    m_tableAction->setShortcut(Qt::CTRL | Qt::Key_T);
    screen.addAction(m_tableAction);
    connect(m_tableAction, &QAction::triggered, this, [this] {
        const QWidget* part = partHolding(m_lab.window()->focusWidget());
        openTable(part == &m_lab.stage() ? nullptr : part);
    });
    connect(m_pictures, &QMenu::aboutToShow, this, &Exporter::fillPicturesMenu);
    // In the sandbox, a right click on the stage opens the menu Edit.
    if (const auto* edit = screen.findChild<QPushButton*>(QStringLiteral("edit"));
        edit != nullptr && edit->menu() != nullptr) {
        edit->menu()->addSeparator();
        m_inEditMenu = edit->menu()->addMenu(tr("Export the stage"));
        fillMenuOf(*m_inEditMenu, lab.stage());
    }
    for (QWidget* watched : std::initializer_list<QWidget*>{&lab.stage(), &lab.graphs(), &screen}) {
        watched->installEventFilter(this);
    }
    // The page around such a graph may keep its keys from the screen.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        if (paintsItself(now) && m_screen.isAncestorOf(now)) {
            now->installEventFilter(this);
        }
    });
    connect(&lab, &Lab::lockChanged, this, &Exporter::showOffer);
    // The table refers to the experiment, which goes just after the stage.
    connect(&lab.stage(), &QObject::destroyed, this, [this] { delete m_table; });
    showOffer();
}

bool Exporter::isOffered() const {
    return m_lab.experiment().isOpen() && !m_lab.keepsSecrets();
}

void Exporter::showOffer() {
    m_tableAction->setEnabled(isOffered());
    m_pictures->setEnabled(isOffered());
    if (m_inEditMenu != nullptr) {
        m_inEditMenu->setEnabled(isOffered());
    }
    if (m_table != nullptr && !isOffered()) {
        m_table->hide();
    }
}

void Exporter::openTable(const QWidget* part) {
    if (!isOffered()) {
        return;
    }
    if (m_table == nullptr) {
        m_table = new TableWindow(m_lab, m_screen);
        placeTable();
    }
    const QWidget* holder = partHolding(part);
    if (holder == nullptr) {
        m_table->present();
    } else {
        m_table->present(holder == &m_lab.stage() ? app::columnsOfBodies(m_lab.experiment())
                                                  : columnsOfCard(m_lab, *holder));
    }
}

/// Over the graphs, whose values it has, so that the transport and most of the stage stay in view.
void Exporter::placeTable() {
    constexpr QPoint inset(-12, 76);
    const QWidget* window = m_screen.window();
    const QSize size = firstTableSize.expandedTo(m_table->minimumSizeHint());
    const QPoint corner(std::max(0, window->width() - size.width() + inset.x()), inset.y());
    m_table->setGeometry({window->mapToGlobal(corner), size});
}

QWidget* Exporter::partHolding(const QWidget* widget) const {
    for (const GraphColumn::Card& card : m_lab.graphs().shownCards()) {
        if (holds(*card.frame, widget)) {
            return card.frame;
        }
    }
    return holds(m_lab.stage(), widget) ? &m_lab.stage() : nullptr;
}

Exporter::Subject Exporter::subjectOf(QWidget& part) const {
    if (&part == &m_lab.stage()) {
        return [this] { return stillOfStage(m_lab.stage()); };
    }
    if (paintsItself(&part)) {
        return [graph = QPointer(&part)] {
            return graph == nullptr ? std::nullopt : std::optional(stillOfGraph(*graph));
        };
    }
    return [this, frame = QPointer(&part)]() -> std::optional<Still> {
        const std::vector<GraphColumn::Card>& cards = m_lab.graphs().shownCards();
        const auto card =
            std::ranges::find_if(cards, [&](const GraphColumn::Card& each) { return each.frame == frame; });
        return card == cards.end() ? std::nullopt : std::optional(stillOfCard(*frame, card->title));
    };
}

void Exporter::fillPicturesMenu() {
    clearMenu(m_pictures);
    const bool hasStage = m_lab.stage().isVisible();
    if (m_lab.graphs().isVisible()) {
        addPictureActions(*m_pictures->addMenu(hasStage ? tr("Stage and graphs") : tr("All graphs")),
                          [this] { return stillOfLab(m_lab); });
    }
    if (hasStage) {
        addPictureActions(*m_pictures->addMenu(tr("Stage")), subjectOf(m_lab.stage()));
    }
    for (const GraphColumn::Card& card : m_lab.graphs().shownCards()) {
        if (card.frame->isVisible()) {
            addPictureActions(*m_pictures->addMenu(literal(card.title)), subjectOf(*card.frame));
        }
    }
    for (QWidget* graph : m_lab.findChildren<QWidget*>()) {
        if (paintsItself(graph) && graph->isVisible()) {
            addPictureActions(*m_pictures->addMenu(literal(graph->accessibleName())), subjectOf(*graph));
        }
    }
    if (m_pictures->isEmpty()) {
        m_pictures->addAction(tr("This step shows no stage and no graph"))->setEnabled(false);
    }
}

void Exporter::fillMenuOf(QMenu& menu, QWidget& part) {
    if (!paintsItself(&part)) {
        menu.addAction(tr("Data table…"), this, [this, holder = QPointer(&part)] { openTable(holder); });
        menu.addSeparator();
    }
    addPictureActions(menu, subjectOf(part));
}

void Exporter::addPictureActions(QMenu& menu, const Subject& subject) {
    const auto add = [&](const QString& words, const std::function<void(const Still&)>& use) {
        menu.addAction(words, this, [this, subject, use] {
            if (const std::optional<Still> still = isOffered() ? subject() : std::nullopt) {
                use(*still);
            }
        });
    };
    add(tr("Copy the picture"), [this](const Still& still) {
        QApplication::clipboard()->setImage(imageOf(still, fineness));
        m_receipt->tell({tr("The picture is copied. Paste it into a document.")});
    });
    for (const PictureFormat format : {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Pdf}) {
        // It is drawn now, since the run may play on while the user chooses a name.
        add(tr("Save as %1…").arg(suffixOf(format).toUpper()), [this, format](const Still& still) {
            saveAs(
                m_screen, m_screen.windowTitle() + QStringLiteral(" - ") + still.title, suffixOf(format),
                [bytes = fileOf(still, format, fineness)] { return bytes; },
                [card = QPointer(m_receipt)](const Receipt& receipt) {
                    if (card != nullptr) {
                        card->tell(receipt);
                    }
                });
        });
    }
}

bool Exporter::popUp(QWidget* widget, std::optional<QPoint> pointer) {
    QWidget* part = paintsItself(widget) ? widget : partHolding(widget);
    if (part == nullptr || !isOffered()) {
        return false;
    }
    auto* menu = new QMenu(&m_screen);
    menu->setObjectName(QStringLiteral("exportMenu"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenuOf(*menu, *part);
    menu->popup(pointer.value_or(part->mapToGlobal(part->rect().center())));
    if (!pointer) {
        menu->setActiveAction(menu->actions().constFirst());
    }
    return true;
}

bool Exporter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Hide && watched == &m_screen && !event->spontaneous() &&
        m_table != nullptr) {
        m_table->hide();
    }
    if (event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->keyCombination() == (Qt::SHIFT | Qt::Key_F10) &&
               popUp(m_lab.window()->focusWidget(), std::nullopt);
    }
    if (event->type() != QEvent::ContextMenu) {
        return false;
    }
    const auto* wish = static_cast<QContextMenuEvent*>(event);
    QWidget* pointed = static_cast<QWidget*>(watched)->childAt(wish->pos());
    bool shown = false;
    if (wish->reason() != QContextMenuEvent::Mouse) {
        shown = popUp(m_lab.window()->focusWidget(), std::nullopt);
    } else if (m_inEditMenu == nullptr || !holds(m_lab.stage(), pointed)) {
        shown = popUp(pointed, wish->globalPos());
    }
    event->setAccepted(shown);
    return shown;
}

} // namespace windfall::ui
