#include "gen/generator.hpp"

#include "gen/steps/steps.hpp"
#include "gen/validation.hpp"

#include <fmt/core.h>

namespace andon::gen {

namespace {

constexpr std::uint64_t dealing_stream = 1;

Draft attempt_terrain(const Content& content, LevelKey key, const world::RunPlan& plan,
                      std::uint64_t seed, std::vector<StepSnapshot>* stages) {
    const content::RecipeDef& recipe = recipe_of(content, key, plan);
    Draft draft{{0, 0, recipe.width, recipe.height}, recipe.wall};
    for (const Pos pos : draft.area()) {
        draft.kept[pos] = draft.area().on_edge(pos) ? marked : unmarked;
    }
    Rng rng{seed};
    const Canvas canvas{.content = content,
                        .recipe = recipe,
                        .key = key,
                        .level_seed = seed,
                        .rng = rng,
                        .draft = draft,
                        .area = draft.area(),
                        .plan = plan};
    std::vector<StepSnapshot> seen;
    for (const content::Step& each : recipe.steps) {
        run_step(canvas, each);
        if (stages != nullptr) {
            seen.push_back({step_name(each), draft.terrain});
        }
    }
    if (const auto flaw = find_flaw(content, draft, draft.stairs.front().pos)) {
        throw AttemptFailed{*flaw};
    }
    if (stages != nullptr) {
        *stages = std::move(seen);
    }
    return draft;
}

} // namespace

const content::RecipeDef& recipe_of(const Content& content, LevelKey key,
                                    const world::RunPlan& plan) {
    return content[plan.level(content, key).recipe];
}

std::uint64_t level_seed(const Content& content, std::uint64_t run_seed, LevelKey key) {
    return mix(mix(run_seed, hash_text(content.key(key.place))),
               static_cast<std::uint64_t>(key.depth));
}

void give_up(const Content& content, content::RecipeRef recipe, const std::string& why) {
    throw Failure(fmt::format("maps/recipes/{}.toml:1: {} attempts made no sound level: {}",
                              content.key(recipe), most_attempts, why));
}

Draft make_terrain(const Content& content, std::uint64_t run_seed, LevelKey key,
                   const world::RunPlan& plan, std::vector<StepSnapshot>* stages) {
    return with_retries(content, run_seed, key, plan, [&](std::uint64_t seed) {
        return attempt_terrain(content, key, plan, seed, stages);
    });
}

Draft make_level(const Content& content, std::uint64_t run_seed, const Deal& deal,
                 world::CardTally& tally) {
    Draft draft = make_terrain(content, run_seed, deal.key, deal.circumstances.plan);
    Rng rng{level_seed(content, run_seed, deal.key), dealing_stream};
    furnish(content, deal, tally, rng, draft);
    return draft;
}

} // namespace andon::gen
