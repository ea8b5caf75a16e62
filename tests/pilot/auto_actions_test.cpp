// Automatic actions are run as the map screen runs them, with the watcher that interrupts them.
#include "support/catch.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {

namespace {

void travel(UiHarness& harness, char mark) {
    harness.scene.play(action::DebugReveal{});
    harness.screen.run_auto_action(pilot::travel_to(harness.scene.at(mark)));
    harness.press("");
}

constexpr std::string_view long_passage = R"(
    ################################
    #@............................x#
    ################################)";

} // namespace

TEST_CASE("travel opens doors and goes round walls", "[pilot]") {
    UiHarness harness{R"(
        #########
        #@#...#x#
        #.+.#...#
        #########)"};
    travel(harness, 'x');
    CHECK(harness.hero() == harness.scene.at('x'));
}

TEST_CASE("travel goes round a bystander that cannot move, or stops at it", "[pilot]") {
    UiHarness round{R"(
        #######
        #@.t.x#
        #.###.#
        #.###.#
        #.###.#
        #.###.#
        #.....#
        #######)",
                    {creature('t', "screen_sapling")}};
    travel(round, 'x');
    CHECK(round.hero() == round.scene.at('x'));

    UiHarness barred{"#######\n#@.t.x#\n#######", {creature('t', "screen_sapling")}};
    travel(barred, 'x');
    CHECK(barred.turn() == 1);
    CHECK_THAT(barred.words(), says("The sapling is in the way."));
}

TEST_CASE("travel stops at the first sight of a foe, and names it", "[pilot]") {
    UiHarness harness{R"(
        ################################
        #@.......................x....w#
        ################################)",
                      {creature('w', "test_watcher", Direction::east)}};
    travel(harness, 'x');
    CHECK(steps_between(harness.hero(), harness.scene.at('w')) == view::sight_radius);
    CHECK_THAT(harness.words(), says("You see a watcher."));
}

TEST_CASE("travel stops for a foe seen through a lattice", "[pilot]") {
    UiHarness harness{R"(
        ########################
        #@....................x#
        ###########=############
        ##########...###########
        ##########.w.###########
        ########################)",
                      {creature('w', "test_watcher", Direction::south)}};
    travel(harness, 'x');
    CHECK(harness.hero().x <= harness.scene.at('w').x);
    CHECK_THAT(harness.words(), says("You see a watcher."));
}

TEST_CASE("an automatic action stops at the first wound", "[pilot]") {
    UiHarness harness{R"(
        ##############
        #@^.........x#
        ##############)",
                      {ground('^', "stakes"), true}};
    harness.screen.run_auto_action(pilot::run(Direction::east));
    harness.press("");
    CHECK(harness.scene.hero().hp < harness.scene.hero().max_hp);
    CHECK(harness.hero() == harness.scene.at('^'));
    CHECK_THAT(harness.words(), says("You are hurt, and stop."));
}

TEST_CASE("an automatic action does not go on once the hero has been noticed", "[pilot]") {
    UiHarness harness{R"(
        ##############
        #x....@....w.#
        ##############)",
                      {creature('w', "test_watcher")}};
    REQUIRE(harness.scene.wait_until([&] { return harness.scene.awareness('w') > Awareness::calm; },
                                     5));
    const int turn = harness.turn();
    travel(harness, 'x');
    CHECK(harness.turn() == turn);
    CHECK_THAT(harness.words(), says("Not while the watcher is"));
}

TEST_CASE("travel stops short of a known watcher's view", "[pilot]") {
    UiHarness harness{R"(
        ###############
        #@.......x..w.#
        ###############)",
                      {creature('w', "test_watcher")}};
    travel(harness, 'x');
    CHECK(harness.hero() != harness.scene.at('@'));
    CHECK(harness.scene.awareness('w') == Awareness::calm);
    CHECK_THAT(harness.words(), says("Another step, and you would be seen. Step east"));
}

TEST_CASE("any key stops an automatic action, and is not taken as a command", "[pilot]") {
    UiHarness harness{long_passage};
    int looks = 0;
    harness.terminal.when_busy = [&] {
        return ++looks == 3 ? render::Input{U'h'} : render::Timeout{};
    };
    travel(harness, 'x');
    CHECK(harness.turn() == 3);
    CHECK_THAT(harness.words(), says("You stop."));
    harness.press("`");
    CHECK(harness.hero() == harness.scene.at('x'));
}

TEST_CASE("exploring in the dark leaves the lantern shut", "[pilot]") {
    UiHarness harness{long_passage, {.dark = true}};
    harness.press("o");
    CHECK(harness.hero() == harness.scene.at('x'));
    CHECK_FALSE(harness.scene.knowledge().lantern()->lit);
    CHECK_THAT(harness.words(), says("nothing more to explore"));
}

TEST_CASE("exploring fetches what the pick-up options ask for", "[pilot]") {
    const bool supplies = GENERATE(true, false);
    UiHarness harness{R"(
        ########
        #@.o.k.#
        ########)",
                      {thing('o', "oil") + thing('k', "katana")}};
    harness.set("pick_up_supplies", supplies ? "true" : "false");
    harness.set("pick_up_gear", supplies ? "false" : "true");
    harness.press("o");
    CHECK(harness.scene.carried('@', "oil") == (supplies ? 1 : 0));
    CHECK(harness.scene.carried('@', "katana") == (supplies ? 0 : 1));
}

TEST_CASE("exploring leaves alone what the hero dropped", "[pilot]") {
    UiHarness harness{long_passage};
    harness.scene.play(action::Drop{{harness.scene.give("oil")}});
    harness.press("o");
    CHECK(harness.scene.carried('@', "oil") == 0);
}

TEST_CASE("exploring takes nothing from a house in the open country", "[pilot]") {
    world::World world =
        stage("######\n#@.o.#\n######", {R"(o = { item = "oil", terrain = "boards" })"});
    world.levels.at(world.here).sky = world::Sky::open;
    UiHarness harness{world};
    harness.press("o l l o");
    CHECK(harness.scene.lying({3, 1}, "oil") == 1);
}

TEST_CASE("exploring stops at a find that it will not fetch", "[pilot]") {
    UiHarness harness{R"(
        ################################
        #@...................k.........#
        ################################)",
                      {thing('k', "katana")}};
    harness.press("o");
    CHECK(harness.hero().x < harness.scene.at('k').x);
    CHECK_THAT(harness.words(), says("You spot a katana."));
}

TEST_CASE("a route does not depend on what the hero has not seen", "[pilot]") {
    const auto first_steps = [](std::string_view drawing) {
        const Scene scene{drawing, {sleeper('w', "test_watcher"), true}};
        return pilot::route_to(scene.knowledge(), scene.at('x')).value();
    };
    CHECK(first_steps(R"(
        #########
        #@.....x#
        #.......#
        #########)") == first_steps(R"(
        #########
        #@..#.wx#
        #.......#
        #########)"));
}

TEST_CASE("a run ends at a side passage", "[pilot]") {
    UiHarness harness{R"(
        ############
        #@....x....#
        ######.#####
        ############)"};
    harness.press("L");
    CHECK(harness.hero() == harness.scene.at('x'));
}

TEST_CASE("a thing seen on another level can be searched for and gone to", "[pilot]") {
    UiHarness harness{
        R"(
        #########
        #k.@.>.o#
        #########)",
        {.legend = thing('k', "katana") + thing('o', "oil"), .below = "#####\n#<..#\n#####"}};
    const view::LevelKey above = harness.scene.knowledge().level;
    harness.press(". > > l");
    REQUIRE(harness.scene.knowledge().level != above);
    harness.press("/ k a t a Enter");
    CHECK(harness.scene.knowledge().level == above);
    CHECK(harness.hero() == harness.scene.at('k'));
}

TEST_CASE("rest goes on until the hero is healed", "[pilot]") {
    UiHarness harness{long_passage};
    harness.scene.edit('@', [](world::Actor& hero) { hero.hp -= 30; });
    harness.press("r");
    CHECK(harness.scene.hero().hp == harness.scene.hero().max_hp);
    CHECK_THAT(harness.words(), says("You are rested."));
}

TEST_CASE("waiting for dusk ends as it falls", "[pilot]") {
    UiHarness harness{new_campaign()};
    const view::Calendar& (*now)(const UiHarness&) =
        [](const UiHarness& at) -> const view::Calendar& { return at.scene.knowledge().calendar; };
    REQUIRE(now(harness).daylight == view::Daylight::day);
    harness.press("R a");
    // News of the lanterns is reason enough to stop.
    for (int tries = 0; tries < 5 && now(harness).daylight == view::Daylight::day; ++tries) {
        harness.press("`");
    }
    CHECK(now(harness).daylight == view::Daylight::dusk);
}

TEST_CASE("the attack key closes in, strikes, and declines at low health", "[pilot]") {
    UiHarness harness{R"(
        ######
        #@..d#
        ######)",
                      {creature('d', "test_dummy")}};
    harness.press("Tab Tab");
    CHECK(harness.scene.steps_apart('@', 'd') == 1);
    harness.scene.edit('@', [](world::Actor& hero) { hero.hp = hero.max_hp / 5; });
    const int turn = harness.turn();
    harness.press("Tab");
    CHECK(harness.turn() == turn);
    CHECK_THAT(harness.words(), says("too badly hurt"));
    harness.set("fight_limit", "10");
    harness.press("Tab");
    CHECK(harness.turn() == turn + 1);
}

} // namespace andon::test
