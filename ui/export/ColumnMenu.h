#pragma once

#include "app/export/Columns.h"

#include <functional>

class QMenu;
class QWidget;

namespace windfall::ui {

class Lab;

/// Those of one of the lab's cards: a graph, or some bars.
app::TableColumns columnsOfCard(Lab& lab, const QWidget& card);
/// Those of all its cards or, if it has none, of the stage's bodies.
app::TableColumns columnsOfCards(Lab& lab);

/// Ticks for the columns that are shown, and submenus with all that could be. `choose` gets the new columns.
void fillColumnMenu(QMenu& menu, Lab& lab, const app::TableColumns& shown,
                    const std::function<void(const app::TableColumns&)>& choose);

} // namespace windfall::ui
