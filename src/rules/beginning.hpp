// The first moment of a game, or of a scenario.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

struct Setup {
    std::string name;
    std::string role; ///< A class's key.
    std::uint64_t seed = 0;
    bool debug = false;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, name, role, seed, debug);
    }
};

struct Beginning {
    world::World world;
    std::vector<view::Notice> notices;
};

/// Throws Failure if there is no such class.
Beginning begin_campaign(const Content& content, const Setup& setup);
/// One drawn map and nothing else. If it has no `@`, there is no hero.
Beginning begin_scenario(const Content& content, const Setup& setup, const content::VaultDef& map);

} // namespace andon::rules
