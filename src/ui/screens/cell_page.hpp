// The page that describes a cell and everything known to be in it.
#pragma once

#include "ui/widgets/layout.hpp"
#include "view/queries.hpp"

namespace andon::ui {

std::vector<Line> describe_cell(const Theme& theme, const view::Queries& queries, Pos pos);

} // namespace andon::ui
