// The drowned shrine as a relic place: its keepers, their prices and the pearl's powers.
#include "rules/query/stats.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"

#include <string>

namespace andon::test {
namespace {

constexpr int sanctuary = 3;

std::string keeper_of(const std::string& flag) {
    return flag == "keeper_bride" ? "drowned_bride" : "mere_catfish";
}

Campaign in_the_mere(const std::string& keeper, const std::string& price = "pool_price_wick") {
    Campaign run = Campaign::on_the_road({"asks_pearl", keeper, price});
    run.visit_emptied("pool", 1);
    return run;
}

void ask_the_priest(Campaign& run) {
    run.talk_to("drowned_priest");
    run.play(action::TakeLeave{});
}

bool is(const world::Actor& actor, std::string_view condition) {
    return rules::suffers(actor, keyed<content::ConditionDef>(condition));
}

std::size_t answers_of(Campaign& run, std::string_view keeper) {
    run.talk_to(keeper);
    const std::size_t count = run.knowledge().conversation->answers.size();
    run.play(action::TakeLeave{});
    return count;
}

/// A hero who has chosen one of the pearl's powers, beside a foe, with the lantern open.
Scene with_power(std::string_view skill) {
    Scene scene{"#@k......#", {creature('k', "kappa"), true}};
    scene.play(action::Use{{scene.give("relic_pearl")}});
    scene.play(action::Answer{{skill == "flood" ? 0 : 1}});
    scene.play(action::Shutter{});
    scene.wait(2);
    return scene;
}

} // namespace

TEST_CASE("The pearl is won from either keeper by force, stealth or talk", "[story][pearl]") {
    const auto [flag, killed, robbed, paid] =
        GENERATE(table<std::string, std::string, std::string, std::string>(
            {{"keeper_bride", "bride_ended", "bride_robbed", "bride_paid"},
             {"keeper_catfish", "catfish_killed", "catfish_robbed", "catfish_paid"}}));
    Campaign run = in_the_mere(flag);
    ask_the_priest(run);
    run.visit_emptied("pool", sanctuary);
    CHECK((run.someone("drowned_bride") == nullptr) != (run.someone("mere_catfish") == nullptr));
    run.edit([](rules::RuleContext& context) { context.level().record.times_seen = 0; });
    std::string ending = robbed;
    SECTION("force") {
        run.kill(keeper_of(flag));
        ending = killed;
    }
    SECTION("stealth") {}
    SECTION("in plain sight") {
        run.edit([](rules::RuleContext& context) { ++context.level().record.times_seen; });
        ending = "snatched";
    }
    SECTION("talk") {
        run.give("wick");
        run.talk_to(keeper_of(flag));
        run.say("wick");
        ending = paid;
    }
    run.fetch("relic_pearl");
    CHECK(run.stage("pearl") == ending);
    CHECK(run.answer("The flood") != nullptr);
    CHECK(run.stage("drowned_shrine").empty());
}

TEST_CASE("Each price is the only one taken, and is really paid", "[story][pearl]") {
    const std::string flag = GENERATE("keeper_bride", "keeper_catfish");
    const std::string price = GENERATE("lanterns", "wick", "warmth");
    Campaign run = in_the_mere(flag, "pool_price_" + price);
    ask_the_priest(run);
    run.visit_emptied("pool", sanctuary);
    run.give("wick");
    const int lanterns = run.world().lanterns;
    CHECK(answers_of(run, keeper_of(flag)) == 2);
    run.talk_to(keeper_of(flag));
    run.say(price);
    CHECK(run.stage("pearl") == "take");
    CHECK(lanterns - run.world().lanterns == (price == "lanterns" ? 10 : 0));
    CHECK(run.carried('@', "wick") == (price == "wick" ? 0 : 1));
    CHECK(is(run.hero(), "mere_cold") == (price == "warmth"));
}

TEST_CASE("The priest tells the price only to one who carries no flame", "[story][pearl]") {
    const bool lit = GENERATE(true, false);
    Campaign run = in_the_mere("keeper_catfish");
    if (lit) {
        run.play(action::Shutter{});
    }
    ask_the_priest(run);
    run.visit_emptied("pool", sanctuary);
    CHECK(answers_of(run, "mere_catfish") == (lit ? 1 : 2));
}

TEST_CASE("The register, a level below, tells the price in bright light", "[story][pearl]") {
    const bool lit = GENERATE(true, false);
    Campaign run = in_the_mere("keeper_bride");
    run.visit_emptied("pool", 2);
    run.fetch("mere_register");
    run.visit_emptied("pool", sanctuary);
    run.approach("drowned_bride");
    if (lit) {
        run.play(action::Shutter{});
    }
    run.play(action::Use{{run.letter_of("mere_register")}});
    run.play(action::TakeLeave{});
    CHECK(answers_of(run, "drowned_bride") == (lit ? 2 : 1));
}

TEST_CASE("The first edition has a bride and no pearl", "[story][pearl]") {
    Campaign run;
    run.visit_emptied("pool", 1);
    CHECK(run.someone("drowned_priest") == nullptr);
    run.visit_emptied("pool", 2);
    CHECK(run.someone("drowned_bride") != nullptr);
    CHECK(run.stage("pearl").empty());
    CHECK_THROWS(run.fetch("relic_pearl"));
}

TEST_CASE("The catfish gapes at a flame on the floor, and then swallows it", "[story][pearl]") {
    Scene scene{"#@.C(#", {creature('C', "mere_catfish"), true}};
    REQUIRE(scene.wait_until([&] { return is(scene.actor('C'), "catfish_gaping"); }, 3));
    CHECK(scene.is_lit('('));
    CHECK(scene.wait_until([&] { return !scene.is_lit('('); }, 6));
}

TEST_CASE("The catfish feeds on a carried light, and misses one who has none", "[story][pearl]") {
    const bool lit = GENERATE(true, false);
    Scene scene{"#@...C#", {creature('C', "mere_catfish"), true}};
    scene.edit('C', [](world::Actor& actor) { actor.conditions.clear(); });
    if (lit) {
        scene.play(action::Shutter{});
    }
    CHECK(scene.wait_until([&] { return scene.count<fact::LightLost>('@') > 0; }, 30) == lit);
    CHECK(is(scene.actor('C'), "catfish_fed") == lit);
    CHECK((scene.awareness('C') == Awareness::hunting) == lit);
}

TEST_CASE("A cape fire's sparks drop off one who stands still", "[story][pearl]") {
    Scene scene{"#@i#", {creature('i', "cape_fire"), true}};
    REQUIRE(scene.wait_until([&] { return is(scene.hero(), "cape_lit"); }, 20));
    scene.edit('i', [](world::Actor& actor) { actor.kind = keyed<content::CreatureDef>("rat"); });
    scene.wait();
    CHECK_FALSE(is(scene.hero(), "cape_lit"));
}

TEST_CASE("The flood slows a hunter in the light, and the ebb drags it off", "[story][pearl]") {
    const std::string power = GENERATE("flood", "ebb");
    Scene scene = with_power(power);
    CHECK(is(scene.actor('k'), "tide_wading") == (power == "flood"));
    scene.play(action::Shutter{});
    CHECK((scene.steps_apart('@', 'k') > 1) == (power == "ebb"));
}

} // namespace andon::test
