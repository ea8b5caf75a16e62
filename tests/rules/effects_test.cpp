#include "support/catch.hpp"
#include "support/effects.hpp"
#include "view/weathering.hpp"

#include <set>

namespace andon::test {
namespace {

using content::CreatureDef;
using content::Element;
using content::ItemDef;

Dice exactly(int value) {
    return Dice::exactly(value);
}

TEST_CASE("medicine heals to full health, and magic to half as much again", "[rules]") {
    Scene scene{"@."};
    apply_effects(scene, '@', {effect::Heal{exactly(400)}});
    CHECK(scene.hero().hp == 500);
    apply_effects(scene, '@', {effect::Heal{exactly(400), true}});
    scene.wait(5);
    scene.reload();
    CHECK(scene.hero().hp == 750);
}

TEST_CASE("harm is scaled by resistance to its element", "[rules]") {
    Scene scene{"@.s", {creature('s', "test_salamander")}};
    apply_effects(scene, 's',
                  {effect::Harm{exactly(4), Element::fire}, affliction("test_fevered", 3)});
    CHECK(scene.actor('s').hp == 20);
    CHECK(scene.actor('s').conditions.empty());
    apply_effects(scene, 's', {effect::Harm{exactly(4), Element::cold}});
    CHECK(scene.actor('s').hp == 12);
}

TEST_CASE("a spirit in the dark shrugs off half of any harm but the holy", "[rules]") {
    Scene scene{"@...G", {creature('G', "test_spirit"), true}};
    apply_effects(scene, 'G',
                  {effect::Harm{exactly(10)}, effect::Harm{exactly(100), Element::holy, true}});
    CHECK(scene.actor('G').hp ==
          9000 - 100 - 10 * test_content()->tuning.combat.spirit_dark_wounds / 100);
}

TEST_CASE("draining harm heals whoever caused it", "[rules]") {
    Scene scene{"@.w", {creature('w', "test_watcher")}};
    scene.edit('@', [](world::Actor& hero) { hero.hp = 10; });
    apply_effects(scene, 'w', {effect::Harm{exactly(6), Element::plain, false, true}});
    CHECK(scene.hero().hp == 16);
}

TEST_CASE("an art's blow scales the weapon's", "[rules]") {
    Scene scene{"@w", {creature('w', "test_watcher")}};
    apply_effects(scene, 'w', {effect::Strike{300, 100}});
    CHECK(scene.actor('w').hp == 14);
}

TEST_CASE("a cure ends a condition before its last effect", "[rules]") {
    Scene scene{"@.w", {creature('w', "test_elder")}};
    const bool cured = GENERATE(false, true);
    apply_effects(scene, '@', {affliction("test_fevered", 3)});
    scene.wait(1);
    if (cured) {
        apply_effects(scene, '@', {effect::Cure{keyed<content::ConditionDef>("test_fevered")}});
    }
    scene.wait(4);
    CHECK(scene.knowledge().statistics.damage_taken == (cured ? 1 : 13));
}

TEST_CASE("oil is added to a lantern and drained from it", "[rules]") {
    Scene scene{"@."};
    apply_effects(scene, '@', {effect::DrainOil{250}, effect::Refuel{50}});
    CHECK(scene.knowledge().lantern()->turns_left == 400);
}

TEST_CASE("revealing maps what lies behind a wall", "[rules]") {
    Scene scene{"@#.x"};
    REQUIRE(scene.knowledge().terrain(scene.at('x')) == nullptr);
    apply_effects(scene, '@', {effect::Reveal{5}});
    CHECK(scene.knowledge().terrain(scene.at('x')) != nullptr);
}

TEST_CASE("vanishing goes to the dark", "[rules]") {
    Scene scene{"*@......x", {"", true}};
    apply_effects(scene, '@', {effect::Vanish{7}});
    CHECK(scene.hero().pos == scene.at('x'));
}

TEST_CASE("a push stops at a wall, and a pull at the puller", "[rules]") {
    Scene scene{"@a.w.x#", {creature('w', "test_watcher")}};
    apply_effects(scene, 'w', {effect::Push{5}});
    CHECK(scene.actor('w').pos == scene.at('x'));
    apply_effects(scene, 'w', {effect::Push{-9}});
    CHECK(scene.actor('w').pos == scene.at('a'));
}

TEST_CASE("a dash stops short of whoever stands at its end, and a swap changes places", "[rules]") {
    Scene scene{"@.^xw", {creature('w', "test_watcher")}};
    apply_effects(scene, 'w', {effect::Dash{}});
    CHECK(scene.hero().pos == scene.at('x'));
    apply_effects(scene, 'w', {effect::Swap{}});
    CHECK(scene.actor('w').pos == scene.at('x'));
}

TEST_CASE("lulling puts the calm to sleep, and only makes a hunter forget", "[rules]") {
    Scene scene{"@.......w", {creature('w', "test_watcher")}};
    apply_effects(scene, 'w', {effect::Lull{}});
    CHECK(scene.awareness('w') == Awareness::asleep);
    apply_effects(scene, 'w', {effect::Provoke{}});
    CHECK(scene.awareness('w') == Awareness::hunting);
    apply_effects(scene, 'w', {effect::Lull{}});
    CHECK(scene.awareness('w') == Awareness::calm);
}

TEST_CASE("a noise wakes a sleeper", "[rules]") {
    Scene scene{"@..x.w", {sleeper('w', "test_watcher")}};
    apply_effects(scene, 'x', {effect::Noise{9}});
    CHECK(scene.awareness('w') == Awareness::suspicious);
}

TEST_CASE("lamps are doused and kindled within a radius", "[rules]") {
    Scene scene{"@....x*", {"", true}};
    apply_effects(scene, 'x', {effect::Douse{{1}}});
    CHECK_FALSE(scene.is_lit('x'));
    apply_effects(scene, 'x', {effect::Kindle{{1}}});
    CHECK(scene.is_lit('x'));
}

TEST_CASE("exposing ends a pose and a false shape, and unearths a hoard", "[rules]") {
    Scene scene{
        "@....mxfh",
        {creature('m', "test_mimic") + creature('f', "test_fox") + thing('h', "test_hoard")}};
    REQUIRE(scene.knowledge().creatures.size() == 1);
    apply_effects(scene, 'x', {effect::Expose{{2}}});
    CHECK(scene.knowledge().creatures.size() == 2);
    CHECK(scene.knowledge().creatures.back().looks_like == keyed<CreatureDef>("test_fox"));
    CHECK(scene.lying(scene.at('h'), "test_hoard") == 1);
}

TEST_CASE("a blast is stopped by a wall, and shatters a boulder", "[rules]") {
    Scene scene{R"(
        ##########
        @...a0xb#c
        ##########)",
                {creature('b', "test_watcher") + creature('c', "test_watcher")}};
    apply_effects(scene, 'x', {effect::Blast{exactly(5), 3, Element::plain, true}});
    CHECK(scene.actor('b').hp == 15);
    CHECK(scene.actor('c').hp == 20);
    CHECK(scene.terrain('0') != "boulder");
}

TEST_CASE("a conjured light shines until it expires", "[rules]") {
    Scene scene{"@.....x", {"", true}};
    apply_effects(scene, 'x', {effect::Conjure{keyed<ItemDef>("test_torch")}});
    CHECK(scene.is_lit('x'));
    scene.wait(20);
    CHECK_FALSE(scene.is_lit('x'));
}

TEST_CASE("a summoned spirit fights for its master, and goes when its vessel does", "[rules]") {
    Scene scene{"@x.w", {creature('w', "test_dummy")}};
    apply_effects(scene, 'x',
                  {effect::Summon{keyed<CreatureDef>("test_imp"), keyed<ItemDef>("test_doll")}});
    scene.wait(8);
    CHECK(scene.actor('w').hp < 9000);
    CHECK(scene.hero().hp == 500);
    CHECK(scene.level().actors.all().size() == 3);
    SECTION("by age") {
        scene.wait(4);
    }
    SECTION("by being broken") {
        scene.walk("l");
        scene.play(action::PickUp{});
    }
    CHECK(scene.level().actors.all().size() == 2);
}

TEST_CASE("only a weakened spirit can be bound, and it follows its master downstairs", "[rules]") {
    Scene scene{"i@>", {creature('i', "test_imp"), false, "tester", 1, "..<.."}};
    apply_effects(scene, 'i', {effect::Bind{50}});
    CHECK_FALSE(scene.knowledge().creatures.front().servant);
    apply_effects(scene, 'i', {effect::Harm{exactly(12)}, effect::Bind{50}});
    scene.walk("l");
    scene.play(action::Climb{});
    REQUIRE(scene.knowledge().creatures.size() == 1);
    CHECK(scene.knowledge().creatures.front().servant);
}

TEST_CASE("the hero sees what a paper spirit sees", "[rules]") {
    Scene scene{"@.#..x..w", {creature('w', "test_watcher")}};
    apply_effects(scene, 'x',
                  {effect::Summon{keyed<CreatureDef>("test_eye"), keyed<ItemDef>("test_doll")}});
    CHECK(scene.knowledge().creature_at(scene.at('w')) != nullptr);
    scene.wait(12);
    CHECK(scene.knowledge().creatures.empty());
}

TEST_CASE("a hint is true, and is shown in weathered letters", "[rules]") {
    Scene scene{"@."};
    scene.edit([](rules::RuleContext& context) {
        std::erase_if(context.world().appearances, [](const auto& entry) {
            return entry.first != keyed<ItemDef>("test_syrup");
        });
    });
    const auto appearance = scene.world().appearances.at(keyed<ItemDef>("test_syrup"));
    const std::string truth = "The " + (*test_content())[appearance].look.name + " is a syrup.";
    const auto is_truth = [&](const std::string& hint) {
        return view::weathered(hint, true) == truth;
    };
    for (int tries = 0;
         tries < 200 && std::ranges::none_of(scene.game().notebook().hints, is_truth); ++tries) {
        apply_effects(scene, '@', {effect::Hint{}});
    }
    CHECK(std::ranges::count_if(scene.game().notebook().hints, is_truth) == 1);
}

TEST_CASE("weathering keeps the ends of long words, and the first letter of short ones",
          "[rules]") {
    int swapped = 0;
    std::set<std::string> three_letters;
    for (int variant = 0; variant < 400; ++variant) {
        const std::string shown =
            view::weathered("`of the dark lantern`, plain " + std::to_string(variant));
        swapped += shown.starts_with("fo") ? 1 : 0;
        three_letters.insert(shown.substr(3, 3));
        REQUIRE(shown[7] == 'd');
        REQUIRE(std::string{shown[12], shown[18]} == "ln");
        REQUIRE(std::ranges::is_permutation(shown.substr(12, 7), std::string{"lantern"}));
        REQUIRE(shown.substr(19, 7) == ", plain");
    }
    CHECK((swapped > 160 && swapped < 240));
    CHECK(three_letters.size() == 6);
}

} // namespace
} // namespace andon::test
