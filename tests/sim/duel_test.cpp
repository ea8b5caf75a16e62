#include "sim/duel.hpp"
#include "sim/statistics.hpp"
#include "sim/tuner.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

using content::CreatureDef;

sim::Duel between(std::string_view first, std::string_view second) {
    return {{keyed<CreatureDef>(first), keyed<CreatureDef>(second)}};
}

double win_rate(const content::Content& content, const sim::Duel& duel, int jobs = 1) {
    const std::vector<sim::Bout> bouts = sim::fight(content, duel, {1, 60, jobs});
    return sim::rate_of(std::ranges::count(bouts, sim::Verdict::victory, &sim::Bout::verdict), 60)
        .percent;
}

TEST_CASE("the odds shown on screen are the rates that a duel measures", "[sim]") {
    const bool dark = GENERATE(false, true);
    sim::Duel duel = between("samurai", "test_imp");
    duel.light = dark ? sim::ArenaLight::dark : sim::ArenaLight::bright;
    duel.melee_only = true;
    sim::Blows yours;
    sim::Blows theirs;
    for (const sim::Bout& bout : sim::fight(*test_content(), duel, {1, 250})) {
        yours = {yours.tried + bout.first.tried, yours.landed + bout.first.landed};
        theirs = {theirs.tried + bout.rest.tried, theirs.landed + bout.rest.landed};
    }
    Scene scene{"@i", {creature('i', "test_imp"), dark, "samurai"}};
    scene.wait();
    const view::Matchup shown = scene.game().matchup(scene.at('i')).value();
    for (const auto& [blows, odds] :
         {std::pair{yours, *shown.yours}, {theirs, shown.theirs.front()}}) {
        const sim::Rate measured = sim::rate_of(blows.landed, blows.tried);
        CAPTURE(measured.text(), odds.hit);
        CHECK(blows.tried > 500);
        // Twice the interval, so that retuning the samurai does not fail it one time in twenty.
        CHECK(std::abs(measured.percent - odds.hit) < measured.most - measured.least);
    }
}

TEST_CASE("a duel comes out the same on any number of threads, and kit and level tell", "[sim]") {
    sim::Duel duel = between("test_guard", "test_rival");
    const double even = win_rate(*test_content(), duel);
    CHECK(even == win_rate(*test_content(), duel, 3));
    CHECK((even > 25 && even < 75));
    duel.kit = {{keyed<content::ItemDef>("test_sword")}};
    CHECK(win_rate(*test_content(), duel) > 90);
}

TEST_CASE("Wilson's interval matches a worked example", "[sim]") {
    CHECK(sim::rate_of(81, 263).text() == "30.8% (25.5-36.6)");
    CHECK(sim::rate_of(0, 20).text() == "0.0% (0.0-16.1)");
}

TEST_CASE("the tuner finds the health at which a duel is even", "[sim]") {
    const auto rate = [](const content::SharedContent& changed) {
        return win_rate(*changed, between("test_guard", "test_rival"));
    };
    const std::vector<sim::Trial> trials =
        sim::tune(*test_content(), {{"monster.test_rival.hp", 2, 66}}, 50, rate);
    CHECK(magnitude(trials.front().values.front() - 20) <= 3);
    CHECK(trials.size() <= 9);
    CHECK(sim::value_at(*test_content(), "monster.test_rival.attacks.0.damage") == 2);
    CHECK_THROWS_WITH(sim::tune(*test_content(), {{"monster.test_rival.hp", 0, 5}}, 50, rate),
                      says("must be from 1"));
    CHECK_THROWS_WITH(sim::value_at(*test_content(), "monster.test_rival.name"),
                      says("names no number"));
}

TEST_CASE("the tuner finds figures by the shorthand that they are written in", "[sim][reactions]") {
    content::Content tuned = *test_content();
    CHECK(sim::value_at(tuned, "item.test_gadget.gadget.chance") == 100);
    sim::set_value(tuned, "item.test_gadget.gadget.chance", 40);
    CHECK(sim::value_at(tuned, "item.test_gadget.reactions.0.chance") == 40);

    CHECK(sim::value_at(tuned, "monster.test_puffball.on_death.0.amount") == 6);
    CHECK_THROWS_WITH(sim::value_at(tuned, "monster.test_puffball.gaze.0.amount"),
                      says("names no number"));

    sim::set_value(tuned, "rules.tales.hunter_rests", 77);
    CHECK(tuned[tuned.tuning.tales.hunter].stalks.value().rests == 77);
}

} // namespace
} // namespace andon::test
