// Automatic actions that end in a talk or a task, and so have to ask the rules what can be done.
#pragma once

#include "pilot/auto_actions.hpp"

namespace andon::pilot {

/// Goes until whoever stands there now is in earshot, and talks. `queries` must outlive the
/// automatic action.
AutoAction talk_to(const view::Queries& queries, Pos whom);
/// Goes to a spot, and talks to anyone who is keeping it.
AutoAction visit_spot(const view::Queries& queries, Pos spot);
/// Goes towards the objective, across levels, exploring where its place is not known. It talks and
/// fetches, and leaves any fight to the player.
AutoAction pursue(const view::Queries& queries, PickUpRules rules = {});

} // namespace andon::pilot
