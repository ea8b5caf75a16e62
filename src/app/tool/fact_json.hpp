// Facts as JSON, with content named by key.
#pragma once

#include "app/tool/tool.hpp"
#include "view/facts.hpp"

namespace andon::app::tool {

/// `turn` and `fact`, and then its own fields.
Json json_of(const content::Content& content, int turn, const view::Fact& fact);

} // namespace andon::app::tool
