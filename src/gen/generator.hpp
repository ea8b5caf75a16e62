// Makes a whole level from its recipe. Its terrain depends only on the run's seed and plan
// and on its key.
#pragma once

#include "base/failure.hpp"
#include "base/hash.hpp"
#include "gen/dealer.hpp"

namespace andon::gen {

inline constexpr int most_attempts = 30;

const content::RecipeDef& recipe_of(const Content& content, LevelKey key,
                                    const world::RunPlan& plan = {});
std::uint64_t level_seed(const Content& content, std::uint64_t run_seed, LevelKey key);

[[noreturn]] void give_up(const Content& content, content::RecipeRef recipe,
                          const std::string& why);

/// Calls `make` with one derived seed after another, until it does not throw AttemptFailed.
auto with_retries(const Content& content, std::uint64_t run_seed, LevelKey key,
                  const world::RunPlan& plan, auto make) {
    for (int attempt = 1;; ++attempt) {
        try {
            return make(
                mix(level_seed(content, run_seed, key), static_cast<std::uint64_t>(attempt)));
        } catch (const AttemptFailed& failed) {
            if (attempt == most_attempts) {
                give_up(content, plan.level(content, key).recipe, failed.why);
            }
        }
    }
}

struct StepSnapshot {
    std::string_view step;
    Grid<TerrainRef> terrain;
};

/// Validated terrain, with whatever its vaults hold. `stages` receives it after each step.
/// Throws Failure if the recipe cannot make a sound level.
Draft make_terrain(const Content& content, std::uint64_t run_seed, LevelKey key,
                   const world::RunPlan& plan = {}, std::vector<StepSnapshot>* stages = nullptr);

/// The same, furnished from the decks.
Draft make_level(const Content& content, std::uint64_t run_seed, const Deal& deal,
                 world::CardTally& tally);

} // namespace andon::gen
