// Which things are picked up without being asked for.
#pragma once

#include "view/knowledge.hpp"

namespace andon::pilot {

/// What exploring fetches besides money and relics. Nothing the hero dropped is fetched,
/// and no gift.
struct PickUpRules {
    bool supplies = true;
    bool missiles = true; ///< Those that the hero has the means to shoot.
    bool gear = false;    ///< Weapons, armour and the like, of kinds not yet carried.

    bool fetch(const view::Knowledge& knowledge, const view::RememberedItem& item) const;
};

} // namespace andon::pilot
