// What a thing would change, against what the hero has now.
#pragma once

#include "view/queries.hpp"

namespace andon::narration {

/// Empty for what is not gear, and for what is in use already.
std::string describe_change(const view::Queries& queries, content::ItemRef kind,
                            const content::Make& make);
/// For the hero's lantern with these parts. Empty if its light and its oil would be the same.
std::string describe_refit(const view::Knowledge& knowledge,
                           const std::vector<content::ItemRef>& parts);

} // namespace andon::narration
