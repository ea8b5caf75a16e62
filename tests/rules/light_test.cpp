#include "rules/core/light_field.hpp"
#include "rules/loop/commands.hpp"
#include "rules/loop/engine.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scene.hpp"

namespace andon::test {
namespace {

/// Plays at random with one light field throughout, and checks it after every command.
void check_light_while_playing(world::World world, int commands, int leap) {
    const content::Content& content = *test_content();
    rules::LightField kept{content, world.levels.at(world.here)};
    Rng rng{world.seed};
    for (int count = 0; count < commands && !world.ending; ++count) {
        rules::Engine context{content, world, kept};
        view::Knowledge knowledge;
        knowledge.hero.pos = context.hero()->pos;
        const view::Action jump =
            action::DebugTeleport{{rng.inside(Rect::around(context.hero()->pos, leap))}};
        rules::execute_command(context,
                               {rng.percent(10) ? jump : random_action(knowledge, rng), true});

        rules::LightField fresh{content, context.level()};
        for (const Pos pos :
             Rect::around(context.hero()->pos, 24).clipped(context.level().area())) {
            if (kept.at(pos) != fresh.at(pos)) {
                FAIL("seed " << world.seed << ", command " << count << ": the light at " << pos.x
                             << "," << pos.y << " is " << kept.at(pos).level << ", not "
                             << fresh.at(pos).level);
            }
        }
    }
    CHECK(world.now > turns(commands / 10));
}

} // namespace

TEST_CASE("a cell stays lit while any source reaches it", "[rules][light]") {
    Scene scene{R"(
        #########
        #(..x..(#
        #########)",
                {.dark = true}};
    scene.douse({1, 1});
    CHECK(scene.is_lit('x'));
    scene.douse({7, 1});
    CHECK_FALSE(scene.is_lit('x'));
}

TEST_CASE("lights add up", "[rules][light]") {
    Scene scene{R"(
        #######
        #(.x.(#
        #######)",
                {.dark = true}};
    CHECK(scene.brightness('x') == Brightness::bright);
    scene.douse({1, 1});
    CHECK(scene.brightness('x') == Brightness::dim);
}

TEST_CASE("the hero's light goes down the stairs with them", "[rules][light]") {
    Scene scene{"#@>#", {.dark = true, .below = "#<.x#"}};
    scene.play(action::Shutter{});
    scene.walk("l");
    scene.play(action::Climb{});
    scene.reload();
    CHECK(scene.knowledge().sees(scene.at('x')));
}

TEST_CASE("a source of darkness takes light away", "[rules][light]") {
    const std::string_view drawing = "#(.xv#";
    CHECK(Scene{drawing, {.dark = true}}.is_lit('x'));
    CHECK_FALSE(Scene{drawing, {.legend = creature('v', "test_gloom"), .dark = true}}.is_lit('x'));
}

TEST_CASE("a lamp behind a wall changes nothing on this side", "[rules][light]") {
    Scene scene{R"(
        #######
        #@.#*.#
        #..#..#
        #######)",
                {.dark = true}};
    const Grid<view::CellSight> with_lamp = scene.knowledge().sight;
    scene.douse(scene.at('*'));
    for (const Pos pos : with_lamp.area()) {
        CHECK(with_lamp[pos] == scene.knowledge().sight[pos]);
    }
    CHECK_FALSE(scene.knowledge().sees({3, 1}));
}

TEST_CASE("light comes through a door only while it is open", "[rules][light]") {
    Scene scene{"#*+@#", {.dark = true}};
    CHECK(scene.knowledge().hero.light == Brightness::dark);
    scene.play(action::Operate{{Direction::west}});
    CHECK(scene.knowledge().hero.light == Brightness::dim);
    scene.play(action::Operate{{Direction::west}});
    CHECK(scene.knowledge().hero.light == Brightness::dark);
}

TEST_CASE("the hero sees far lit cells across the dark, and its own neighbours", "[rules][light]") {
    const Scene scene{"#@a.b......c*#", {.dark = true}};
    CHECK(scene.knowledge().sees(scene.at('a')));
    CHECK_FALSE(scene.knowledge().sees(scene.at('b')));
    CHECK(scene.knowledge().sees(scene.at('c')));
}

TEST_CASE("creatures that glow or carry a light are seen by it", "[rules][light]") {
    const auto seen = [](std::string_view key) {
        const Scene scene{"#@......c#", {.legend = creature('c', key), .dark = true}};
        return scene.knowledge().creatures.size() == 1;
    };
    CHECK(seen("test_wisp"));
    CHECK(seen("test_torchbearer"));
    CHECK_FALSE(seen("test_watcher"));
}

TEST_CASE("opening the lantern takes a turn, and shuttering it none", "[rules][light]") {
    Scene scene{"#@..x#", {.dark = true}};
    scene.play(action::Shutter{});
    CHECK(scene.world().now == turns(1));
    CHECK(scene.knowledge().sees(scene.at('x')));
    scene.play(action::Shutter{});
    CHECK(scene.world().now == turns(1));
    CHECK_FALSE(scene.knowledge().sees(scene.at('x')));
}

TEST_CASE("a hero with no lantern can still make a light", "[rules][light]") {
    Scene scene{"#@.#", {.dark = true}};
    scene.play(action::Drop{{scene.letter_of("test_lantern")}});
    scene.play(action::Shutter{});
    CHECK(scene.knowledge().hero.light != Brightness::dark);
}

TEST_CASE("sunlight follows the clock, and is weak under a roof", "[rules][light]") {
    Scene scene{"#@.r#", {.legend = ground('r', "boards")}};
    scene.edit([](rules::RuleContext& context) { context.level().sky = world::Sky::open; });
    std::map<view::Daylight, int> minutes;
    constexpr int stride = 30;
    for (int passed = 0; passed < 24 * 60; passed += stride) {
        const view::Calendar now = scene.knowledge().calendar;
        const bool day = now.daylight == view::Daylight::day;
        const bool night = now.daylight == view::Daylight::night;
        CHECK(scene.knowledge().hero.light == (day     ? Brightness::bright
                                               : night ? Brightness::dark
                                                       : Brightness::dim));
        CHECK(scene.brightness('r') == (day ? Brightness::dim : Brightness::dark));
        CHECK((now.minute_of_day != 0 || night));
        CHECK((now.minute_of_day != 12 * 60 || day));
        minutes[now.daylight] += stride;
        scene.wait(stride);
    }
    const content::Season& season = test_content()->tuning.clock.seasons[scene.world().season];
    CHECK(minutes[view::Daylight::night] == season.night_hours * 60);
    CHECK(minutes.size() == 4);
}

TEST_CASE("light kept up move by move equals light computed afresh", "[rules][light]") {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        check_light_while_playing(crowded_house(seed).world(), 200, 10);
    }
}

TEST_CASE("light stays right while the province's chunks are made", "[rules][light]") {
    check_light_while_playing(
        game::begin_campaign(*test_content(), {"Jiro", "tester", 1, true}).world, 100, 30);
}

} // namespace andon::test
