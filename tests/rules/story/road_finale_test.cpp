// The road's spine: three relics of four, a shorter ossuary and a shorter hall.
#include "rules/mechanics/movement.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace andon::test {
namespace {

constexpr std::string_view finale = "hundred_lanterns";

std::vector<std::string> all_but(const std::string& fourth) {
    std::vector<std::string> relics{"mirror", "jewel", "bell", "pearl"};
    std::erase(relics, fourth);
    return relics;
}

/// Trusted, honoured and told what to fetch.
Campaign charged_without(const std::string& fourth) {
    std::vector<std::string> flags = all_but(fourth);
    for (std::string& flag : flags) {
        flag.insert(0, "asks_");
    }
    Campaign run = Campaign::on_the_road(flags);
    run.advance("bandit_chief", "killed");
    run.talk_to("shrine_keeper");
    run.say("Tell me");
    run.set_honour(99);
    return run;
}

void win(Campaign& run, const std::string& relic) {
    run.give("relic_" + relic);
    run.settle();
    run.say("Later");
}

/// Tries the stairs of this level that lead to a place.
bool climbs_to(Campaign& run, std::string_view place) {
    const auto& stairs = run.level().stairs;
    const auto stair = std::ranges::find_if(stairs, [&](const world::Stair& each) {
        return test_content()->key(each.to.place) == place;
    });
    REQUIRE(stair != stairs.end());
    const Pos pos = stair->pos;
    run.edit([&](rules::RuleContext& context) {
        rules::move_actor(context, *context.hero(), pos, fact::Gait::shifted);
    });
    const std::optional<Code> refusal = run.refusal(action::Climb{});
    CHECK(refusal.value_or(Code::barred) == Code::barred);
    return !refusal;
}

bool was_narrated(const Campaign& run, const std::string& words) {
    return run.count<fact::Narrated>([&](const fact::Narrated& page) {
        return std::ranges::any_of(page.paragraphs, [&](const std::string& each) {
            return each.find(words) != std::string::npos;
        });
    }) > 0;
}

} // namespace

TEST_CASE("The shrine names and starts only the relics that were drawn", "[story][road]") {
    const std::string fourth = GENERATE("mirror", "jewel", "bell", "pearl");
    Campaign run = charged_without(fourth);
    run.talk_to("shrine_keeper");
    run.say("about the relics");
    for (const std::string& relic : all_but(fourth)) {
        CHECK_FALSE(run.stage(relic).empty());
        CHECK(was_narrated(run, "The " + relic));
        CHECK(run.answer("The " + relic) != nullptr);
    }
    CHECK(run.stage(fourth).empty());
    CHECK_FALSE(was_narrated(run, "The " + fourth));
    CHECK(run.answer("The " + fourth) == nullptr);
}

TEST_CASE("The hall opens to the three that were asked for, and no others", "[story][road]") {
    const std::string fourth = GENERATE("mirror", "jewel", "bell", "pearl");
    const int last = GENERATE(0, 1, 2);
    const bool takes_fourth = GENERATE(true, false);
    CAPTURE(fourth, last, takes_fourth);
    Campaign run = charged_without(fourth);
    const std::vector<std::string> asked = all_but(fourth);
    win(run, asked.at((last + 1) % 3));
    win(run, asked.at((last + 2) % 3));
    if (takes_fourth) {
        win(run, fourth);
    }
    CHECK_FALSE(climbs_to(run, "hall"));
    win(run, asked.at(last));
    CHECK(run.stage(finale) == "descend");
    CHECK(climbs_to(run, "hall"));
}

TEST_CASE("Only a relic that was asked for is missed", "[story][road]") {
    const std::string fourth = GENERATE("mirror", "pearl");
    Campaign run = charged_without(fourth);
    for (const std::string& relic : all_but(fourth)) {
        win(run, relic);
    }
    win(run, fourth);
    run.play(action::Drop{{run.letter_of("relic_pearl")}}, true);
    CHECK(run.stage(finale) == (fourth == "pearl" ? "descend" : "lost_pearl"));
    CHECK(climbs_to(run, "hall") == (fourth == "pearl"));
}

TEST_CASE("The drowned shrine can be won when it is not asked for", "[story][road]") {
    Campaign run = charged_without("pearl");
    run.visit_emptied("pool", 1);
    run.visit_emptied("pool", 3);
    CHECK(run.stage("pearl").empty());
    CHECK(run.stage("drowned_shrine").empty());
    run.fetch("relic_pearl");
    CHECK(run.answer("The flood") != nullptr);
    CHECK(run.stage(finale) == "gather");
}

TEST_CASE("On the road the founder is on the second level, and shuts it", "[story][road]") {
    Campaign run = Campaign::on_the_road();
    run.visit_emptied("crypt", 1);
    run.visit_emptied("crypt", 2);
    CHECK(run.stage("ossuary") == "face");
    CHECK_FALSE(climbs_to(run, "crypt"));
    run.kill("founder");
    CHECK(climbs_to(run, "crypt"));
    CHECK(run.someone("hungry_ghost") != nullptr);
}

TEST_CASE("The hall's three levels lead to the Aoandon, and to a win", "[story][road]") {
    Campaign run = charged_without("bell");
    run.visit_emptied("hall", 1);
    CHECK(run.stage(finale) == "deep");
    run.visit_emptied("hall", 2);
    CHECK(run.stage(finale) == "deeper");
    run.visit_emptied("hall", 3);
    CHECK(run.stage(finale) == "face");
    CHECK(was_narrated(run, "left alone"));
    run.kill("aoandon");
    REQUIRE(run.world().ending);
    CHECK(run.world().ending->fate == view::Fate::won);
}

} // namespace andon::test
