#include "base/search.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

using view::MarkerKind;

/// A dark room with walls, paper, lamps and a mirror anywhere, and a guard facing any way.
Scene random_room(Rng& rng) {
    constexpr Rect area{0, 0, 13, 9};
    constexpr std::string_view ground_glyphs = "##ppp*m.........................................";
    Grid<char> cells{area, '#'};
    for (const Pos pos : area.grown(-1)) {
        cells[pos] = rng.pick(ground_glyphs);
    }
    const Pos hero = rng.inside(area.grown(-1));
    Pos guard = hero;
    while (steps_between(hero, guard) < 2) {
        guard = rng.inside(area.grown(-1));
    }
    cells[hero] = '@';
    cells[guard] = 'g';
    std::string drawing;
    for (const Pos pos : area) {
        drawing += cells[pos];
        drawing += pos.x == area.right() ? "\n" : "";
    }
    return Scene{drawing,
                 {.legend = creature('g', "test_watcher", rng.pick(all_directions)) +
                            ground('p', "paper_screen") + ground('m', "rising_mirror"),
                  .dark = true}};
}

TEST_CASE("the watched overlay agrees with who then notices the hero", "[rules][planning]") {
    Rng rng{16};
    std::map<bool, int> steps;
    for (int room = 0; room < 400; ++room) {
        Scene start = random_room(rng);
        const int light = rng.below(3);
        start.edit([&](rules::RuleContext& context) {
            world::Item& lantern = context.hero()->pack.front();
            lantern.beam = light == 2;
            rules::set_fuel(context, context.hero()->id, lantern, turns(100), light > 0);
            rules::reveal_terrain(context, context.level().area(), true);
            rules::look_around(context);
        });
        if (start.knowledge().creatures.empty()) {
            continue;
        }
        const std::vector<Pos> watched = start.game().watched_cells();
        for (const Direction way : all_directions) {
            const Pos to = start.hero().pos + way;
            Scene scene{start.world()};
            if (!(*test_content())[scene.level().terrain_at(to)].is_walkable() ||
                scene.refusal(action::Step{{way}})) {
                continue;
            }
            const bool noticed =
                scene.level().actors.find(start.id('g'))->mind.awareness != Awareness::calm;
            CAPTURE(room, light, way);
            CHECK(contains(watched, to) == noticed);
            ++steps[noticed];
        }
    }
    CHECK(std::min(steps[true], steps[false]) > 100);
}

TEST_CASE("what a guard would see once alert is more than he sees now", "[rules][planning]") {
    Scene scene{"#@....x..g*#", {.legend = creature('g', "test_watcher"), .dark = true}};
    scene.play(action::DebugReveal{});
    CHECK_FALSE(contains(scene.game().watched_cells(), scene.at('x')));
    CHECK(contains(scene.game().watched_once_alert(scene.at('g')), scene.at('x')));
}

TEST_CASE("a peek shows the room and not the hero, and a mark stays where the foe was",
          "[rules][planning]") {
    Scene scene{"#@+.g#", {.legend = creature('g', "test_watcher")}};
    CHECK(scene.refusal(action::Peek{{Direction::west}}) == Code::no_door);
    scene.play(action::Peek{{Direction::east}});
    CHECK(scene.knowledge().creatures.size() == 1);
    scene.wait();
    scene.reload();
    CHECK(scene.knowledge().creatures.empty());
    CHECK(scene.awareness('g') == Awareness::calm);
    CHECK(scene.knowledge().marker_at(scene.at('g'), MarkerKind::last_seen) != nullptr);
}

TEST_CASE("a patrol that has been watched walks the steps that are shown", "[rules][planning]") {
    Scene scene{R"(
        ##################
        #a..g...........b#
        #================#
        #................#
        #................#
        #................#
        #................#
        #................#
        #.......@........#
        ##################)",
                {.legend = "g = { monster = 'house_guard', asleep = false, round = 'ba' }\n",
                 .dark = true}};
    CHECK(scene.knowledge().markers.empty());
    const auto is_step = [](const view::Marker& each) {
        return each.kind == MarkerKind::patrol_step;
    };
    REQUIRE(scene.wait_until(
        [&] { return std::ranges::count_if(scene.knowledge().markers, is_step) == 4; }, 20));
    std::vector<view::Marker> steps = scene.knowledge().markers;
    std::ranges::sort(steps, {}, &view::Marker::turns);
    for (const view::Marker& step : steps) {
        scene.wait();
        CHECK(scene.actor('g').pos == step.pos);
    }
}

TEST_CASE("opening a door on a guard leaves a move in which to close it", "[rules][planning]") {
    Scene scene{"#@+.g#", {.legend = creature('g', "test_watcher")}};
    scene.walk("l");
    CHECK(scene.awareness('g') == Awareness::suspicious);
    scene.play(action::Operate{{Direction::east}});
    CHECK(scene.level().record.times_seen == 0);
}

TEST_CASE("a voice thrown beside a guard lures him, and raises no alarm", "[rules][planning]") {
    Scene scene{"#@..g.x#", {creature('g', "test_guard"), true, "ninja"}};
    scene.play(action::Cast{keyed<content::SpellDef>("thrown_voice"), scene.at('x')});
    scene.wait(2);
    CHECK(scene.actor('g').pos.x > scene.at('g').x);
    CHECK(scene.level().record.times_seen == 0);
}

TEST_CASE("a chore draws a guard off, and keeps him busy", "[rules][planning]") {
    Scene scene{R"(
        ###########
        #@c......g#
        ###########
        #x#########)",
                {.legend = ground('c', "bird_cage") + creature('g', "door_guard", Direction::east),
                 .dark = true}};
    scene.play(action::Operate{{Direction::east}});
    scene.teleport('x');
    const auto is_at_the_cage = [&] {
        return steps_between(scene.actor('g').pos, scene.at('c')) == 1;
    };
    REQUIRE(scene.wait_until([&] { return scene.terrain('c') == "bird_cage"; }, 40));
    scene.wait(8);
    CHECK(is_at_the_cage());
}

} // namespace
} // namespace andon::test
