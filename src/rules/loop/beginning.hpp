// The first moment of a game, or of a scenario.
#pragma once

#include "rules/loop/engine.hpp"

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

/// Throws Failure if there is no such class.
world::World campaign_world(const Content& content, const Setup& setup,
                            content::CampaignRef campaign, const Observer& observer);
/// One drawn map and nothing else. If it has no `@`, there is no hero.
world::World scenario_world(const Content& content, const Setup& setup,
                            const content::VaultDef& map, const Observer& observer = {});

} // namespace andon::rules
