// What a run draws from the road.
#include "gen/run_planner.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

#include <set>

namespace andon::test {
namespace {

world::RunPlan road(std::uint64_t seed) {
    return gen::draw_plan(*game_content(), game_content()->find<content::CampaignDef>("road"),
                          seed);
}

TEST_CASE("the road asks for three relics of four, and every draw comes up", "[gen][plan]") {
    std::set<std::string> flags;
    std::set<content::QuestRef> quests;
    std::set<content::RecipeRef> recipes;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const world::RunPlan plan = road(seed);
        CHECK(std::ranges::count_if(plan.flags, [](const std::string& flag) {
                  return flag.starts_with("asks_");
              }) == 3);
        flags.insert(plan.flags.begin(), plan.flags.end());
        quests.insert(plan.side_quests.value().begin(), plan.side_quests.value().end());
        for (const auto& place : plan.levels) {
            for (const world::PlannedLevel& level : place.second) {
                recipes.insert(level.recipe);
            }
        }
    }
    const content::CampaignDef& def = (*game_content())[road(1).terms.campaign];
    CHECK(flags.contains("asks_pearl"));
    for (const content::Draw<std::string>& draw : def.flags) {
        CHECK(
            std::ranges::all_of(draw.from, [&](const auto& flag) { return flags.contains(flag); }));
    }
    CHECK(quests.size() >= 14);
    CHECK(recipes.size() >= 2 * 19);
}

TEST_CASE("each run leaves out a different part of a place's foes", "[gen][plan]") {
    const auto mine = game_content()->find<content::PlaceDef>("mine");
    CHECK(road(1).absent.at(mine).size() >= 3);
    CHECK(road(1).absent.at(mine) == road(1).absent.at(mine));
    CHECK(road(1).absent.at(mine) != road(2).absent.at(mine));
}

TEST_CASE("a depth of the whole place is the level that stands for it", "[gen][plan]") {
    const auto hall = game_content()->find<content::PlaceDef>("hall");
    const world::RunPlan plan = road(1);
    CHECK(plan.depths(*game_content(), hall) == 3);
    CHECK(plan.key_of({hall, 3}).depth == 2);
    CHECK(plan.key_of({hall, 5}).depth == 3);
    CHECK(world::RunPlan{}.key_of({hall, 5}).depth == 5);
}

TEST_CASE("the plan is saved", "[gen][plan]") {
    Campaign run = Campaign::on_the_road();
    const world::RunPlan before = run.world().story.plan;
    run.reload();
    const world::RunPlan& after = run.world().story.plan;
    CHECK(after.terms.campaign == before.terms.campaign);
    CHECK(after.flags == before.flags);
    CHECK(after.side_quests == before.side_quests);
    CHECK(after.absent == before.absent);
    CHECK(after.levels.size() == before.levels.size());
}

} // namespace
} // namespace andon::test
