// One Night: its plan, its keepers, and the thirteenth guest.
#include "gen/generator.hpp"
#include "gen/run_planner.hpp"
#include "gen/validation.hpp"
#include "rules/mechanics/hints.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/surroundings.hpp"

#include <set>
#include <string>

namespace andon::test {
namespace {

constexpr std::string_view quest = "one_night";
constexpr std::string_view guest = "thirteenth_guest";

world::RunPlan plan_of(std::uint64_t seed) {
    return gen::draw_plan(*test_content(), keyed<content::CampaignDef>("night"), seed);
}

Campaign at_the_keeper(const std::string& keeper) {
    for (std::uint64_t seed = 1; seed < 100; ++seed) {
        if (contains(plan_of(seed).flags, "cockerel_with_" + keeper)) {
            Campaign run{"tester", seed, "night"};
            run.visit_emptied("night", 3);
            return run;
        }
    }
    throw Failure("no plan draws the " + keeper);
}

void put_out_the_lights(Campaign& run) {
    run.edit([](rules::RuleContext& context) {
        for (const Pos pos : context.level().area()) {
            if (context.terrain(pos).light) {
                context.set_terrain(pos, keyed<content::TerrainDef>("floor"));
            }
        }
        for (world::Actor* each : context.level().actors.all()) {
            each->conditions.clear();
        }
    });
}

void check_that_the_cockerel_teaches(Campaign& run) {
    if (run.carried('@', "relic_cockerel") == 0) {
        run.fetch("relic_cockerel");
    }
    CHECK(run.stage(quest) == "descend");
    run.say("The roost");
    CHECK(run.hero().skills.contains(keyed<content::SkillDef>("cockerel_roost")));
}

/// She can see the hero, who stands by a dark lamp.
Scene in_her_room() {
    return Scene{R"(
        #########
        #L.....L#
        #...W...#
        #...@d..#
        #########)",
                 {.legend = creature('W', guest, Direction::south) + ground('L', "ghost_fire") +
                            ground('d', "dark_blue_paper_lamp"),
                  .dark = true}};
}

TEST_CASE("A night is five levels and twelve lanterns, with no province", "[story][night]") {
    const Campaign run{"samurai", 1, "night"};
    const content::PlaceRef night = keyed<content::PlaceDef>("night");
    CHECK(run.world().lanterns == 12);
    CHECK(plan_of(1).depths(*test_content(), night) == 5);
    CHECK(run.world().here == view::LevelKey{night, 1});
    for (const auto& [key, level] : run.world().levels) {
        CHECK(key.place == night);
    }
    CHECK(run.stage(quest) == "wake");
}

TEST_CASE("Every level of a night holds both the living and the dead", "[story][night]") {
    Campaign run{"tester", GENERATE(1U, 2U, 3U, 4U), "night"};
    for (int depth = 1; depth <= 5; ++depth) {
        if (depth > 1) {
            run.visit("night", depth);
        }
        std::set<bool> natures;
        for (const world::Actor* each : run.level().actors.all()) {
            if (each->id != run.hero().id) {
                natures.insert((*test_content())[each->kind].is(content::CreatureTrait::spirit));
            }
        }
        CHECK(natures.size() == 2);
    }
}

TEST_CASE("Each keeper gives up the cockerel, killed or spared", "[story][night]") {
    const std::string keeper = GENERATE("gambler", "vixen", "marten");
    const bool is_killed = GENERATE(true, false);
    CAPTURE(keeper, is_killed);
    Campaign run = at_the_keeper(keeper);
    REQUIRE(run.stage(quest) == keeper);
    if (is_killed) {
        run.kill("night_" + keeper);
    } else {
        run.make_yield("night_" + keeper);
        run.talk_to("night_" + keeper);
        run.play(action::Answer{{0}});
    }
    check_that_the_cockerel_teaches(run);
}

TEST_CASE("The first fight of a night is not dealt into a pocket among the trees",
          "[story][night]") {
    const content::Content& content = *game_content();
    const std::uint64_t seed = GENERATE(7U, 185U, 291U);
    const gen::Circumstances now{
        .plan = gen::draw_plan(content, content.find<content::CampaignDef>("night"), seed)};
    world::CardTally tally;
    const gen::Draft level =
        gen::make_level(content, seed, {{content.find<content::PlaceDef>("night")}, now}, tally);
    CHECK_FALSE(gen::find_flaw(content, level, level.stairs.front().pos));
}

TEST_CASE("Each keeper can be robbed from the dark", "[story][night]") {
    const std::string keeper = GENERATE("gambler", "vixen", "marten");
    CAPTURE(keeper);
    Campaign run = at_the_keeper(keeper);
    put_out_the_lights(run);
    const Pos there = run.approach("night_" + keeper);
    run.edit([&](rules::RuleContext& context) {
        context.level().actors.at(there)->facing = direction_towards(context.hero()->pos, there);
    });
    run.play(action::Talk{{there}});
    run.say("Take it");
    check_that_the_cockerel_teaches(run);
}

TEST_CASE("Each keeper has a price for a hero who comes with a light", "[story][night]") {
    const std::string keeper = GENERATE("gambler", "vixen", "marten");
    CAPTURE(keeper);
    Campaign run = at_the_keeper(keeper);
    run.give("wick");
    run.play(action::Shutter{});
    run.talk_to("night_" + keeper);
    REQUIRE(run.answer("Take it") == nullptr);
    run.play(action::Answer{{0}});
    check_that_the_cockerel_teaches(run);
    CHECK(run.world().lanterns == (keeper == "gambler" ? 10 : 12));
    CHECK(run.carried('@', "wick") == (keeper == "vixen" ? 0 : 1));
    CHECK(suffers(run.hero(), "marten_bitten") == (keeper == "marten"));
}

TEST_CASE("The guest's end wins the night, as the cockerel and the lanterns have it",
          "[story][night]") {
    const std::string ending = GENERATE("cockcrow", "grey_morning", "too_late");
    Campaign run = at_the_keeper("gambler");
    if (ending != "grey_morning") {
        run.kill("night_gambler");
        check_that_the_cockerel_teaches(run);
    }
    run.visit_emptied("night", 5);
    REQUIRE(run.stage(quest) == "face");
    run.edit([&](rules::RuleContext& context) {
        for (const Direction way : straight_directions) {
            context.set_terrain(run.someone(guest)->pos + way,
                                keyed<content::TerrainDef>("blue_paper_lamp"));
        }
    });
    if (ending == "too_late") {
        world::World late = run.world();
        late.lanterns = 0;
        run.game().restore(late);
    }
    run.kill(guest);
    CHECK(run.stage(quest) == ending);
    REQUIRE(run.world().ending);
    CHECK(run.world().ending->fate == view::Fate::won);
}

TEST_CASE("A lamp lit beside the guest breaks her tale", "[story][night]") {
    Scene scene = in_her_room();
    REQUIRE(scene.wait_until([&] { return suffers(scene.actor('W'), "coming_to_the_end"); }, 12));
    // Her sweep has moved the hero.
    const Pos beside = scene.hero().pos + Direction::south;
    scene.edit([&](rules::RuleContext& context) {
        context.set_terrain(beside, keyed<content::TerrainDef>("dark_blue_paper_lamp"));
    });
    scene.play(action::Operate{{Direction::south}}, true);
    CHECK(suffers(scene.actor('W'), "lost_for_words"));
    CHECK_FALSE(suffers(scene.actor('W'), "coming_to_the_end"));
}

TEST_CASE("A tale that the guest finishes hurts, and she begins another", "[story][night]") {
    Scene scene = in_her_room();
    const auto is_ending = [&] { return suffers(scene.actor('W'), "coming_to_the_end"); };
    REQUIRE(scene.wait_until(is_ending, 12));
    REQUIRE(scene.wait_until([&] { return !is_ending(); }, 5));
    CHECK_THAT(scene.told(), says("says the last words"));
    CHECK(scene.wait_until(is_ending, 12));
}

TEST_CASE("No rumour of a night is about the province", "[story][night]") {
    Campaign run{"samurai", 1, "night"};
    run.edit([](rules::RuleContext& context) {
        for (int asked = 0; asked < 60; ++asked) {
            rules::hear_rumour(context);
        }
    });
    REQUIRE_FALSE(run.world().player.learning.hints.empty());
    for (const std::string& hint : run.world().player.learning.hints) {
        CHECK_THAT(hint, !says("If you are asked after"));
    }
}

TEST_CASE("The guest grows stronger at four lanterns, at two and at none", "[story][night]") {
    const auto boons_at = [](int lanterns) {
        Scene scene = in_her_room();
        world::World late = scene.world();
        late.lanterns = lanterns;
        scene.game().restore(late);
        scene.wait(2);
        const world::Actor& her = scene.actor('W');
        return std::ranges::count_if(std::array{"in_her_stride", "in_full_flow", "past_stopping"},
                                     [&](std::string_view boon) { return suffers(her, boon); });
    };
    CHECK(boons_at(5) == 0);
    CHECK(boons_at(4) == 1);
    CHECK(boons_at(2) == 2);
    CHECK(boons_at(0) == 3);
}

} // namespace
} // namespace andon::test
