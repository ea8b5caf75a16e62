// Who stalks the hero, and where a campaign starts, are matters of data.
#include "base/files.hpp"
#include "base/text.hpp"
#include "content/load/load.hpp"
#include "rules/story/arrivals.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

namespace andon::test {
namespace {

int stalkers_after_a_call(Campaign& run) {
    run.edit(rules::bring_wanderers);
    return static_cast<int>(std::ranges::count(run.level().actors.all(),
                                               keyed<content::CreatureDef>("test_stalker"),
                                               &world::Actor::kind));
}

TEST_CASE("no rank of a skill is only numbers", "[story]") {
    for (const content::SkillDef& skill : game_content()->table<content::SkillDef>().defs) {
        CAPTURE(skill.name);
        for (const content::Rank& rank : skill.ranks) {
            CHECK((!rank.arts.empty() || !rank.reactions.empty() || !rank.stats.states.empty()));
        }
    }
}

TEST_CASE("a second stalker comes on its own terms, and rests for its own time",
          "[story][stalkers]") {
    Campaign run;
    run.visit_emptied("cave");
    CHECK(stalkers_after_a_call(run) == 0);
    run.give("test_lure");
    CHECK(stalkers_after_a_call(run) == 1);
    CHECK(stalkers_after_a_call(run) == 1);
    CHECK(run.count<fact::AvengerCame>() == 1);

    run.kill("test_stalker");
    CHECK(run.count<fact::DrivenOff>() == 1);
    run.reload();
    // Its rest is not the hunter's.
    run.edit([](rules::RuleContext& context) {
        context.world().lanterns = 0;
        context.world().now = context.now() + turns(49);
    });
    CHECK(stalkers_after_a_call(run) == 0);
    CHECK(run.someone(test_content()->key(test_content()->tuning.tales.hunter)) != nullptr);
    run.edit([](rules::RuleContext& context) { context.world().now = context.now() + turns(1); });
    CHECK(stalkers_after_a_call(run) == 1);
}

TEST_CASE("a campaign may start in a dungeon, whose stairs lead up to the province",
          "[story][start]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    folder.write("data/rules.toml",
                 replaced(read_file(folder.path() + "/data/rules.toml", 1'000'000),
                          "[start]\nplace = \"province\"", "[start]\nplace = \"cave\""));
    const content::SharedContent mod = content::load_sources(folder.path());
    game::Game game{mod, game::begin_campaign(*mod, {"Jiro", "samurai", 1}).world};
    CHECK(mod->key(game.world().here.place) == "cave");
    CHECK(game.world().here.depth == 1);
    CHECK(game.knowledge().sees(game.knowledge().hero.pos));
    REQUIRE(std::holds_alternative<view::Accepted>(game.submit({action::Climb{}})));
    CHECK(mod->key(game.world().here.place) == "province");
}

} // namespace
} // namespace andon::test
