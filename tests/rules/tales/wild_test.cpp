// The great tales of data/tales/great_wild.toml.
#include "rules/mechanics/conditions.hpp"
#include "rules/tales/tale_scene.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

constexpr std::string_view yard = R"(
    ...........
    ...........
    .@...aHb...
    .....c.....
    ...........)";

/// The hero and one other, with no haunter.
constexpr std::string_view pair = R"(
    .......
    ...n...
    .l.@m.x
    .......
    .......)";

Staging with(std::string_view key, bool dark = false) {
    return {creature('m', key), dark};
}

Staging at_night() {
    return {.dark = true};
}

int harm_to(const Scene& scene, char glyph) {
    int total = 0;
    for (const fact::Wounded& each : scene.facts<fact::Wounded>()) {
        total += each.who.id == scene.id(glyph) ? each.damage : 0;
    }
    return total;
}

/// Swings until a blow lands, and returns its damage.
int land_blow(Scene& scene, char glyph) {
    for (int tries = 0; tries < 30; ++tries) {
        scene.forget();
        scene.play(action::Strike{{scene.actor(glyph).pos}}, true);
        for (const fact::Attacked& each : scene.facts<fact::Attacked>()) {
            if (each.hit && each.who.id == scene.id('@')) {
                return each.damage;
            }
        }
    }
    throw Failure("no blow landed");
}

void wear(Scene& scene, std::string_view key) {
    scene.play(action::Use{{scene.give(key)}});
}

void lay_on(Scene& scene, char glyph, std::string_view condition) {
    scene.edit([&](rules::RuleContext& context) {
        rules::inflict_for_good(context, *context.actor(scene.id(glyph)),
                                keyed<content::ConditionDef>(condition), {});
    });
}

bool has_flame(const Scene& scene) {
    return scene.knowledge().lantern()->lit;
}

TEST_CASE("the ladle floods the level, and a ladle with no bottom ends it", "[rules][tales]") {
    const std::string_view tale = "great_lend_us_a_ladle";
    TaleScene told{tale, pair, with("test_defender")};
    Scene untold = TaleScene::untold(tale, pair, with("test_defender"));
    for (Scene* each : {static_cast<Scene*>(&told), &untold}) {
        each->play(action::Shutter{});
        each->wait(12);
        REQUIRE(harm_to(*each, '@') > 0);
    }
    CHECK(told.terrain('l') == "shallows");
    CHECK_FALSE(has_flame(told));
    CHECK(has_flame(untold));

    TaleScene scene{tale, yard};
    scene.walk(".l");
    REQUIRE(scene.lying(scene.hero().pos, "wild_ladle") == 1);
    scene.teleport('a');
    scene.give("wild_ladle");
    scene.say("Lend him the ladle");
    CHECK(scene.walks());
    CHECK(suffers(scene.hero(), "drenched"));
    scene.play(action::Use{{scene.give("wild_ladle")}});
    scene.say("Knock the bottom");
    scene.say("no bottom");
    CHECK(scene.is_remedied());
}

TEST_CASE("the fox's wedding lights everyone and admits guests, and the bride is not to be "
          "looked at",
          "[rules][tales]") {
    const std::string_view tale = "great_fox_wedding";
    const Staging guarded{creature('m', "test_guard")};
    TaleScene told{tale, "@..m", guarded};
    Scene untold = TaleScene::untold(tale, "@..m", guarded);
    told.wait(3);
    untold.wait(3);
    CHECK(told.awareness('m') == Awareness::calm);
    CHECK(untold.awareness('m') == Awareness::hunting);
    CHECK(TaleScene(tale, "@......m", with("test_guard", true)).is_lit('m'));

    TaleScene scene{tale, yard};
    scene.walk("llll");
    scene.wait(6);
    CHECK(scene.walks());
    scene.play(action::Face{{Direction::west}});
    scene.wait(5);
    CHECK(scene.is_remedied());
}

TEST_CASE("the killing stone poisons the ground of a death, and its tails are counted in the dark",
          "[rules][tales]") {
    const std::string_view tale = "great_killing_stone";
    TaleScene told{tale, pair, with("test_straw_man")};
    Scene untold = TaleScene::untold(tale, pair, with("test_straw_man"));
    for (Scene* each : {static_cast<Scene*>(&told), &untold}) {
        land_blow(*each, 'm');
        CHECK_FALSE(suffers(each->hero(), "poisoned"));
        each->play(action::Step{{Direction::east}}, true);
    }
    CHECK(suffers(told.hero(), "poisoned"));
    CHECK_FALSE(suffers(untold.hero(), "poisoned"));

    TaleScene scene{tale, yard, at_night()};
    scene.walk("lll");
    scene.play(action::Shutter{});
    scene.wait(10);
    CHECK(scene.walks());
    scene.play(action::Shutter{});
    scene.wait(9);
    CHECK(scene.is_remedied());
}

TEST_CASE("the spider ropes whoever stands still, and is caught by its shadow", "[rules][tales]") {
    const std::string_view tale = "great_earth_spider";
    TaleScene told{tale, pair, with("test_watcher")};
    Scene untold = TaleScene::untold(tale, pair, with("test_watcher"));
    told.wait(4);
    untold.wait(4);
    CHECK(land_blow(told, 'm') > land_blow(untold, 'm'));
    told.walk("k.");
    CHECK_FALSE(suffers(told.hero(), "wild_roped"));
    told.wait(2);
    CHECK(suffers(told.hero(), "wild_roped"));

    TaleScene scene{tale, yard, at_night()};
    scene.teleport('a');
    scene.play(action::Shutter{});
    scene.wait(5);
    scene.play(action::Drop{{scene.letter_of("test_lantern")}});
    scene.wait(5);
    CHECK(scene.walks());
    scene.teleport('b');
    scene.wait(4);
    CHECK(scene.is_remedied());
}

TEST_CASE("hunger roots the hunter and the hunted, and wants a rice ball", "[rules][tales]") {
    const std::string_view tale = "great_hunger_on_the_pass";
    TaleScene told{tale, ".@...m", with("test_guard")};
    Scene untold = TaleScene::untold(tale, ".@...m", with("test_guard"));
    REQUIRE(told.wait_until([&] { return suffers(told.hero(), "wild_famished"); }, 6));
    CHECK(told.refusal(action::Step{{Direction::west}}) == Code::held);
    CHECK(told.lying(told.actor('m').pos, "rice_ball") == 1);
    told.play(action::Use{{told.give("rice_ball")}}, true);
    CHECK_FALSE(told.refusal(action::Step{{Direction::west}}).has_value());
    told.wait(4);
    untold.wait(8);
    CHECK(told.attacks_on('@') == 0);
    CHECK(untold.attacks_on('@') > 0);

    TaleScene scene{tale, "@H"};
    const char rice = scene.give("rice_ball");
    scene.play(action::Drop{{scene.give("salve")}});
    scene.wait(3);
    CHECK(scene.walks());
    scene.play(action::Drop{{rice}});
    CHECK(scene.is_remedied());
    CHECK(scene.lying(scene.at('@'), "rice_ball") == 0);
}

TEST_CASE("the bell shelters the failing and burns their foes, and a promise can be kept",
          "[rules][tales]") {
    const std::string_view tale = "great_temple_bell";
    TaleScene told{tale, pair, with("test_defender")};
    Scene untold = TaleScene::untold(tale, pair, with("test_defender"));
    for (Scene* each : {static_cast<Scene*>(&told), &untold}) {
        each->edit('@', [](world::Actor& hero) { hero.hp = 60; });
        REQUIRE(each->wait_until([&] { return harm_to(*each, '@') > 0; }, 20));
        each->forget();
        each->wait(2);
    }
    CHECK(harm_to(told, '@') == 0);
    told.wait(2);
    untold.wait(2);
    CHECK(harm_to(told, 'm') > 0);
    CHECK(harm_to(untold, 'm') == 0);
    CHECK(told.count<fact::Wounded>([&](const fact::Wounded& each) {
        return each.who.id == told.id('@') && each.element.has_value();
    }) == 0);

    TaleScene scene{tale, "<....@H"};
    scene.say("on my way back");
    CHECK_THROWS(scene.say("I said"));
    scene.say("No.");
    scene.walk("hhhhllll");
    scene.say("I said");
    CHECK(scene.is_remedied());
}

TEST_CASE("the wheel's rut burns a pursuer, and it gives up on a closed shutter",
          "[rules][tales]") {
    const std::string_view tale = "great_burning_wheel";
    const std::string_view passage = ".........@.m";
    TaleScene told{tale, passage, with("test_guard")};
    TaleScene unlit{tale, passage, with("test_guard")};
    Scene untold = TaleScene::untold(tale, passage, with("test_guard"));
    told.play(action::Shutter{});
    untold.play(action::Shutter{});
    told.walk("hhhhhh");
    unlit.walk("hhhhhh");
    untold.walk("hhhhhh");
    CHECK(told.count<fact::Wounded>([](const fact::Wounded& each) {
        return each.element == content::Element::fire;
    }) > 0);
    CHECK_FALSE(suffers(told.hero(), "burning"));
    CHECK(harm_to(unlit, 'm') == 0);
    CHECK(harm_to(untold, 'm') == 0);

    TaleScene scene{tale, R"(
        a.....H.
        ########
        ......@.)"};
    scene.wait(8);
    CHECK(scene.walks());
    scene.teleport('a');
    scene.wait(1);
    scene.teleport('@');
    scene.play(action::Shutter{});
    scene.wait(7);
    CHECK(scene.walks());
    scene.play(action::Shutter{});
    scene.wait(6);
    CHECK(scene.is_remedied());
}

TEST_CASE("the black cloud hides whoever is shot at, and its beast wants a good look",
          "[rules][tales]") {
    const std::string_view tale = "great_black_cloud";
    TaleScene told{tale, "x.@....m.", with("test_dummy")};
    Scene untold = TaleScene::untold(tale, "x.@....m.", with("test_dummy"));
    for (Scene* each : {static_cast<Scene*>(&told), &untold}) {
        each->play(action::Throw{each->give("stone"), each->at('m')}, true);
    }
    CHECK(told.knowledge().creatures.empty());
    CHECK_FALSE(untold.knowledge().creatures.empty());
    told.play(action::Shutter{});
    told.play(action::Shutter{});
    CHECK(told.terrain('@') == "wild_black_cloud");

    TaleScene scene{tale, yard, at_night()};
    scene.walk("llll");
    scene.wait(7);
    scene.play(action::Shutter{});
    scene.wait(7);
    CHECK(scene.walks());
    scene.play(action::AimBeam{{Direction::east}});
    scene.wait(6);
    CHECK(scene.is_remedied());
}

TEST_CASE("a blank face by a flame scatters the living, and the noodle seller too",
          "[rules][tales]") {
    const std::string_view tale = "great_kii_slope";
    TaleScene told{tale, "@m......", with("test_guard")};
    Scene untold = TaleScene::untold(tale, "@m......", with("test_guard"));
    for (Scene* each : {static_cast<Scene*>(&told), &untold}) {
        each->wait(2);
        each->play(action::Shutter{});
        each->wait(3);
    }
    CHECK(told.steps_apart('@', 'm') > 2);
    CHECK_FALSE(has_flame(told));
    CHECK(untold.steps_apart('@', 'm') == 1);

    TaleScene scene{tale, yard, at_night()};
    scene.walk("llll");
    scene.play(action::Shutter{});
    REQUIRE(scene.wait_until([&] { return !has_flame(scene); }, 5));
    CHECK(scene.walks());
    scene.play(action::Shutter{});
    scene.wait(4);
    CHECK(scene.is_remedied());
}

TEST_CASE("a fight churns mud that slows a step, and the field wants treading", "[rules][tales]") {
    const std::string_view tale = "great_muddy_field";
    const auto time_to_go_round = [](Scene& scene) {
        land_blow(scene, 'm');
        const Ticks before = scene.world().now;
        scene.walk("unb");
        return scene.world().now - before;
    };
    TaleScene told{tale, pair, with("test_dummy")};
    Scene untold = TaleScene::untold(tale, pair, with("test_dummy"));
    CHECK(time_to_go_round(told) > time_to_go_round(untold));

    TaleScene scene{tale, yard};
    scene.teleport('a');
    const char sword = scene.give("test_sword");
    scene.play(action::Use{{sword}});
    scene.walk("unbyunby");
    CHECK(scene.walks());
    scene.play(action::Use{{sword}});
    scene.walk("unbyunby");
    CHECK(scene.is_remedied());
}

TEST_CASE("the helmsman is safe in water, and the starveling until it bites", "[rules][tales]") {
    Scene wet{pair, with("wild_helmsman")};
    wet.wait(2);
    CHECK(land_blow(wet, 'm') == 0);
    wet.walk("hh..");
    CHECK(land_blow(wet, 'm') > 0);

    Scene thin{pair, with("wild_starveling")};
    apply_effects(thin, 'm', {effect::Harm{Dice::exactly(3)}});
    CHECK(harm_to(thin, 'm') == 0);
    REQUIRE(thin.wait_until([&] { return thin.attacks_on('@') > 0; }, 12));
    apply_effects(thin, 'm', {effect::Harm{Dice::exactly(3)}});
    CHECK(harm_to(thin, 'm') > 0);
}

TEST_CASE("each wild haunter answers a blow in its own way", "[rules][tales]") {
    const auto struck = [](std::string_view haunter) {
        Scene scene{pair, with(haunter)};
        land_blow(scene, 'm');
        return scene;
    };
    CHECK(struck("wild_fox_bride").count<fact::Summoned>() == 1);
    CHECK(suffers(struck("wild_killing_stone").hero(), "poisoned"));
    CHECK(struck("wild_tall_priest").steps_apart('@', 'm') > 1);
    CHECK(struck("wild_roof_beast").steps_apart('@', 'm') > 1);
    CHECK(suffers(struck("wild_serpent_girl").actor('m'), "wild_heated"));
    CHECK(suffers(struck("wild_noodle_seller").hero(), "afraid"));

    Scene wheel{"....@..m", with("wild_burning_wheel")};
    REQUIRE(wheel.wait_until([&] { return suffers(wheel.actor('m'), "wild_wobbling"); }, 12));
    CHECK(harm_to(wheel, '@') > 0);
    CHECK(wheel.actor('m').pos != wheel.at('m'));
}

TEST_CASE("the wild keepsakes that answer a foe", "[rules][tales]") {
    const auto inflicts = [](std::string_view keepsake, std::string_view condition) {
        Scene scene{"@....m", with("test_guard")};
        wear(scene, keepsake);
        return scene.wait_until([&] { return suffers(scene.actor('m'), condition); }, 15);
    };
    CHECK(inflicts("wild_stone_splinter", "poisoned"));
    CHECK(inflicts("wild_priests_rope", "pinned"));
}

TEST_CASE("the wild keepsakes that answer the hero's own act", "[rules][tales]") {
    const auto beset = [](std::string_view keepsake) {
        Scene scene{pair, with("test_guard")};
        wear(scene, keepsake);
        scene.wait(2);
        return scene;
    };
    Scene box = beset("wild_lunch_box");
    box.play(action::Use{{box.give("rice_ball")}}, true);
    CHECK(suffers(box.actor('m'), "wild_famished"));
    Scene mask = beset("wild_egg_mask");
    mask.play(action::Shutter{});
    CHECK(suffers(mask.actor('m'), "afraid"));
    Scene clogs = beset("wild_paddy_clogs");
    clogs.play(action::Leap{{Direction::west}});
    CHECK(suffers(clogs.actor('m'), "wild_wading"));
    Scene arrow = beset("wild_second_arrow");
    arrow.play(action::Throw{arrow.give("stone"), arrow.at('l')}, true);
    CHECK(arrow.terrain('@') == "wild_black_cloud");
    Scene spoke = beset("wild_wheel_spoke");
    spoke.play(action::Shutter{});
    spoke.walk("k");
    CHECK(spoke.terrain('n') == "wild_rut");
    Scene bell = beset("wild_bell_boss");
    bell.edit('@', [](world::Actor& hero) { hero.hp = 60; });
    CHECK(bell.wait_until([&] { return suffers(bell.hero(), "wild_belled"); }, 12));
    CHECK(beset("wild_brides_hood").count<fact::Summoned>() == 1);
    CHECK(beset("wild_bailer").terrain('@') == "shallows");
}

TEST_CASE("what the wild tales lend tells in a fight", "[rules][tales]") {
    const auto fight = [](std::string_view lent, const std::function<bool(const Scene&)>& shows) {
        Scene scene{pair, with("test_defender")};
        scene.edit('m', [](world::Actor& foe) {
            foe.max_hp = 400;
            foe.hp = 150;
        });
        lay_on(scene, 'm', lent);
        for (int turn = 0; turn < 12 && !shows(scene); ++turn) {
            scene.play(action::Strike{{scene.actor('m').pos}}, true);
        }
        return shows(scene);
    };
    const auto ground_is = [](std::string_view key) {
        return [key](const Scene& scene) { return scene.terrain('@') == key; };
    };
    const auto has = [](char glyph, std::string_view key) {
        return [=](const Scene& scene) { return suffers(scene.actor(glyph), key); };
    };
    CHECK(fight("wild_lent_flood", ground_is("shallows")));
    CHECK(fight("wild_lent_breath", ground_is("wild_deadly_air")));
    CHECK(fight("wild_lent_wheel", ground_is("fire")));
    CHECK(fight("wild_lent_cloud", ground_is("wild_black_cloud")));
    CHECK(fight("wild_lent_mud", ground_is("wild_mud")));
    CHECK(fight("wild_lent_silk", has('@', "wild_roped")));
    CHECK(fight("wild_lent_hunger", has('@', "wild_famished")));
    CHECK(fight("wild_lent_face", has('@', "afraid")));
    CHECK(fight("wild_lent_bell", has('m', "wild_belled")));
    CHECK(fight("wild_lent_wedding",
                [](const Scene& scene) { return scene.count<fact::Summoned>() > 0; }));
}

} // namespace
} // namespace andon::test
