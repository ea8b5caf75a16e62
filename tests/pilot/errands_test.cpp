// Errands are carried out as the map screen does it, under the watch that stops them.
#include "support/catch.hpp"
#include "support/seat.hpp"

namespace andon::test {

namespace {

void travel(Seat& seat, char mark) {
    seat.scene.play(action::DebugReveal{});
    seat.screen.carry_out(pilot::travel_to(seat.scene.at(mark)));
    seat.press("");
}

constexpr std::string_view long_passage = R"(
    ################################
    #@............................x#
    ################################)";

} // namespace

TEST_CASE("travel opens doors and goes round walls", "[pilot]") {
    Seat seat{R"(
        #########
        #@#...#x#
        #.+.#...#
        #########)"};
    travel(seat, 'x');
    CHECK(seat.hero() == seat.scene.at('x'));
}

TEST_CASE("travel goes round a bystander that cannot move, or stops at it", "[pilot]") {
    Seat round{R"(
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

    Seat barred{"#######\n#@.t.x#\n#######", {creature('t', "screen_sapling")}};
    travel(barred, 'x');
    CHECK(barred.turn() == 1);
    CHECK_THAT(barred.words(), says("Someone is in the way."));
}

TEST_CASE("travel stops at the first sight of a foe, and names it", "[pilot]") {
    Seat seat{R"(
        ################################
        #@.......................x....w#
        ################################)",
              {creature('w', "test_watcher", Direction::east)}};
    travel(seat, 'x');
    CHECK(steps_between(seat.hero(), seat.scene.at('w')) == view::sight_radius);
    CHECK_THAT(seat.words(), says("You see a watcher."));
}

TEST_CASE("travel stops for a foe seen through a lattice", "[pilot]") {
    Seat seat{R"(
        ########################
        #@....................x#
        ###########=############
        ##########...###########
        ##########.w.###########
        ########################)",
              {creature('w', "test_watcher", Direction::south)}};
    travel(seat, 'x');
    CHECK(seat.hero().x <= seat.scene.at('w').x);
    CHECK_THAT(seat.words(), says("You see a watcher."));
}

TEST_CASE("an errand stops at the first wound", "[pilot]") {
    Seat seat{R"(
        ##############
        #@^.........x#
        ##############)",
              {ground('^', "stakes"), true}};
    seat.screen.carry_out(pilot::run(Direction::east));
    seat.press("");
    CHECK(seat.scene.hero().hp < seat.scene.hero().max_hp);
    CHECK(seat.hero() == seat.scene.at('^'));
    CHECK_THAT(seat.words(), says("You are hurt, and stop."));
}

TEST_CASE("an errand does not go on once the hero has been noticed", "[pilot]") {
    Seat seat{R"(
        ##############
        #x....@....w.#
        ##############)",
              {creature('w', "test_watcher")}};
    REQUIRE(seat.scene.wait_until([&] { return seat.scene.awareness('w') > Awareness::calm; }, 5));
    const int turn = seat.turn();
    travel(seat, 'x');
    CHECK(seat.turn() == turn);
    CHECK_THAT(seat.words(), says("Not while the watcher is"));
}

TEST_CASE("travel stops short of a known watcher's view", "[pilot]") {
    Seat seat{R"(
        ###############
        #@.......x..w.#
        ###############)",
              {creature('w', "test_watcher")}};
    travel(seat, 'x');
    CHECK(seat.hero() != seat.scene.at('@'));
    CHECK(seat.scene.awareness('w') == Awareness::calm);
    CHECK_THAT(seat.words(), says("Another step, and you would be seen."));
}

TEST_CASE("any key stops an errand, and is not taken as a command", "[pilot]") {
    Seat seat{long_passage};
    int looks = 0;
    seat.terminal.when_busy = [&] {
        return ++looks == 3 ? render::Input{U'h'} : render::Timeout{};
    };
    travel(seat, 'x');
    CHECK(seat.turn() == 3);
    CHECK_THAT(seat.words(), says("You stop."));
    seat.press("`");
    CHECK(seat.hero() == seat.scene.at('x'));
}

TEST_CASE("exploring in the dark leaves the lantern shut", "[pilot]") {
    Seat seat{long_passage, {.dark = true}};
    seat.press("o");
    CHECK(seat.hero() == seat.scene.at('x'));
    CHECK_FALSE(seat.scene.knowledge().lantern()->lit);
    CHECK_THAT(seat.words(), says("nothing more to explore"));
}

TEST_CASE("exploring fetches what the pick-up options ask for", "[pilot]") {
    const bool supplies = GENERATE(true, false);
    Seat seat{R"(
        ########
        #@.o.k.#
        ########)",
              {thing('o', "oil") + thing('k', "katana")}};
    seat.set("pick_up_supplies", supplies ? "true" : "false");
    seat.set("pick_up_gear", supplies ? "false" : "true");
    seat.press("o");
    CHECK(seat.scene.carried('@', "oil") == (supplies ? 1 : 0));
    CHECK(seat.scene.carried('@', "katana") == (supplies ? 0 : 1));
}

TEST_CASE("exploring leaves alone what the hero dropped", "[pilot]") {
    Seat seat{long_passage};
    seat.scene.play(action::Drop{{seat.scene.give("oil")}});
    seat.press("o");
    CHECK(seat.scene.carried('@', "oil") == 0);
}

TEST_CASE("exploring takes nothing from a house in the open country", "[pilot]") {
    world::World world =
        stage("######\n#@.o.#\n######", {R"(o = { item = "oil", terrain = "boards" })"});
    world.levels.at(world.here).sky = world::Sky::open;
    Seat seat{world};
    seat.press("o l l o");
    CHECK(seat.scene.lying({3, 1}, "oil") == 1);
}

TEST_CASE("exploring stops at a find that it will not fetch", "[pilot]") {
    Seat seat{R"(
        ################################
        #@...................k.........#
        ################################)",
              {thing('k', "katana")}};
    seat.press("o");
    CHECK(seat.hero().x < seat.scene.at('k').x);
    CHECK_THAT(seat.words(), says("You spot a katana."));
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
    Seat seat{R"(
        ############
        #@....x....#
        ######.#####
        ############)"};
    seat.press("L");
    CHECK(seat.hero() == seat.scene.at('x'));
}

TEST_CASE("a thing seen on another level can be searched for and gone to", "[pilot]") {
    Seat seat{R"(
        #########
        #k.@.>.o#
        #########)",
              {.legend = thing('k', "katana") + thing('o', "oil"), .below = "#####\n#<..#\n#####"}};
    const view::LevelKey above = seat.scene.knowledge().level;
    seat.press(". > > l");
    REQUIRE(seat.scene.knowledge().level != above);
    seat.press("/ k a t a Enter");
    CHECK(seat.scene.knowledge().level == above);
    CHECK(seat.hero() == seat.scene.at('k'));
}

TEST_CASE("rest goes on until the hero is healed", "[pilot]") {
    Seat seat{long_passage};
    seat.scene.edit('@', [](world::Actor& hero) { hero.hp -= 30; });
    seat.press("r");
    CHECK(seat.scene.hero().hp == seat.scene.hero().max_hp);
    CHECK_THAT(seat.words(), says("You are rested."));
}

TEST_CASE("waiting for dusk ends as it falls", "[pilot]") {
    Seat seat{new_campaign()};
    const view::Calendar& (*now)(const Seat&) = [](const Seat& at) -> const view::Calendar& {
        return at.scene.knowledge().calendar;
    };
    REQUIRE(now(seat).daylight == view::Daylight::day);
    seat.press("R a");
    // News of the lanterns is reason enough to stop.
    for (int tries = 0; tries < 5 && now(seat).daylight == view::Daylight::day; ++tries) {
        seat.press("`");
    }
    CHECK(now(seat).daylight == view::Daylight::dusk);
}

TEST_CASE("the attack key closes in, strikes, and declines at low health", "[pilot]") {
    Seat seat{R"(
        ######
        #@..d#
        ######)",
              {creature('d', "test_dummy")}};
    seat.press("Tab Tab");
    CHECK(seat.scene.steps_apart('@', 'd') == 1);
    seat.scene.edit('@', [](world::Actor& hero) { hero.hp = hero.max_hp / 5; });
    const int turn = seat.turn();
    seat.press("Tab");
    CHECK(seat.turn() == turn);
    CHECK_THAT(seat.words(), says("too badly hurt"));
    seat.set("fight_limit", "10");
    seat.press("Tab");
    CHECK(seat.turn() == turn + 1);
}

} // namespace andon::test
