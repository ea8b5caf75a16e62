#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

bool is_hurt(const Scene& scene, char glyph) {
    return scene.actor(glyph).hp < scene.actor(glyph).max_hp;
}

TEST_CASE("a lunge is shown a turn ahead, and carries the lunger past one who steps aside",
          "[rules][foes]") {
    Scene scene{R"(
        ########
        #.....##
        #..@.g.#
        #.....##
        ########)",
                {.legend = creature('g', "gate_spearman")}};
    REQUIRE(scene.wait_until([&] { return scene.count<fact::WoundUp>() == 1; }, 5));
    scene.reload();
    CHECK(scene.knowledge().marker_at(scene.at('@'), view::MarkerKind::strike) != nullptr);
    CHECK(scene.attacks_on('@') == 0);
    const bool dodges = GENERATE(false, true);
    scene.walk(dodges ? "k" : ".");
    CHECK(scene.attacks_on('@') == (dodges ? 0 : 1));
    CHECK((scene.actor('g').pos.x < scene.at('@').x) == dodges);
}

TEST_CASE("every boss, and at least fifteen ordinary foes, show a blow ahead", "[rules][foes]") {
    const content::Content& content = *test_content();
    const auto winds_up = [&](const content::CreatureDef& kind) {
        return std::ranges::any_of(
            kind.spells, [&](content::SpellRef spell) { return !content[spell].wind_up.empty(); });
    };
    for (const char* boss : {"bandit_chief", "founder", "magistrate", "nine_tails", "iron_king",
                             "drowned_bride", "aoandon"}) {
        INFO(boss);
        CHECK(winds_up(content[keyed<content::CreatureDef>(boss)]));
    }
    CHECK(std::ranges::count_if(
              content.table<content::CreatureDef>().defs, [&](const content::CreatureDef& kind) {
                  return !kind.is(content::CreatureTrait::unique) && winds_up(kind);
              }) >= 15);
}

TEST_CASE("a company keeps together", "[rules][foes]") {
    Scene scene{"#@#l..........f...................#",
                {.legend = creature('l', "test_watcher", Direction::east) +
                           creature('f', "test_wanderer")}};
    scene.edit('f', [&](world::Actor& rover) { rover.mind.leader = scene.id('l'); });
    scene.wait(15);
    CHECK_FALSE(scene.wait_until([&] { return scene.steps_apart('l', 'f') > 3; }, 60));
}

TEST_CASE("light stills the stone child, and darkness the shadow woman", "[rules][foes]") {
    const std::string key = GENERATE("stone_child", "shadow_woman");
    const bool lit = GENERATE(false, true);
    const bool is_still = lit == (key == "stone_child");
    Scene scene{"#@f#", {.legend = creature('f', key), .dark = !lit}};
    scene.wait(5);
    CHECK((scene.attacks_on('@') == 0) == is_still);
    apply_effects(scene, 'f', {effect::Harm{Dice::exactly(4)}});
    CHECK(is_hurt(scene, 'f') != is_still);
}

TEST_CASE("the shadow biter reaches only a shadow that falls its way", "[rules][foes]") {
    const bool falls_east = GENERATE(false, true);
    Scene scene{falls_east ? "#*@..s#" : "#@*..s#",
                {.legend = creature('s', "shadow_biter"), .dark = true}};
    scene.wait(6);
    CHECK(is_hurt(scene, '@') == falls_east);
}

TEST_CASE("the exorcist can aim at a wide lantern, and not at a beam", "[rules][foes]") {
    const bool wide = GENERATE(false, true);
    Scene scene{"#@~~~~e#", {.legend = creature('e', "exorcist"), .dark = true}};
    scene.play(wide ? view::Action{action::Widen{}} : action::AimBeam{{Direction::east}});
    scene.wait(10);
    CHECK(is_hurt(scene, '@') == wide);
}

TEST_CASE("moths dim a flame until it is set down", "[rules][foes]") {
    Scene scene{"#x...@.m#", {.legend = creature('m', "lamp_moths"), .dark = true}};
    scene.play(action::Widen{});
    REQUIRE(scene.wait_until([&] { return !scene.is_lit('x'); }, 6));
    scene.play(action::Drop{{scene.letter_of("test_lantern")}});
    CHECK(scene.is_lit('x'));
}

TEST_CASE("the giant skeleton loses an arm for each lamp", "[rules][foes]") {
    const auto blows = [](std::string_view drawing) {
        Scene scene{drawing, {.legend = creature('z', "giant_skeleton"), .dark = true}};
        scene.wait_until([&] { return scene.attacks_on('@') > 0; }, 8);
        return scene.attacks_on('@');
    };
    CHECK(blows("#@z#") == 3);
    CHECK(blows("#@z*#") == 2);
    CHECK(blows("#*@z*#") == 1);
}

TEST_CASE("the looming monk grows, and the haunted mirror blinds, only in bright light",
          "[rules][foes]") {
    const bool bright = GENERATE(false, true);
    const std::string_view drawing = bright ? "#@=f*#" : "#@=f=.*#";
    Scene monk{drawing, {.legend = creature('f', "looming_monk"), .dark = true}};
    CHECK(monk.wait_until([&] { return suffers(monk.actor('f'), "looming"); }, 6) == bright);
    Scene mirror{drawing, {.legend = creature('f', "old_mirror"), .dark = true}};
    CHECK(mirror.wait_until([&] { return suffers(mirror.hero(), "blinded"); }, 6) == bright);
}

TEST_CASE("nobody winds up to lunge past the corner of a wall", "[rules][foes]") {
    Scene scene{R"(
        ####
        #@##
        ##g#
        ####)",
                {.legend = creature('g', "gate_spearman")}};
    scene.wait(12);
    REQUIRE(scene.awareness('g') == Awareness::hunting);
    CHECK(scene.count<fact::WoundUp>() == 0);
}

} // namespace
} // namespace andon::test
