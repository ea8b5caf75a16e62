// What light does in each boss's fight.
#include "rules/query/stats.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"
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

TEST_CASE("The founder and the Aoandon blow out the light that is on them", "[story]") {
    Scene scene = closeted_with(GENERATE("founder", "aoandon", "roaming_aoandon"), true);
    // With ki to spare, whatever else it spends it on first.
    scene.edit('b', [](world::Actor& actor) { actor.ki = actor.discipline = 99; });
    CHECK(scene.wait_until([&] { return scene.count<fact::LightLost>('@') > 0; }, 30));
}

} // namespace andon::test
