// From the shrine's trust to each ending, with the ways back from every misstep.
#include "rules/mechanics/movement.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace andon::test {
namespace {

constexpr std::string_view finale = "hundred_lanterns";

int needed() {
    return test_content()->tuning.honour.needed;
}

Campaign trusted() {
    Campaign run;
    run.advance("bandit_chief", "killed");
    return run;
}

Campaign with_the_relics(int honour) {
    Campaign run = trusted();
    run.advance(finale, "charged");
    for (const char* relic : {"relic_mirror", "relic_jewel", "relic_bell"}) {
        run.give(relic);
    }
    run.settle();
    run.play(action::TakeLeave{});
    run.set_honour(honour);
    return run;
}

/// Tries the stairs in the shrine.
bool goes_down(Campaign& run) {
    const auto& stairs = run.level().stairs;
    const auto hall = std::ranges::find_if(stairs, [](const world::Stair& each) {
        return test_content()->key(each.to.place) == "hall";
    });
    REQUIRE(hall != stairs.end());
    const Pos pos = hall->pos;
    run.edit([&](rules::RuleContext& context) {
        rules::move_actor(context, *context.hero(), pos, fact::Gait::shifted);
    });
    const std::optional<Code> refusal = run.refusal(action::Climb{});
    CHECK(refusal.value_or(Code::barred) == Code::barred);
    return !refusal;
}

void use_offering_box(Campaign& run) {
    const auto box = test_content()->find<content::TerrainDef>("offering_box");
    for (const Pos pos : Rect::around(run.someone("shrine_keeper")->pos, 6)) {
        if (run.level().terrain_at(pos) == box) {
            run.play(action::DebugTeleport{{pos}});
            run.play(action::Operate{{direction_towards(run.hero().pos, pos)}});
            return;
        }
    }
    FAIL("there is no offering box near the keeper");
}

} // namespace

TEST_CASE("The relics are asked for once the shrine's trust is earned", "[story]") {
    Campaign run = trusted();
    SECTION("by the keeper") {
        run.talk_to("shrine_keeper");
        run.say("Tell me");
    }
    SECTION("without her, if she is dead") {
        run.kill("shrine_keeper");
        CHECK(run.stage("empty_shrine") == "dead");
    }
    SECTION("without her, if the hero sets out at once") {
        run.visit("grove");
    }
    for (const char* quest : {"mirror", "jewel", "bell"}) {
        CHECK_FALSE(run.stage(quest).empty());
    }
}

TEST_CASE("The relics may come in any order, and there is always an objective", "[story]") {
    std::array<std::string, 3> relics{"relic_bell", "relic_jewel", "relic_mirror"};
    for (int turns = GENERATE(range(0, 6)); turns > 0; --turns) {
        std::ranges::next_permutation(relics);
    }
    Campaign run = trusted();
    run.advance(finale, "charged");
    run.set_honour(needed());
    for (const std::string& relic : relics) {
        REQUIRE(run.knowledge().objective());
        CHECK(test_content()->key(run.knowledge().objective()->place) != "hall");
        run.give(relic);
        run.settle();
    }
    REQUIRE(run.knowledge().objective());
    CHECK(test_content()->key(run.knowledge().objective()->place) == "hall");
}

TEST_CASE("The hall opens to three relics and enough honour, and to nothing less", "[story]") {
    SECTION("no relics") {
        Campaign run = trusted();
        run.set_honour(needed());
        CHECK_FALSE(goes_down(run));
    }
    SECTION("one point short") {
        Campaign run = with_the_relics(needed() - 1);
        CHECK(run.stage(finale) == "atone");
        CHECK_FALSE(goes_down(run));
    }
    SECTION("just enough") {
        Campaign run = with_the_relics(needed());
        CHECK(run.stage(finale) == "descend");
        CHECK(goes_down(run));
        CHECK(run.stage(finale) == "deep");
    }
}

TEST_CASE("The keeper takes atonement at the first word", "[story]") {
    Campaign run = with_the_relics(needed() - 1);
    run.set_money(1000);
    run.talk_to("shrine_keeper");
    run.say(GENERATE("alms", "vigil"));
    CHECK(run.stage(finale) == "descend");
}

TEST_CASE("With the keeper dead, the shrine itself takes atonement", "[story]") {
    Campaign run = with_the_relics(needed() + 1);
    run.set_money(100'000);
    run.go_to_site("kagari");
    run.kill("shrine_keeper");
    run.settle();
    REQUIRE(run.honour() < needed());
    for (int left = 20; left > 0 && run.honour() < needed(); --left) {
        run.say("alms");
    }
    CHECK(run.stage(finale) == "descend");
    CHECK(goes_down(run));
}

TEST_CASE("A dropped relic costs honour, and can be had back", "[story]") {
    const std::string name = GENERATE("mirror", "jewel", "bell");
    Campaign run = with_the_relics(99);
    run.play(action::Drop{{run.letter_of("relic_" + name)}}, true);
    CHECK(run.stage(finale) == "lost_" + name);
    CHECK(run.honour() < 99);
    SECTION("from where the log says it lies") {
        REQUIRE(run.knowledge().objective());
        CHECK(run.knowledge().objective()->goal == run.hero().pos);
        run.fetch("relic_" + name);
    }
    SECTION("from the offering box") {
        use_offering_box(run);
        run.say("Call the " + name);
    }
    CHECK(run.stage(finale) == "descend");
}

TEST_CASE("The ending follows honour and the lanterns left", "[story]") {
    const auto [surplus, lanterns, keeper_lives, ending] =
        GENERATE(table<int, int, bool, std::string>({{60, 30, true, "festival"},
                                                     {60, 2, true, "quiet_road"},
                                                     {0, 30, true, "quiet_road"},
                                                     {-15, 30, true, "unthanked"},
                                                     {60, 30, false, "unthanked"},
                                                     {60, 0, true, "long_night"}}));
    Campaign run = with_the_relics(99);
    if (!keeper_lives) {
        run.kill("shrine_keeper");
    }
    run.visit_emptied("hall", 1);
    run.visit_emptied("hall", 5);
    run.set_honour(needed() + surplus);
    run.edit([left = lanterns](rules::RuleContext& context) { context.world().lanterns = left; });
    run.kill("aoandon");
    CHECK(run.stage(finale) == ending);
    REQUIRE(run.world().ending);
    CHECK(run.world().ending->fate == view::Fate::won);
}

TEST_CASE("A save resumes exactly where it was made", "[story]") {
    const auto resumes = [](Campaign& run, const auto& go_on) {
        Scene unsaved{run.world()};
        run.reload();
        CHECK(run.hash() == unsaved.hash());
        go_on(run);
        go_on(unsaved);
        CHECK(run.hash() == unsaved.hash());
    };
    SECTION("in a dialogue") {
        Campaign run;
        run.talk_to("shrine_keeper");
        run.say("under the shrine");
        resumes(run, [](Scene& each) { each.play(action::Answer{{0}}); });
        REQUIRE(run.knowledge().conversation);
        CHECK(run.knowledge().conversation->text.find("ninety-nine") != std::string::npos);
    }
    SECTION("in a shop") {
        Campaign run;
        run.set_money(1000);
        run.talk_to("chandler");
        const auto& answers = run.knowledge().conversation->answers;
        const auto trade = std::ranges::find(answers, true, &view::AnswerOption::trades);
        REQUIRE(trade != answers.end());
        run.say(std::string{trade->text});
        resumes(run, [](Scene& each) { each.play(action::Buy{{0}}); });
        CHECK(run.money() < 1000);
    }
    SECTION("in a quest that has yet to place its ledger") {
        Campaign run;
        run.visit_emptied("mansion", 1);
        resumes(run, [](Scene& each) { each.play(action::DebugVisit{"mansion", 2}); });
        CHECK(run.stage("mirror") == "face");
        run.fetch("secret_ledger");
        CHECK(run.carried('@', "secret_ledger") == 1);
    }
}

} // namespace andon::test
