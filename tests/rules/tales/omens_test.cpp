// The course of a great tale on the road, from its omen to the last hall.
#include "rules/story/great_tales.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"

#include <set>

namespace andon::test {
namespace {

using content::TaleRef;
using world::TaleState;

std::array<TaleRef, 2> wait_for_omen(Campaign& run) {
    REQUIRE(run.wait_until([&] { return run.knowledge().conversation.has_value(); }, 600));
    return run.world().story.omen.value().tales;
}

TaleRef tell(Campaign& run, std::string_view key) {
    const auto tale = keyed<content::TaleDef>(key);
    run.edit([&](rules::RuleContext& context) { rules::begin_haunting(context, tale); });
    return tale;
}

int haunters_of(const Campaign& run, TaleRef tale) {
    int found = 0;
    for (const auto& entry : run.world().levels) {
        found += static_cast<int>(
            std::ranges::count(entry.second.actors.all(), tale, &world::Actor::tale));
    }
    return found;
}

TEST_CASE("an omen offers two tales, and the one that is chosen is told", "[tales][omens]") {
    Campaign run = Campaign::on_the_road();
    const auto [first, second] = wait_for_omen(run);
    const content::Content& content = *test_content();
    CHECK_THAT(run.knowledge().conversation.value().text,
               says(content[first].rule) && says(content[second].rule));
    run.reload();
    run.say(content[second].title);
    CHECK(run.world().story.tales.at(second) == TaleState::walking);
    CHECK_FALSE(run.world().story.tales.contains(first));
}

TEST_CASE("an omen that is put off is settled at the next lantern", "[tales][omens]") {
    Campaign run = Campaign::on_the_road();
    const TaleRef first = wait_for_omen(run).front();
    const int lanterns = run.world().lanterns;
    run.play(action::TakeLeave{});
    REQUIRE(run.wait_until([&] { return !run.world().story.omen; }, 200));
    CHECK(run.world().lanterns == lanterns - 1);
    CHECK(run.world().story.tales.at(first) == TaleState::walking);
}

TEST_CASE("a tale follows to three new levels, and then lends to the teller", "[tales][omens]") {
    Campaign run = Campaign::on_the_road();
    const TaleRef tale = tell(run, "great_oiwa");
    CHECK(haunters_of(run, tale) == 0);
    for (int depth = 1; depth <= 3; ++depth) {
        run.visit("grove", depth);
        CHECK(std::ranges::count(run.level().actors.all(), tale, &world::Actor::tale) == 1);
        CHECK(haunters_of(run, tale) == 1);
    }
    run.visit("grove", 1);
    CHECK(run.world().story.tales.at(tale) == TaleState::walking);

    run.visit("mine", 1);
    CHECK(run.count<fact::TaleLeftAlone>() == 1);
    CHECK(haunters_of(run, tale) == 0);

    run.visit("hall", 3);
    run.approach("aoandon");
    run.wait();
    const content::ConditionRef lent = (*test_content())[tale].lends;
    CHECK(std::ranges::count(run.someone("aoandon")->conditions, lent, &world::Condition::kind) ==
          1);
}

TEST_CASE("a fourth tale leaves the oldest alone", "[tales][omens]") {
    Campaign run = Campaign::on_the_road();
    const TaleRef oldest = tell(run, "great_oiwa");
    tell(run, "great_black_hair");
    tell(run, "great_temple_bell");
    CHECK(run.count<fact::TaleLeftAlone>() == 0);
    tell(run, "great_belly_drums");
    CHECK(run.world().story.tales.at(oldest) == TaleState::waiting);
    CHECK(run.world().story.hauntings.size() == 3);
}

TEST_CASE("force ends a tale, but earns no keepsake", "[tales][omens]") {
    Campaign run = Campaign::on_the_road();
    const TaleRef tale = tell(run, "great_oiwa");
    const content::Content& content = *test_content();
    run.visit("cave", 1);
    run.kill(content.key(content[tale].haunter));
    CHECK(run.world().story.tales.at(tale) == TaleState::at_rest);
    CHECK(std::ranges::count(run.hero().pack, content[tale].keepsake, &world::Item::kind) == 0);
}

TEST_CASE("each great tale has a haunter, a keepsake and a loan of its own", "[tales][omens]") {
    std::set<content::CreatureRef> haunters;
    std::set<content::ItemRef> keepsakes;
    std::set<content::ConditionRef> loans;
    std::size_t great = 0;
    for (const content::TaleDef& tale : test_content()->table<content::TaleDef>().defs) {
        if (tale.is_great()) {
            ++great;
            haunters.insert(tale.haunter);
            keepsakes.insert(tale.keepsake);
            loans.insert(tale.lends);
        }
    }
    CHECK(great >= 28);
    CHECK(haunters.size() == great);
    CHECK(keepsakes.size() == great);
    CHECK(loans.size() == great);
}

TEST_CASE("each lantern dies after a line of a lesser tale", "[tales][omens]") {
    Campaign run = Campaign::on_the_road();
    REQUIRE(run.wait_until([&] { return run.count<fact::LanternDied>() == 2; }, 400));
    const std::vector<fact::LanternDied> died = run.facts<fact::LanternDied>();
    CHECK(died.front().lesser != died.back().lesser);
    CHECK_THAT(run.told(), says(died.front().lesser) && says(died.back().lesser));
}

} // namespace
} // namespace andon::test
