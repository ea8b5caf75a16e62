// A ghost stands where its hero fell, with their lantern, and leaves one part of it.
#include "support/campaign.hpp"
#include "support/catch.hpp"

namespace andon::test {
namespace {

Campaign haunted_by(std::vector<std::string> parts) {
    return Campaign{
        game::Setup{"Jiro",
                    "tester",
                    1,
                    true,
                    {"night"},
                    {{"id", "Aki", "night", 2, 5, content::Manner::fire, std::move(parts)}}}};
}

const world::Actor* ghost_in(const Campaign& run) {
    return run.level().actors.find(run.world().player.chronicle.ghosts.at(0).actor);
}

int lying_about(const Campaign& run, std::string_view key) {
    int found = 0;
    for (const auto& pile : run.level().piles) {
        found += run.lying(pile.first, key);
    }
    return found;
}

TEST_CASE("a ghost rises on its own level, with its lantern and the rule of its death",
          "[ghosts]") {
    Campaign run = haunted_by({"red_paper", "iron_frame", "no_such_part"});
    CHECK(ghost_in(run) == nullptr);
    run.visit("night", 2);
    CHECK_THAT(run.told(), says("Aki died here"));
    run.reload();
    const world::Actor* ghost = ghost_in(run);
    REQUIRE(ghost != nullptr);
    CHECK(ghost->pack.at(0).parts.size() == 2);
    CHECK(ghost->pack.at(0).deadline);
    const content::ConditionRef rule =
        test_content()->tuning.ghosts.value().rules.at(content::Manner::fire);
    CHECK(std::ranges::count(ghost->conditions, rule, &world::Condition::kind) == 1);
}

TEST_CASE("a ghost that is laid to rest leaves one part, and not its lantern", "[ghosts]") {
    Campaign run = haunted_by({"red_paper", "iron_frame"});
    run.visit("night", 2);
    const auto parts = [&] {
        return lying_about(run, "red_paper") + lying_about(run, "iron_frame");
    };
    const int parts_before = parts();
    const int lanterns_before = lying_about(run, "lantern");
    run.kill(test_content()->key(ghost_in(run)->kind));
    CHECK(parts() == parts_before + 1);
    CHECK(lying_about(run, "lantern") == lanterns_before);
    CHECK(run.world().player.chronicle.ghosts.at(0).laid);
}

} // namespace
} // namespace andon::test
