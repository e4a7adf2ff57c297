#include "ui/editor/Inspector.h"

#include "app/editor/Fields.h"
#include "app/editor/Joining.h"
#include "app/editor/Mentions.h"
#include "app/editor/Structure.h"
#include "ui/controls/Widgets.h"
#include "ui/editor/FieldRow.h"
#include "ui/editor/ReadingRows.h"

#include <QBoxLayout>
#include <QLocale>
#include <QScrollArea>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr int inspectorWidth = 282;
constexpr qsizetype mostInAMenu = 24;

QString shortened(const QWidget& widget, const QString& text) {
    return widget.fontMetrics().elidedText(text, Qt::ElideRight, 130);
}

void addHeading(QVBoxLayout* column, const QString& words) {
    column->addSpacing(4);
    column->addWidget(makeLabel("eyebrow", QLocale().toUpper(words)));
}

} // namespace

Inspector::Inspector(Document& document, Runner& runner, QWidget* parent)
    : QFrame(parent), m_document(document), m_runner(runner),
      m_chooser(makeMenuButton("chooser", tr("What is selected"))),
      m_all(makeButton("showAll", tr("Show all"), "chip")), m_scroll(new QScrollArea) {
    setLook(this, "card");
    setObjectName(QStringLiteral("inspector"));
    setFixedWidth(inspectorWidth);
    m_all->setCheckable(true);
    m_all->setToolTip(tr("Also show the readings and properties that are seldom needed"));
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(0, 0, 6, 0);
    top->addWidget(m_chooser, 1);
    top->addWidget(m_all);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(9, 8, 2, 6);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(m_scroll, 1);

    connect(m_chooser->menu(), &QMenu::aboutToShow, this, &Inspector::fillChooser);
    connect(m_all, &QPushButton::toggled, this, &Inspector::refresh);
    connect(&document, &Document::changed, this, &Inspector::refresh);
    connect(&document, &Document::selectionChanged, this, &Inspector::refresh);
    refresh();
}

void Inspector::focusFirstField() {
    (m_rows.empty() ? static_cast<QWidget*>(m_chooser) : m_rows.front())->setFocus(Qt::TabFocusReason);
}

Inspector::Plan Inspector::plan() const {
    const app::Layout& layout = m_document.layout();
    Plan next{m_document.selection().empty() ? app::Ids{"world"} : m_document.selection(),
              {},
              false,
              m_all->isChecked()};
    // Of bodies and the links between them, it is the bodies that are meant.
    const physics::Kind& kind = *layout.draft().at(next.ids.front()).kind;
    std::erase_if(next.ids, [&](const app::Id& id) { return layout.section(id) != kind.section; });
    const physics::Body* body = layout.body(next.ids.front());
    const bool isStill = body != nullptr && !body->isFree() && !body->drive;
    next.hasReadings = next.ids.size() == 1 && !isStill;
    next.fields = app::fieldsOf(layout, next.ids);
    std::erase_if(next.fields, [&](const physics::Property* field) {
        const bool needsMotion = field->name == "mass" || field->name == "vx" || field->name == "vy";
        return !next.showsAll && (app::isSeldomUsed(kind, *field) || (isStill && needsMotion));
    });
    return next;
}

void Inspector::refresh() {
    if (m_document.isInGesture() && m_document.selection().size() > 1) {
        return; // It can wait, and a crowd would slow the drag.
    }
    const Plan next = plan();
    setMenuButtonText(m_chooser, next.ids.size() > 1
                                     ? tr("%1 things").arg(QLocale().toString(std::ssize(next.ids)))
                                     : shortened(*m_chooser, m_document.draft().label(next.ids.front())));
    if (next == m_plan) {
        std::ranges::for_each(m_rows, &FieldRow::refresh);
    } else {
        m_plan = next;
        rebuild();
    }
}

void Inspector::rebuild() {
    auto* content = new QWidget;
    content->setObjectName(QStringLiteral("content"));
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 6, 0);
    column->setSpacing(2);
    const app::Id& first = m_plan.ids.front();
    if (m_plan.hasReadings) {
        auto readings = std::make_unique<ReadingRows>(m_document, m_runner, first, m_plan.showsAll);
        if (!readings->isEmpty()) {
            addHeading(column, tr("Now"));
            column->addWidget(readings.release());
        }
    }
    m_rows.clear();
    addFields(column, tr("Properties"), false);
    if (m_plan.ids.size() == 1 && m_document.layout().body(first) != nullptr) {
        addBodyButtons(column, first);
    }
    addFields(column, tr("At the start"), true);
    column->addStretch();

    // Later, since it may be one of its rows that made this edit.
    if (QWidget* old = m_scroll->widget()) {
        if (old->isAncestorOf(focusWidget()) && focusWidget()->hasFocus()) {
            QMetaObject::invokeMethod(this, &Inspector::done, Qt::QueuedConnection);
        }
        for (QWidget* part : old->findChildren<QWidget*>()) {
            part->blockSignals(true);
        }
        m_scroll->takeWidget()->deleteLater();
    }
    m_scroll->setWidget(content);
}

void Inspector::addFields(QVBoxLayout* column, const QString& heading, bool starting) {
    if (std::ranges::count(m_plan.fields, starting, &physics::Property::starting) > 0) {
        addHeading(column, heading);
    }
    for (const physics::Property* field : m_plan.fields) {
        if (field->starting == starting) {
            m_rows.push_back(new FieldRow(m_document, m_plan.ids, *field));
            connect(m_rows.back(), &FieldRow::entered, this, &Inspector::done);
            column->addWidget(m_rows.back());
        }
    }
}

void Inspector::addBodyButtons(QVBoxLayout* column, const app::Id& id) {
    QPushButton* contacts = makeMenuButton("contactWith", tr("Contact with"), "chip");
    contacts->setToolTip(tr("Set the friction and bounciness of just one pair of bodies"));
    QPushButton* look = makeMenuButton("look", tr("Look"), "chip");
    connect(contacts->menu(), &QMenu::aboutToShow, this, [=, this] { fillContacts(contacts->menu(), id); });
    connect(look->menu(), &QMenu::aboutToShow, this, [=, this] { fillLook(look->menu(), id); });
    auto* row = new QHBoxLayout;
    row->addWidget(contacts);
    row->addWidget(look);
    row->addStretch();
    column->addSpacing(4);
    column->addLayout(row);
}

/// What is tied to the selected element is always among them.
void Inspector::fillChooser() {
    QMenu* menu = m_chooser->menu();
    clearMenu(menu);
    const app::Draft& draft = m_document.draft();
    std::map<physics::Section, qsizetype> counts;
    for (const app::Draft::Entry& element : draft.elements()) {
        const bool isSelected = m_plan.ids == app::Ids{element->id};
        if (++counts[element->kind->section] <= mostInAMenu || isSelected ||
            app::mentionedBy(*element).contains(m_plan.ids.front())) {
            const QString name = draft.label(element->id);
            const bool isSlider = element->kind->section == physics::Section::Parameters;
            QAction* action = menu->addAction(literal(isSlider ? tr("Slider: %1").arg(name) : name), this,
                                              [this, id = element->id] { m_document.select({id}); });
            action->setCheckable(true);
            action->setChecked(isSelected);
        }
    }
}

void Inspector::fillContacts(QMenu* menu, const app::Id& id) {
    clearMenu(menu);
    for (const physics::BodyLook& other : m_document.layout().frame().looks->bodies) {
        if (other.id != id && menu->actions().size() < mostInAMenu) {
            menu->addAction(
                literal(m_document.draft().label(other.id)), this, [this, id, otherId = other.id] {
                    m_document.edit(tr("add a contact"), [&](app::Draft& draft, const app::Layout& layout) {
                        return app::Made{{app::contactOf(draft, layout, id, otherId)}};
                    });
                });
        }
    }
}

void Inspector::fillLook(QMenu* menu, const app::Id& id) {
    using Pictures = std::vector<std::pair<QString, QString>>;
    const Pictures round{{"", tr("Plain")},
                         {"ball", tr("Ball")},
                         {"apple", tr("Apple")},
                         {"basketball", tr("Basketball")},
                         {"steel-ball", tr("Steel ball")},
                         {"tyre", tr("Wheel")},
                         {"earth", tr("Earth")}};
    const Pictures square{{"", tr("Plain")},
                          {"crate", tr("Crate")},
                          {"ice-block", tr("Ice")},
                          {"weight", tr("Weight")},
                          {"plank", tr("Plank")},
                          {"trolley", tr("Blue cart")},
                          {"trolley-red", tr("Red cart")}};
    clearMenu(menu);
    const app::Layout& layout = m_document.layout();
    const auto addSwitch = [&](const QString& words, bool isOn, const Document::Edit& change) {
        QAction* action =
            menu->addAction(words, this, [=, this] { m_document.edit(tr("change the look"), change); });
        action->setCheckable(true);
        action->setChecked(isOn);
    };
    const bool hasArrows = std::ranges::count(app::bodiesWithArrows(layout), id) > 0;
    addSwitch(tr("Show its arrows"), hasArrows, [=](app::Draft& draft, const app::Layout& from) {
        app::showArrows(draft, from, id, !hasArrows);
        return app::Made{};
    });
    menu->addSeparator();
    const std::string_view shape = layout.draft().at(id).kind->name;
    for (const auto& picture : shape == "circle" ? round : (shape == "box" ? square : Pictures())) {
        addSwitch(picture.second, layout.stage().body(app::toQString(id))->art == picture.first,
                  [id, art = picture.first.toStdString()](app::Draft& draft, const app::Layout&) {
                      app::setLook(draft, id, "art", art.empty() ? app::Json() : app::Json(art));
                      return app::Made{};
                  });
    }
}

} // namespace windfall::ui
