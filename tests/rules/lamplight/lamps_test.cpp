#include "sim/survey.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

/// The hero has just drawn blood, beside a dark lamp.
Scene bloodshed() {
    Scene scene{
        R"(
        ######
        #.l..#
        #.@d.#
        ######)",
        {.legend = ground('l', "dark_stone_lantern") + sleeper('d', "test_dummy"), .dark = true}};
    scene.edit([](rules::RuleContext& context) {
        context.level().graves.kinds = {keyed<content::CreatureDef>("test_spirit")};
    });
    apply_effects(scene, 'd', {effect::Harm{Dice::exactly(1)}});
    return scene;
}

int oil(const Scene& scene) {
    return scene.knowledge().lantern()->turns_left;
}

TEST_CASE("the dead rise at a dark lamp after fair warning, unless it is lit", "[rules][lamps]") {
    Scene scene = bloodshed();
    scene.reload();
    const view::Marker* warning =
        scene.knowledge().marker_at(scene.at('l'), view::MarkerKind::stirring);
    REQUIRE(warning != nullptr);
    CHECK(warning->turns == 3);
    const bool lit = GENERATE(false, true);
    scene.play(lit ? view::Action{action::Operate{{Direction::north}}} : action::Wait{});
    scene.wait(3);
    CHECK(scene.count<fact::Rose>() == (lit ? 0 : 1));
}

TEST_CASE("a cry after the hero stirs a dark lamp, unless it is a spirit's", "[rules][lamps]") {
    const std::string foe = GENERATE("test_watcher", "test_spirit");
    Scene scene{"#l@=f#", {.legend = ground('l', "dark_andon") + creature('f', foe), .dark = true}};
    scene.edit([](rules::RuleContext& context) {
        context.level().graves.kinds = {keyed<content::CreatureDef>("test_spirit")};
    });
    scene.play(action::Widen{});
    scene.wait(2);
    REQUIRE(scene.awareness('f') == Awareness::hunting);
    CHECK(scene.count<fact::LampStirred>() == (foe == "test_watcher" ? 1 : 0));
}

TEST_CASE("a lamp gives up its dead only once", "[rules][lamps]") {
    Scene scene = bloodshed();
    scene.wait(30);
    apply_effects(scene, 'd', {effect::Harm{Dice::exactly(1)}});
    scene.wait(5);
    CHECK(scene.count<fact::Rose>() == 1);
}

TEST_CASE("a lamp costs oil to light, and gives some back only once", "[rules][lamps]") {
    Scene scene{"#@l#", {.legend = ground('l', "dark_andon")}};
    scene.edit('@', [](world::Actor& hero) { hero.pack.front().fuel = turns(100); });
    for (const int left : {85, 125, 110, 110}) {
        scene.play(action::Operate{{Direction::east}});
        CHECK(oil(scene) == left);
    }
}

TEST_CASE("rest is quick by a lit hallowed lamp, and for a sohei by any", "[rules][lamps]") {
    const auto mended = [](std::string_view lamp, const std::string& role) {
        Scene scene{"#@l#", {.legend = ground('l', lamp), .role = role}};
        scene.edit('@', [](world::Actor& hero) { hero.hp = 1; });
        scene.wait(10);
        return (scene.hero().hp - 1) * 100 / scene.hero().max_hp;
    };
    CHECK(mended("stone_lantern", "samurai") > 40);
    CHECK(mended("dark_stone_lantern", "samurai") < 10);
    CHECK(mended("andon", "samurai") < 10);
    CHECK(mended("andon", "sohei") > 40);
}

TEST_CASE("the living walk between lit lamps, and a lamplighter goes to dark ones",
          "[rules][lamps]") {
    const std::string legend =
        ground('a', "andon") + ground('b', "andon") + ground('c', "dark_andon");
    const std::string_view drawing = R"(
        ###################
        #a.......b.......c#
        #....m............#
        ###################
        #@#################)";
    Scene watch{drawing, {.legend = legend + creature('m', "beam_watchman"), .dark = true}};
    for (const char lamp : {'a', 'b'}) {
        CHECK(watch.wait_until(
            [&] { return steps_between(watch.actor('m').pos, watch.at(lamp)) == 1; }, 40));
    }
    Scene round{drawing, {.legend = legend + creature('m', "lamplighter"), .dark = true}};
    CHECK(round.wait_until([&] { return round.terrain('c') == "andon"; }, 30));
}

TEST_CASE("something comes for a hero who lingers", "[rules][lamps]") {
    Campaign run;
    run.visit_emptied("crypt", 1);
    const int limit = (*test_content())[keyed<content::PlaceDef>("crypt")].lingering.value().turns;
    run.wait(limit - 10);
    CHECK(run.count<fact::AvengerCame>() == 0);
    CHECK(run.wait_until([&] { return run.count<fact::AvengerCame>() == 1; }, 200));
}

TEST_CASE("nearly every level has a lit way across and a dark one", "[rules][lamps]") {
    const sim::Survey found = sim::survey(*test_content(), {1, 3});
    CHECK(found.with_both_ways * 100 >= found.dungeon_levels * 90);
}

} // namespace
} // namespace andon::test
