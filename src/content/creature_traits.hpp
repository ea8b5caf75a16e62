// What rules may ask about a kind of creature. They never ask for its key or its strategies.
#pragma once

#include "base/enums.hpp"

namespace andon::content {

enum class CreatureTrait {
    person,      ///< Opens doors, shouts, takes stairs and is fooled by disguises.
    spirit,      ///< Sees without light; strong in the dark and weak when lit.
    flies,       ///< Crosses low obstacles and hazards, without a footstep.
    swims,       ///< Crosses deep water.
    keen_nose,   ///< Smells whoever is near, hidden or not.
    night_eyes,  ///< Sees into darkness as others do when alert.
    reeks,       ///< The hero smells it before seeing it.
    rooted,      ///< Never moves.
    unique,      ///< There is only one: "the", never "a".
    secret_ally, ///< Looks like its faction, but is on the hero's side.
    authority,   ///< Whom witnesses run to.
    lends_eyes,  ///< The hero sees what it sees, while it serves the hero.
    watchful,    ///< Sees all round, even when calm.
    tidy,        ///< Shuts doors behind it, and what it opens or puts out is in order.
    hugs_walls,  ///< Unless it hunts, open ground costs more on every path that it takes.
    thief,       ///< Can snatch things.
    yields,      ///< Would give up when beaten, so to kill it unawares takes a life for nothing.
    douses,      ///< Nobody relights a lamp while it is about.
    large        ///< Its body stops light.
};
constexpr auto names_of(CreatureTrait /*tag*/) {
    return names("person", "spirit", "flies", "swims", "keen_nose", "night_eyes", "reeks", "rooted",
                 "unique", "secret_ally", "authority", "lends_eyes", "watchful", "tidy",
                 "hugs_walls", "thief", "yields", "douses", "large");
}

} // namespace andon::content
