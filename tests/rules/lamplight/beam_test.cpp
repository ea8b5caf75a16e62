#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

constexpr std::string_view yard = R"(
    #################
    #.....n.........#
    #...............#
    #..w..@.a.....b.#
    #...............#
    #################)";

void aim(Scene& scene, Direction way) {
    scene.play(action::AimBeam{{way}});
}

TEST_CASE("a beam reaches twice as far as a wide light, and leaves its bearer dim",
          "[rules][beam]") {
    Scene scene{yard, {.dark = true}};
    scene.play(action::Widen{});
    CHECK(scene.brightness('@') == Brightness::bright);
    CHECK((scene.is_lit('w') && scene.is_lit('n') && !scene.is_lit('b')));
    aim(scene, Direction::east);
    CHECK(scene.world().now == turns(2));
    CHECK(scene.brightness('@') == Brightness::dim);
    CHECK(scene.brightness('a') == Brightness::bright);
    CHECK((!scene.is_lit('w') && !scene.is_lit('n') && scene.is_lit('b')));
}

TEST_CASE("a beam follows a step, and is opened again as it was", "[rules][beam]") {
    Scene scene{yard, {.dark = true}};
    aim(scene, Direction::east);
    scene.walk("h");
    scene.play(action::Shutter{});
    scene.reload();
    scene.play(action::Shutter{});
    CHECK((scene.is_lit('w') && !scene.is_lit('a')));
}

TEST_CASE("a lantern that is set down keeps its direction", "[rules][beam]") {
    Scene scene{yard, {.dark = true}};
    aim(scene, Direction::east);
    scene.play(action::Drop{{scene.letter_of("test_lantern")}});
    scene.walk("hh");
    scene.reload();
    CHECK((scene.is_lit('b') && !scene.is_lit('w')));
}

TEST_CASE("the preview of a beam is the light that it then gives", "[rules][beam]") {
    Scene scene{yard, {.dark = true}};
    const Direction way = GENERATE(from_range(all_directions));
    const std::vector<view::LitCell> preview = scene.game().lantern_preview(way);
    aim(scene, way);
    for (const Pos pos : Rect{1, 1, 15, 4}) {
        const auto cell = std::ranges::find(preview, pos, &view::LitCell::pos);
        CHECK(scene.knowledge().sight.at(pos).brightness ==
              (cell != preview.end() ? cell->brightness : Brightness::dark));
    }
}

TEST_CASE("a mirror turns a beam by its slant, and not a wide light", "[rules][beam]") {
    const bool rising = GENERATE(false, true);
    Scene scene{R"(
        #######
        ####n##
        ####.##
        #@..m.#
        ####.##
        ####s##
        #######)",
                {.legend = ground('m', rising ? "rising_mirror" : "falling_mirror"), .dark = true}};
    scene.play(action::Widen{});
    CHECK((!scene.is_lit('n') && !scene.is_lit('s')));
    aim(scene, Direction::east);
    CHECK(scene.is_lit('n') == rising);
    CHECK(scene.is_lit('s') != rising);
}

TEST_CASE("a large body blocks light, and a small one does not", "[rules][beam]") {
    const bool large = GENERATE(false, true);
    Scene scene{"#@=w.x#",
                {.legend = sleeper('w', large ? "walking_wall" : "test_dummy"), .dark = true}};
    aim(scene, Direction::east);
    CHECK(scene.is_lit('w'));
    CHECK(scene.is_lit('x') != large);
}

TEST_CASE("paper passes bright light as dim, and no sight", "[rules][beam]") {
    Scene scene{"#@px#", {.legend = ground('p', "paper_screen"), .dark = true}};
    aim(scene, Direction::east);
    CHECK(scene.brightness('x') == Brightness::dim);
    CHECK_FALSE(scene.knowledge().sees(scene.at('x')));
}

TEST_CASE("a false shape casts its true shadow, which can be stabbed", "[rules][beam]") {
    Scene scene{"#@pn*#",
                {.legend = ground('p', "paper_screen") + sleeper('n', "long_neck"), .dark = true}};
    const view::Marker* shadow =
        scene.knowledge().marker_at(scene.at('p'), view::MarkerKind::shadow);
    REQUIRE(shadow != nullptr);
    CHECK(shadow->creature == keyed<content::CreatureDef>("long_neck"));
    scene.play(action::Step{{Direction::east}}, true);
    CHECK(scene.attacks_on('n') == 1);
}

TEST_CASE("a guard reads the hero's shadow only if the hero is bright", "[rules][beam]") {
    Scene scene{
        "#*@p.g#",
        {.legend = ground('p', "paper_screen") + creature('g', "test_watcher"), .dark = true}};
    const bool doused = GENERATE(false, true);
    if (doused) {
        scene.douse(scene.at('*'));
    }
    scene.wait();
    CHECK((scene.awareness('g') == Awareness::calm) == doused);
}

TEST_CASE("a beam in the face costs one of the living a blow, and only now and then",
          "[rules][beam]") {
    Scene scene{"#@g#", {.legend = creature('g', "test_guard"), .dark = true}};
    scene.wait(3);
    scene.forget();
    aim(scene, Direction::east);
    CHECK(scene.attacks_on('@') == 0);
    CHECK(suffers(scene.actor('g'), "flash_blind"));
    scene.wait(4);
    scene.forget();
    aim(scene, Direction::east);
    CHECK(scene.attacks_on('@') == 1);
}

TEST_CASE("no beam dazzles a spirit, or from behind, or from afar", "[rules][beam]") {
    const auto is_dazzled = [](std::string_view drawing, std::string_view key, Direction facing) {
        Scene scene{drawing, {.legend = creature('g', key, facing), .dark = true}};
        aim(scene, Direction::east);
        return suffers(scene.actor('g'), "flash_blind");
    };
    CHECK(is_dazzled("#@.g#", "test_watcher", Direction::west));
    CHECK_FALSE(is_dazzled("#@.g#", "test_spirit", Direction::west));
    CHECK_FALSE(is_dazzled("#@.g#", "test_watcher", Direction::east));
    CHECK_FALSE(is_dazzled("#@..g#", "test_watcher", Direction::west));
}

TEST_CASE("a quick look is seen, though it takes no time", "[rules][beam]") {
    Scene scene{"#@....g#", {.legend = creature('g', "test_watcher"), .dark = true}};
    scene.edit(
        '@', [](world::Actor& hero) { hero.skills[keyed<content::SkillDef>("night_watch")] = 1; });
    scene.play(action::Shutter{});
    scene.play(action::Shutter{});
    CHECK(scene.world().now == turns(0));
    scene.wait();
    CHECK(scene.awareness('g') == Awareness::suspicious);
}

TEST_CASE("each of the three lights gives different odds against the living", "[rules][beam]") {
    const auto odds = [](std::string_view drawing) {
        const Scene scene{drawing, {.legend = creature('d', "test_dummy"), .dark = true}};
        return scene.game().matchup(scene.at('d')).value().yours.value().hit;
    };
    CHECK(odds("#@d*#") == 80);
    CHECK(odds("#@d..*#") == 55);
    CHECK(odds("#@d#") == 40);
}

TEST_CASE("no skill makes up for darkness", "[rules][beam]") {
    Scene scene{"#@d#", {.legend = creature('d', "test_dummy"), .dark = true}};
    scene.edit('@', [](world::Actor& hero) { hero.training = 100; });
    CHECK(scene.game().matchup(scene.at('d')).value().yours.value().hit == 70);
}

TEST_CASE("whoever stands in a beam aims as at a dim mark, even a spirit, and even by a lamp",
          "[rules][beam]") {
    const std::string foe = GENERATE("test_spirit", "test_guard");
    Scene scene{"#*@f*#", {.legend = creature('f', foe), .dark = true}};
    const auto hit = [&] { return scene.game().matchup(scene.at('f')).value().theirs.at(0).hit; };
    // Turned without aiming, so that the living one is not dazzled as well.
    const auto hold_beam = [&](Direction way) {
        scene.edit('@', [&](world::Actor& hero) { hero.facing = way; });
    };
    aim(scene, Direction::west);
    REQUIRE(scene.brightness('@') == Brightness::bright);
    const int outside_it = hit();
    hold_beam(Direction::east);
    const content::LightTuning& tuning = test_content()->tuning.light;
    CHECK(hit() - outside_it == tuning.dim_aim - tuning.bright_aim);
}

TEST_CASE("the odds count on no beam in smoke", "[rules][beam]") {
    const auto hit = [](bool smoky, bool lit) {
        Scene scene{"#@d#", {.legend = creature('d', "test_dummy"), .dark = true}};
        if (lit) {
            aim(scene, Direction::east);
        }
        if (smoky) {
            scene.edit([&](rules::RuleContext& rules) {
                rules.set_terrain(scene.at('d'), keyed<content::TerrainDef>("smoke"));
            });
        }
        return scene.game().matchup(scene.at('d')).value().yours.value().hit;
    };
    CHECK(hit(false, true) > hit(false, false));
    CHECK(hit(true, true) == hit(false, false));
}

TEST_CASE("a spirit aims better at a bright mark, and no worse at a dim one", "[rules][beam]") {
    const auto hit = [](std::string_view drawing, Brightness light) {
        const Scene scene{drawing, {.legend = creature('s', "test_spirit"), .dark = true}};
        REQUIRE(scene.brightness('s') == Brightness::bright);
        REQUIRE(scene.brightness('@') == light);
        return scene.game().matchup(scene.at('s')).value().theirs.at(0).hit;
    };
    const content::Tuning& tuning = test_content()->tuning;
    const int plain = tuning.combat.base_hit - tuning.combat.spirit_accuracy;
    CHECK(hit("#@s*#", Brightness::dim) == plain);
    CHECK(hit("#*@s*#", Brightness::bright) == plain + tuning.light.bright_aim);
}

} // namespace
} // namespace andon::test
