// When reactions that have gone off can do so again.
#pragma once

#include "base/ticks.hpp"
#include "view/facts/parts.hpp"

namespace andon::world {

struct Cooldown {
    view::Source source;
    int index = 0; ///< Among that definition's reactions.
    Ticks until;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, source, index, until); }
};

using Cooldowns = std::vector<Cooldown>;

} // namespace andon::world
