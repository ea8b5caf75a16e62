// Chores done by sending ordinary commands, one at a time, from what the hero knows.
#pragma once

#include "pilot/wayfinder.hpp"

namespace andon::pilot {

struct Stop {
    std::string reason; ///< Empty when it is plain to see.
};

using Move = std::variant<view::Action, Stop>;
/// Asked again after each command, until it stops.
using AutoAction = std::function<Move(const Knowledge&)>;

/// What exploring fetches besides money and relics. Nothing the hero dropped is fetched.
struct PickUpRules {
    bool supplies = true;
    bool missiles = true; ///< Those that the hero has the means to shoot.
    bool gear = false;    ///< Weapons, armour and the like, of kinds not yet carried.

    bool fetch(const Knowledge& knowledge, const view::RememberedItem& item) const;
};

/// Fetches what is worth having on the way.
AutoAction explore(PickUpRules rules = {});
AutoAction travel_to(Pos goal);
/// Across levels. It explores wherever the way on is not known.
AutoAction travel_to(view::LevelKey destination);
/// The second is begun only if the first ends well.
AutoAction one_then_another(AutoAction first, AutoAction second);
AutoAction do_once(view::Action action);
/// Picks up a thing of this kind from underfoot.
AutoAction take(content::ItemRef kind);

enum class Touch { bump, operate };
/// Goes up to a cell, or to whoever stands there now, and bumps or works it once.
AutoAction walk_up_to(Pos goal, Touch touch);

AutoAction run(Direction way);
AutoAction rest();
AutoAction wait_until(view::Daylight daylight);

/// Below this share of health, a held key would kill, so `engage` declines.
inline constexpr int too_hurt_percent = 30;

/// One blow at the nearest foe, or one step towards it.
Move engage(const Knowledge& knowledge, int least_health_percent = too_hurt_percent);
Move engage(const Knowledge& knowledge, const view::SeenCreature& foe);

/// The place in the pile underfoot of something that goes to the purse, and so takes no time.
std::optional<int> money_underfoot(const Knowledge& knowledge);

} // namespace andon::pilot
