// One command of the hero's, with all that follows until the hero is due again.
#pragma once

#include "rules/actions/actions.hpp"

namespace andon::rules {

/// One command from start to finish. If there is an objection, nothing has changed.
Objection execute_command(RuleContext& rules, const view::Command& command);

} // namespace andon::rules
