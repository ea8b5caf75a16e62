// Each way to finish the prologue, the relics and the drowned shrine.
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

#include <string>

namespace andon::test {
namespace {

/// Leaves the hero beside someone, with every flame in sight put out.
void approach_in_darkness(Campaign& run, std::string_view monster) {
    run.approach(monster);
    run.edit([](rules::RuleContext& context) {
        for (const Pos pos :
             Rect::around(context.hero()->pos, 10).clipped(context.level().area())) {
            if (context.terrain(pos).light) {
                context.set_terrain(pos, context.content.find<content::TerrainDef>("floor"));
            }
        }
        context.level().sky = world::Sky::none;
        context.level().record.times_seen = 0;
    });
    for (const Pos pos : Rect::around(run.hero().pos, 10)) {
        if (run.level().piles.contains(pos) ||
            (run.level().area().contains(pos) && run.level().actors.at(pos) != nullptr)) {
            run.douse(pos);
        }
    }
}

void be_seen(Campaign& run) {
    run.edit([](rules::RuleContext& context) { ++context.level().record.times_seen; });
}

Campaign at_the_magistrate() {
    Campaign run;
    run.visit_emptied("mansion", 1);
    run.visit_emptied("mansion", 3);
    run.remove("swordmaster");
    be_seen(run);
    return run;
}

Campaign at_the_fox(const std::string& role = "tester") {
    Campaign run{role};
    run.visit_emptied("grove", 1);
    run.visit_emptied("grove", 3);
    return run;
}

Campaign in_the_mine(int depth, const std::string& role = "tester") {
    Campaign run{role};
    run.visit_emptied("mine", 1);
    run.visit_emptied("mine", depth);
    return run;
}

} // namespace

TEST_CASE("A new game points at the cave, and states the honour that will be needed", "[story]") {
    const Campaign run;
    const auto log = run.game().quest_log();
    REQUIRE(log.size() >= 3);
    REQUIRE(log[0].objective);
    CHECK(test_content()->key(log[0].objective->place) == "cave");
    const std::string need = std::to_string(test_content()->tuning.honour.needed) + " honour";
    CHECK(log[2].text.find(need) != std::string::npos);
}

TEST_CASE("Beating the bandit chief earns the shrine's trust", "[story]") {
    Campaign run;
    run.visit_emptied("cave", 2);
    SECTION("killed") {
        run.kill("bandit_chief");
        CHECK(run.stage("bandit_chief") == "killed");
    }
    SECTION("spared") {
        run.make_yield("bandit_chief");
        run.talk_to("bandit_chief");
        run.say("kiln");
        CHECK(run.stage("bandit_chief") == "spared");
    }
    CHECK(run.stage("hundred_lanterns") == "report");
    CHECK(run.stage("ossuary") == "find");
}

TEST_CASE("Quieting the founder earns the shrine's trust", "[story]") {
    Campaign run;
    run.visit_emptied("crypt", 1);
    run.visit_emptied("crypt", 3);
    REQUIRE(run.stage("ossuary") == "face");
    SECTION("by force") {
        run.kill("founder");
        CHECK(run.stage("ossuary") == "broken");
    }
    SECTION("with oil, offered in the light") {
        run.give("oil", 2);
        run.play(action::Shutter{});
        run.talk_to("founder");
        run.say("Here is your oil");
        CHECK(run.stage("ossuary") == "at_prayer");
    }
    CHECK(run.stage("hundred_lanterns") == "report");
}

TEST_CASE("The founder's tomb cannot be left until he is quiet", "[story]") {
    Campaign run;
    run.visit_emptied("crypt", 1);
    run.visit_emptied("crypt", 3);
    CHECK(run.refusal(action::Climb{}) == Code::barred);
    run.kill("founder");
    run.play(action::Climb{});
    CHECK(run.world().here.depth == 2);
}

TEST_CASE("The mirror is won by force", "[story]") {
    Campaign run = at_the_magistrate();
    const int before = run.honour();
    SECTION("from his body, at a cost in honour") {
        run.kill("magistrate");
        CHECK(run.stage("mirror") == "take");
        run.fetch("relic_mirror");
        CHECK(run.stage("mirror") == "killed");
        CHECK(run.honour() < before);
    }
    SECTION("when he yields") {
        run.make_yield("magistrate");
        run.talk_to("magistrate");
        run.say("say no more");
        CHECK(run.stage("mirror") == "humbled");
        CHECK(run.honour() > before);
    }
}

TEST_CASE("The mirror is won by confronting the magistrate alone", "[story]") {
    Campaign run = at_the_magistrate();
    SECTION("with the ledger from the level above") {
        run.visit_emptied("mansion", 2);
        run.fetch("secret_ledger");
        run.visit("mansion", 3);
        run.talk_to("magistrate");
        run.say("ledger");
        CHECK(run.stage("mirror") == "confessed");
    }
    SECTION("with a good name") {
        run.set_honour(99);
        run.talk_to("magistrate");
        run.say("my name");
        CHECK(run.stage("mirror") == "humbled");
    }
    SECTION("with a bribe") {
        run.set_money(1000);
        run.talk_to("magistrate");
        run.say("costs");
        CHECK(run.stage("mirror") == "bought");
        CHECK(run.money() < 1000);
    }
    CHECK(run.carried('@', "relic_mirror") == 1);
}

TEST_CASE("One who has been seen is told why the sleeve cannot be slit", "[story]") {
    Campaign run = at_the_magistrate();
    run.talk_to("magistrate");
    const auto& answers = run.knowledge().conversation.value().answers;
    const auto slit = std::ranges::find(answers, "Slit his sleeve.", &view::AnswerOption::text);
    REQUIRE(slit != answers.end());
    CHECK_THAT(slit->obstacle.value_or(""), says("nobody on this floor has seen you"));
    CHECK(run.refusal(action::Answer{{static_cast<int>(slit - answers.begin())}}) == Code::barred);
}

TEST_CASE("The magistrate admits nothing in company", "[story]") {
    Campaign run = at_the_magistrate();
    run.give("secret_ledger");
    run.play(action::DebugSpawn{"lamp_bearer", run.approach("magistrate")});
    run.talk_to("magistrate");
    REQUIRE(run.knowledge().conversation);
    CHECK(run.knowledge().conversation->answers.empty());
}

TEST_CASE("The mirror is stolen by one who comes unseen in the dark", "[story]") {
    Campaign run = at_the_magistrate();
    approach_in_darkness(run, "magistrate");
    run.talk_to("magistrate");
    run.say("sleeve");
    CHECK(run.stage("mirror") == "stolen");
}

TEST_CASE("A relic offers its two powers until one is chosen", "[story]") {
    const auto [place, relic] = GENERATE(table<std::string, std::string>(
        {{"mansion", "relic_mirror"}, {"grove", "relic_jewel"}, {"mine", "relic_bell"}}));
    const int power = GENERATE(0, 1);
    Campaign run;
    run.visit_emptied(place, 1);
    run.give(relic);
    run.settle();
    run.say("Later");
    const std::size_t skills = run.hero().skills.size();
    run.play(action::Use{{run.letter_of(relic)}});
    run.play(action::Answer{{power}});
    CHECK(run.hero().skills.size() == skills + 1);
    run.play(action::Use{{run.letter_of(relic)}});
    CHECK_FALSE(run.knowledge().conversation);
}

TEST_CASE("The jewel is buried, and the seeker's bell answers it", "[story]") {
    Campaign run;
    run.visit_emptied("grove", 1);
    run.fetch("seekers_bell");
    run.visit_emptied("grove", 3);
    run.play(action::Use{{run.letter_of("seekers_bell")}});
    CHECK(run.facts<fact::BellRang>().at(0).distance.has_value());
    run.fetch("relic_jewel");
    CHECK(run.stage("jewel") == "outfoxed");
}

TEST_CASE("The jewel is won by beating the fox", "[story]") {
    Campaign run = at_the_fox();
    SECTION("to death") {
        run.kill("nine_tails");
        run.fetch("relic_jewel");
        CHECK(run.stage("jewel") == "killed");
    }
    SECTION("until she yields") {
        run.make_yield("nine_tails");
        run.talk_to("nine_tails");
        run.say("keep your tails");
        run.fetch("relic_jewel");
        CHECK(run.stage("jewel") == "spared");
    }
}

TEST_CASE("The jewel is won by bargaining with the fox", "[story]") {
    const auto [role, offer] = GENERATE(
        table<std::string, std::string>({{"tester", "Fried tofu"}, {"sorcerer", "A pact"}}));
    Campaign run = at_the_fox(role);
    run.give("fried_tofu", 2);
    run.set_money(1000);
    run.talk_to("nine_tails");
    run.say(offer);
    run.fetch("relic_jewel");
    CHECK(run.stage("jewel") == "bargained");
}

TEST_CASE("The bell is taken without the key", "[story]") {
    Campaign run = in_the_mine(4);
    SECTION("by force") {
        run.kill("iron_king");
        run.fetch("relic_bell");
        CHECK(run.stage("bell") == "broken");
    }
    SECTION("unseen") {
        run.remove("iron_king");
        run.fetch("relic_bell");
        CHECK(run.stage("bell") == "unseen");
    }
    SECTION("in plain sight") {
        be_seen(run);
        run.fetch("relic_bell");
        CHECK(run.stage("bell") == "snatched");
    }
}

TEST_CASE("The clockmaker's key stills the iron king in the dark", "[story]") {
    const auto [role, plea] = GENERATE(table<std::string, std::string>(
        {{"tester", "funeral"}, {"sohei", "read it myself"}, {"tester", "forty-one"}}));
    Campaign run = in_the_mine(2, role);
    run.set_money(1000);
    run.talk_to("clockmaker");
    run.say(plea);
    run.visit_emptied("mine", 4);
    approach_in_darkness(run, "iron_king");
    run.talk_to("iron_king");
    run.say("Fit the key");
    run.fetch("relic_bell");
    CHECK(run.stage("bell") == "stilled");
}

TEST_CASE("The drowned bride is ended, or given a lantern", "[story]") {
    Campaign run;
    run.visit_emptied("pool", 1);
    run.visit_emptied("pool", 2);
    SECTION("ended") {
        run.kill("drowned_bride");
        CHECK(run.stage("drowned_shrine") == "ended");
    }
    SECTION("given a lantern, for which another comes back") {
        run.give("lantern");
        run.give("oil", 2);
        run.talk_to("drowned_bride");
        run.say("yours");
        CHECK(run.stage("drowned_shrine") == "lit_home");
        CHECK(run.carried('@', "lantern") == 0);
        CHECK(run.carried('@', "dragon_lantern") == 1);
    }
}

} // namespace andon::test
