#pragma once

#include "app/data/table/Block.h"
#include "app/data/table/Header.h"

namespace windfall::app {

/// Joins a block's numbers to their headings, and finds the times among them. Throws InputError.
std::vector<Column> makeColumns(Block block, const Header& header, const TableHints& hints, Table& table);

/// If each row of the block is a quantity, with its name first, turns the block and gives it a header.
bool turnUpright(Block& block, Header& header);

} // namespace windfall::app
