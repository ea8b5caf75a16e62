// What light does in each boss's fight.
#include "rules/query/stats.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/surroundings.hpp"

#include <string>

namespace andon::test {
namespace {

/// Face to face in a dark closet, so that the hero's lantern is the only light.
Scene closeted_with(std::string_view boss, bool lit) {
    Scene scene{R"(
        ####
        #@b#
        ####)",
                {creature('b', boss), true}};
    if (lit) {
        scene.play(action::Shutter{});
    }
    return scene;
}

bool is(const Scene& scene, char glyph, std::string_view condition) {
    return rules::suffers(scene.actor(glyph),
                          test_content()->find<content::ConditionDef>(condition));
}

} // namespace

TEST_CASE("Light and darkness each change a boss, or whoever faces it", "[story]") {
    const auto [boss, lit, whom, condition] = GENERATE(table<std::string, bool, char, std::string>(
        {{"bandit_chief", true, 'b', "emboldened"},
         {"bandit_chief", false, 'b', "unnerved"},
         {"magistrate", true, '@', "mirror_dazzled"},
         {"magistrate", false, 'b', "unnerved"},
         {"nine_tails", true, 'b', "shadow_pinned"},
         {"nine_tails", false, 'b', "shadowless"},
         {"iron_king", true, 'b', "plated"},
         {"iron_king", false, 'b', "groping"},
         {"drowned_bride", true, '@', "gaze_drowned"}}));
    CAPTURE(boss, lit);
    for (const bool light : {lit, !lit}) {
        Scene scene = closeted_with(boss, light);
        // A variant may shed light or darkness of its own.
        scene.edit('b', [](world::Actor& actor) { actor.conditions.clear(); });
        const auto shows = [&scene, who = whom, key = condition] { return is(scene, who, key); };
        CHECK(scene.wait_until(shows, 8) == (light == lit));
    }
}

TEST_CASE("The founder and the Aoandon's shadow blow out the light that is on them", "[story]") {
    Scene scene = closeted_with(GENERATE("founder", "roaming_aoandon"), true);
    // With ki to spare, whatever else it spends it on first.
    scene.edit('b', [](world::Actor& actor) { actor.ki = actor.discipline = 99; });
    CHECK(scene.wait_until([&] { return scene.count<fact::LightLost>('@') > 0; }, 30));
}

TEST_CASE("The Aoandon is wounded only where three lamps reach it", "[story]") {
    Scene scene{R"(
        #######
        #a.b.c#
        #..W..#
        #..@..#
        #######)",
                {creature('W', "aoandon") + ground('a', "blue_paper_lamp") +
                     ground('b', "blue_paper_lamp") + ground('c', "blue_paper_lamp"),
                 true}};
    const auto is_wounded = [&] {
        const int before = scene.actor('W').hp;
        apply_effects(scene, 'W', {effect::Harm{Dice::exactly(4)}});
        return scene.actor('W').hp < before;
    };
    CHECK(is_wounded());
    SECTION("no lantern makes up for a lamp") {
        scene.douse(scene.at('a'));
        scene.play(action::Shutter{});
        CHECK_FALSE(is_wounded());
    }
    SECTION("it shows which lamp it will blow out") {
        const auto naming = keyed<content::SpellDef>("name_a_lamp");
        const auto named = [&] {
            return scene.actor('W').wind_up && scene.actor('W').wind_up->spell == naming;
        };
        REQUIRE(scene.wait_until(named, 40));
        const Pos lamp = scene.facts<fact::WoundUp>().back().cells.at(0);
        CHECK((*test_content())[scene.level().terrain_at(lamp)].light);
        scene.wait();
        CHECK((*test_content())[scene.level().terrain_at(lamp)].is_dark_lamp());
    }
}

} // namespace andon::test
