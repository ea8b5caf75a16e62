// Each way to finish or fail each side quest.
#include "rules/mechanics/movement.hpp"
#include "rules/query/ground.hpp"
#include "rules/story/dialogue.hpp"
#include "support/catch.hpp"
#include "support/errand.hpp"
#include "support/surroundings.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace andon::test {
namespace {

using content::Lit;
using content::Result;

std::vector<std::string> side_quests() {
    return {"tally",    "spirited_away", "debt",       "fever",
            "unburied", "smiths_mark",   "crossroads", "rice_thief"};
}

std::vector<std::string> greeting_of_giver(Errand& run) {
    run.go_home();
    run.talk_to(run.giver());
    std::vector<std::string> greeting = run.knowledge().conversation->remarks;
    run.play(action::TakeLeave{});
    return greeting;
}

TEST_CASE("every side quest is offered by its giver, once", "[rules][side]") {
    const auto [quest, giver, site, ask, accept] =
        GENERATE(table<const char*, const char*, const char*, const char*, const char*>({
            {"tally", "constable", "kagari", "any work", "will not meet"},
            {"spirited_away", "tofu_seller", "kagari", "waiting for", "find him"},
            {"debt", "pawnbroker", "kagari", "need visiting", "visit him"},
            {"fever", "apothecary", "kagari", "packet for", "Give it here"},
            {"unburied", "town_monk", "kagari", "register", "see to him"},
            {"smiths_mark", "smith", "kagari", "empty place", "bring it back"},
            {"crossroads", "fencing_master", "kagari", "your wall", "stop him"},
            {"rice_thief", "headman", "hamlet", "paddies", "deal with it"},
        }));
    INFO(quest);
    Campaign run;
    run.edit([](rules::RuleContext& context) { rules::raise_flag(context, "trusted"); });
    run.go_to_site(site);
    run.talk_to(giver);
    run.say(ask);
    run.say(accept);
    CHECK_FALSE(run.stage(quest).empty());
    run.talk_to(giver);
    CHECK(run.answer(ask) == nullptr);
}

TEST_CASE("whatever the twist, the target is where the quest says, by name", "[rules][side]") {
    const std::string quest = GENERATE(from_range(side_quests()));
    std::uint64_t seed = 0;
    for (const std::string& twist : Errand{quest}.def().twists) {
        INFO(twist);
        Errand run{quest, twist, "tester", ++seed};
        run.set_out();
        REQUIRE(run.someone(run.target()) != nullptr);
        CHECK(run.someone(run.target())->name == run.cast().name);
    }
}

TEST_CASE("a side quest expires, to the displeasure of its giver", "[rules][side]") {
    const std::string quest = GENERATE(from_range(side_quests()));
    INFO(quest);
    Errand run{quest};
    const std::vector<std::string> before = greeting_of_giver(run);
    const int honour = run.honour();
    run.run_out_of_time();
    if (run.now_at() == "slow") {
        run.run_out_of_time();
    }
    CHECK(run.is(Result::failed));
    CHECK(run.honour() < honour);
    CHECK(greeting_of_giver(run) != before);
}

TEST_CASE("with its giver dead a side quest says so, and ends unpaid", "[rules][side]") {
    const std::string quest = GENERATE(from_range(side_quests()));
    INFO(quest);
    Errand run{quest, quest == "debt" ? "debt_ruined" : ""};
    run.go_home();
    run.kill(run.giver());
    // The words are the quest's own.
    const auto warns = [](const fact::Told& told) {
        return told.text.find("nobody will pay you") != std::string::npos;
    };
    CHECK(run.count<fact::Told>(warns) == 1);
    run.set_out();
    if (quest == "fever" || quest == "spirited_away") {
        run.tell_target(quest == "fever" ? "Drink this" : "Shout");
    } else {
        run.kill_target();
    }
    if (quest == "smiths_mark") {
        run.fetch("flawed_sword");
    }
    CHECK(run.now_at() == "unpaid");
    CHECK(run.is(Result::done));
}

TEST_CASE("a ninja who fails a side quest has also broken a contract", "[rules][side]") {
    const auto loss = [](const std::string& role) {
        Errand run{"debt", "", role};
        const int before = run.honour();
        run.run_out_of_time();
        return before - run.honour();
    };
    CHECK(loss("ninja") > loss("samurai"));
}

TEST_CASE("the spymaster and the informant start apart, and must not meet", "[rules][side]") {
    Errand run{"tally", "tally_wary"};
    run.set_out();
    const Pos spymaster = run.someone("spymaster")->pos;
    CHECK(steps_between(spymaster, run.someone("informant")->pos) > 10);
    CHECK(steps_between(spymaster, run.someone("bodyguard_doll")->pos) <= 3);
    CHECK(run.now_at() == "stop");
    const auto informant = run.someone("informant")->id;
    run.edit([&](rules::RuleContext& context) {
        rules::move_actor(context, *context.level().actors.find(informant),
                          rules::vacancy_near(context, spymaster).value(), fact::Gait::shifted);
    });
    run.wait_until([&] { return run.now_at() != "stop"; }, 30);
    CHECK(run.now_at() == "met");
    CHECK(run.is(Result::failed));
}

TEST_CASE("making the informant yield pays better than killing him", "[rules][side]") {
    const auto pay = [](bool spares, bool beats_spymaster, const char* words) {
        Errand run{"tally", "tally_wary"};
        run.set_out();
        spares ? run.spare_target("tell him") : run.kill_target();
        if (beats_spymaster) {
            run.kill("spymaster");
        }
        const int mon = run.report(words);
        CHECK(run.is(Result::done));
        return mon;
    };
    const int alive = pay(true, false, "has talked");
    CHECK(alive > pay(false, false, "is dead"));
    CHECK(alive < pay(true, true, "his master is beaten"));
}

TEST_CASE("beating the spymaster also stops the meeting", "[rules][side]") {
    Errand run{"tally"};
    run.set_out();
    run.kill("spymaster");
    CHECK(run.report("got away") > 0);
    CHECK(run.now_at() == "headless");
}

TEST_CASE("an informant under threat takes a good name or money", "[rules][side]") {
    Errand run{"tally", "tally_pressed"};
    run.set_out();
    const bool trusted = GENERATE(true, false);
    trusted ? run.set_honour(50) : run.set_money(500);
    run.tell_target(trusted ? "she will be safe" : "over the pass");
    run.report("has talked");
    CHECK(run.now_at() == "talked");
}

TEST_CASE("the lost child trusts only someone in the right light", "[rules][side]") {
    const bool hides = GENERATE(true, false);
    const Lit light = GENERATE(Lit::light, Lit::dark);
    Errand run{"spirited_away", hides ? "child_hiding" : "child_fears_dark"};
    run.meet(light);
    run.talk_to("lost_child");
    const char* words = hides ? "No light" : "only me";
    const bool coaxed = run.answer(words) != nullptr;
    CHECK(coaxed == (hides == (light == Lit::dark)));
    run.say(coaxed ? words : "Shout");
    run.report("get home");
    CHECK(run.now_at() == (coaxed ? "home" : "shaken"));
}

TEST_CASE("a child kept by a fox is bought back with his mother's tofu", "[rules][side]") {
    Errand run{"spirited_away", "child_fostered"};
    run.set_out();
    run.tell_target("fried tofu");
    run.report("get home");
    CHECK(run.now_at() == "home");
}

TEST_CASE("a quest to save someone fails if they are killed", "[rules][side]") {
    Errand run{GENERATE(as<std::string>{}, "spirited_away", "fever")};
    run.set_out();
    run.kill_target();
    CHECK(run.now_at() == "dead");
    CHECK(run.is(Result::failed));
}

TEST_CASE("the debt is collected, and then handed over, kept or forgotten", "[rules][side]") {
    Errand run{"debt", "debt_ruined"};
    run.set_out();
    run.tell_target("The sixty");
    SECTION("handed over") {
        run.report("Sixty mon, from");
        CHECK(run.now_at() == "collected");
    }
    SECTION("kept") {
        CHECK(run.report("not be seeing") == 0);
        CHECK(run.now_at() == "kept");
    }
    SECTION("forgotten") {
        run.run_out_of_time();
        CHECK(run.now_at() == "late");
    }
}

TEST_CASE("light shows a debtor's silk, and he pays extra", "[rules][side]") {
    Errand run{"debt", "debt_hoarding"};
    run.meet(Lit::light);
    run.tell_target("new silk");
    run.report("Sixty mon, from");
    CHECK(run.now_at() == "collected");
}

TEST_CASE("a desperate debtor fights, and is worth nothing dead", "[rules][side]") {
    Errand run{"debt", "debt_desperate"};
    run.set_out();
    run.tell_target("The sixty");
    REQUIRE(run.now_at() == "fight");
    SECTION("beaten") {
        run.spare_target("we are done");
        run.report("Sixty mon, from");
        CHECK(run.now_at() == "collected");
    }
    SECTION("killed") {
        run.kill_target();
        run.set_money(60);
        CHECK(run.report("did not survive") == -60);
        CHECK(run.now_at() == "blood");
    }
}

TEST_CASE("paying a man's debt is a kindness only if he was ruined", "[rules][side]") {
    const bool ruined = GENERATE(true, false);
    Errand run{"debt", ruined ? "debt_ruined" : "debt_hoarding"};
    run.set_money(60);
    run.set_out();
    run.tell_target("pay him myself");
    run.report("of my own");
    CHECK(run.now_at() == (ruined ? "forgiven" : "fooled"));
}

TEST_CASE("the medicine cures in time, and only saves when late", "[rules][side]") {
    const bool late = GENERATE(true, false);
    Errand run{"fever", "fever_grateful"};
    if (late) {
        run.run_out_of_time();
    }
    run.set_out();
    run.tell_target("Drink this");
    run.report("He had it");
    CHECK(run.now_at() == (late ? "lingering" : "cured"));
}

TEST_CASE("a wanted patient can be sold to the constable", "[rules][side]") {
    Errand run{"fever", "fever_wanted"};
    run.set_out();
    run.tell_target("Drink this");
    const int honour = run.honour();
    CHECK(run.report("wanted man") > 0);
    CHECK(run.now_at() == "informed");
    CHECK(run.honour() < honour);
}

TEST_CASE("medicine that the hero swallows must be owned up to or replaced", "[rules][side]") {
    Errand run{"fever", "fever_grateful"};
    run.play(action::Use{{run.letter_of("fever_draught")}}, true);
    SECTION("owned up to") {
        run.report("no longer have");
        CHECK(run.now_at() == "lost");
    }
    SECTION("replaced") {
        run.give("ginseng");
        run.set_out();
        run.tell_target("ginseng");
        CHECK(run.now_at() == "report");
    }
}

TEST_CASE("the ghost rests if it has what it wants, and its sutra", "[rules][side]") {
    const auto [twist, words] = GENERATE(table<const char*, const char*>(
        {{"ghost_thirsty", "sake"}, {"ghost_astray", "candle"}, {"ghost_ashamed", "cannot see"}}));
    Errand run{"unburied", twist};
    run.give("sake");
    run.give("candle");
    run.set_money(100);
    run.meet(Lit::dark);
    run.tell_target(words);
    CHECK(run.report("sutra") < 0);
    CHECK(run.now_at() == "rested");
}

TEST_CASE("a sorcerer who cheats the ghost of its sutra breaks a pact", "[rules][side]") {
    Errand run{"unburied", "ghost_thirsty", "sorcerer"};
    run.give("sake");
    run.set_out();
    run.tell_target("sake");
    const int honour = run.honour();
    run.report("asked for nothing");
    CHECK(run.now_at() == "cheated");
    CHECK(run.honour() < honour);
}

TEST_CASE("the ghost can be scattered by force", "[rules][side]") {
    Errand run{"unburied"};
    run.set_out();
    run.kill_target();
    run.report("by force");
    CHECK(run.now_at() == "scattered");
}

TEST_CASE("the smith pays more for his sword if the thief lives", "[rules][side]") {
    const auto pay = [](bool spares) {
        Errand run{"smiths_mark", "sword_for_sale"};
        run.set_money(60);
        run.set_out();
        spares ? run.tell_target("sixty") : run.kill_target();
        run.fetch("flawed_sword");
        const int mon = run.report("Your sword");
        CHECK(run.now_at() == (spares ? "returned" : "avenged"));
        return mon;
    };
    CHECK(pay(true) > pay(false));
}

TEST_CASE("keeping the sword shuts the smith's shop", "[rules][side]") {
    Errand run{"smiths_mark"};
    run.set_out();
    run.spare_target("owe me nothing");
    run.fetch("flawed_sword");
    run.report("keeping the sword");
    CHECK(run.is(Result::failed));
    run.talk_to("smith");
    CHECK(run.answer("trade") == nullptr);
}

TEST_CASE("the crossroads killer is beaten, talked down or killed", "[rules][side]") {
    Errand run{"crossroads", "killer_sickened"};
    run.set_honour(50);
    run.meet(Lit::light);
    const std::string way = GENERATE("beaten", "talked down", "killed");
    if (way == "killed") {
        run.kill_target();
    } else {
        way == "beaten" ? run.spare_target("find a temple") : run.tell_target("alive, if you can");
    }
    run.report(way == "killed" ? "is dead" : "given up the sword");
    CHECK(run.now_at() == (way == "killed" ? "killed" : "spared"));
}

TEST_CASE("the beast leaves for good if it is understood, or for a year", "[rules][side]") {
    const auto [twist, words, end] = GENERATE(table<const char*, const char*, const char*>({
        {"beast_sacred", "sake", "content"},
        {"beast_snared", "snare", "content"},
        {"beast_mother", "trail", "content"},
        {"beast_sacred", "Throw two", "bribed"},
    }));
    Errand run{"rice_thief", twist};
    run.give("sake");
    run.give("salve");
    run.give("rice_ball", 4);
    run.set_out();
    run.tell_target(words);
    run.report("has gone");
    CHECK(run.now_at() == end);
}

TEST_CASE("killing the beast is sacrilege only if it is the god's", "[rules][side]") {
    const bool sacred = GENERATE(true, false);
    Errand run{"rice_thief", sacred ? "beast_sacred" : "beast_snared"};
    run.set_out();
    run.kill_target();
    run.report("is dead");
    CHECK(run.now_at() == (sacred ? "sacrilege" : "killed"));
}

} // namespace
} // namespace andon::test
