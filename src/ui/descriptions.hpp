// What is known of a cell, in words.
#pragma once

#include "ui/layout.hpp"
#include "ui/wording.hpp"
#include "view/queries.hpp"

namespace andon::ui {

/// One line, for under the cursor.
std::string glance_at(const view::Queries& queries, Pos pos);
/// Everything known about a cell and what is in it.
std::vector<Line> describe_cell(const Theme& theme, const view::Queries& queries, Pos pos);

/// For one whose nature is not known, this ends with what it may be.
std::string describe_seen_item(const view::Queries& queries, content::ItemRef looks_like);

/// A line for each of these words of the glossary.
void add_terms(Page& page, const content::Content& content,
               std::span<const content::TermRef> terms);

} // namespace andon::ui
