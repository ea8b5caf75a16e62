// Which things are picked up without being asked for.
#pragma once

#include "view/knowledge.hpp"

namespace andon::pilot {

/// What exploring fetches besides money, relics and what the task needs. It never takes a gift,
/// anything that is burning, or a kind of thing that the hero has thrown away.
struct PickUpRules {
    bool supplies = true;
    bool missiles = true; ///< Those that the hero has the means to shoot.
    bool gear = false;    ///< Weapons, armour and the like, of kinds not yet carried.
    bool trifles = false; ///< Else the cheapest supplies only go to top up what is carried.

    bool wants(const view::Knowledge& knowledge, const view::RememberedItem& item) const;
    /// If it is wanted, and the pack can spare the room.
    bool fetch(const view::Knowledge& knowledge, const view::RememberedItem& item) const;
};

bool carries(const view::Knowledge& knowledge, content::ItemRef kind);
/// It would find what is buried, and the hero carries nothing else that would.
bool is_missing_tool(const view::Knowledge& knowledge, const view::RememberedItem& item);
/// Whether the first sight of it is a reason to stop.
bool is_worth_a_look(const view::Knowledge& knowledge, const view::RememberedItem& item);
/// What lies in a house in the open country may be somebody's, and is never taken unasked.
bool is_in_a_house(const view::Knowledge& knowledge, Pos pos);

} // namespace andon::pilot
