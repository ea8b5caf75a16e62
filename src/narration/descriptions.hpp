// What is known of a cell, in words.
#pragma once

#include "narration/item_wording.hpp"
#include "view/queries.hpp"

namespace andon::narration {

/// One line, for under the cursor.
std::string summarise_cell(const view::Queries& queries, Pos pos);
/// "hostile, calm, facing north"
std::string describe_state(const content::Content& content, const view::SeenCreature& creature);
/// Empty unless it is hostile.
std::string odds_against(const view::Queries& queries, const view::SeenCreature& creature);

/// For gear, this begins with what it would change. For one whose nature is not known, it ends with
/// what it may be.
std::string describe_seen_item(const view::Queries& queries, content::ItemRef looks_like,
                               const content::Make& make, bool uncanny);
/// Of anything carried, remembered or on sale.
std::string describe_seen_item(const view::Queries& queries, const auto& item) {
    return describe_seen_item(queries, item.looks_like, item.make, item.uncanny);
}
std::string describe_marker(const content::Content& content, const view::Marker& marker);

} // namespace andon::narration
