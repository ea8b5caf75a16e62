// Travel, exploring, running and resting. Each sends ordinary commands, one at a time, from what
// the hero knows.
#pragma once

#include "pilot/move.hpp"
#include "pilot/pick_up_rules.hpp"
#include "pilot/wayfinder.hpp"

namespace andon::pilot {

/// Fetches what is worth having on the way.
AutoAction explore(PickUpRules rules = {});
AutoAction travel_to(Pos goal);
/// Across levels. It explores wherever the way on is not known.
AutoAction travel_to(view::LevelKey destination, PickUpRules rules = {});
/// The second is begun only if the first ends well.
AutoAction in_sequence(AutoAction first, AutoAction second);
AutoAction do_once(view::Action action);
/// Picks up a thing of this kind from underfoot.
AutoAction take(content::ItemRef kind);

enum class Touch { bump, operate };
/// Goes up to a cell, or to whoever stands there now, and bumps or works it once.
AutoAction walk_up_to(Pos goal, Touch touch);

AutoAction run(Direction way);
AutoAction rest();
AutoAction wait_until(view::Daylight daylight);

/// A step is put off, by waiting, while the hero is held by something that will pass.
view::Action once_free(const Knowledge& knowledge, const view::Action& next);

/// The place in the pile underfoot of something that goes to the purse, and so takes no time.
std::optional<int> money_underfoot(const Knowledge& knowledge);

} // namespace andon::pilot
