// The first moment of a game, or of a scenario.
#pragma once

#include "rules/loop/engine.hpp"

namespace andon::rules {

struct Setup {
    std::string name;
    std::string role; ///< A class's key.
    std::uint64_t seed = 0;
    bool debug = false;
    view::Terms terms;
    std::vector<view::DeadHero> ghosts; ///< All that a run takes from outside.

    /// Format 1 had only these, and store/save/journal.cpp adds the rest.
    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, name, role, seed, debug);
    }
};

/// Throws Failure if there is no such class, or no such terms.
world::World campaign_world(const Content& content, const Setup& setup, const Observer& observer);
/// One drawn map and nothing else. If it has no `@`, there is no hero.
world::World scenario_world(const Content& content, const Setup& setup,
                            const content::VaultDef& map, const Observer& observer = {});

} // namespace andon::rules
