// One thing, or one stack of like things.
#pragma once

#include "base/fields.hpp"
#include "base/id.hpp"
#include "base/ticks.hpp"
#include "content/ref.hpp"

namespace andon::world {

using ItemId = Id<struct Item>;

struct Item {
    ItemId id;
    content::ItemRef kind;
    int count = 1;
    char letter = 0; ///< In its holder's pack.
    bool worn = false;
    bool discarded = false; ///< The hero put it down on purpose.
    /// When it burns out or rots. A light is lit exactly when it has a deadline.
    std::optional<Ticks> deadline;
    Ticks fuel; ///< What is left of a light while it is not lit.
    content::CreatureRef remains_of;
    int charges = 0;
    Ticks rewound; ///< When a gadget can next go off.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, id, kind, count, letter, worn, discarded, deadline, fuel, remains_of,
               charges, rewound);
    }
};

} // namespace andon::world
