// An automatic move stops for a true reason, once, and takes only what the player wants.
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {

namespace {

/// How often the key has to be pressed before there is nothing more to explore.
int presses_to_explore(UiHarness& harness) {
    constexpr int most = 12;
    int presses = 0;
    while (presses < most && harness.words().find("nothing more") == std::string::npos) {
        harness.press("o");
        ++presses;
    }
    return presses;
}

} // namespace

TEST_CASE("a hunter who is walled in stops exploring only until he is known", "[pilot]") {
    UiHarness harness{R"(
        ##############################
        #@..........................+#
        ####=#########################
        ####r#########################
        ##############################)",
                      {creature('r', "test_guard", Direction::north)}};
    // Once for the sight of him, and once for being seen by a person.
    CHECK(presses_to_explore(harness) <= 3);
    harness.scene.teleport('@');
    harness.press("l l l . .");
    REQUIRE(harness.scene.awareness('r') > Awareness::calm);
    harness.scene.edit('@', [](world::Actor& hero) { hero.hp -= 5; });
    harness.press("r");
    CHECK(harness.scene.hero().hp == harness.scene.hero().max_hp);
}

TEST_CASE("a foe that runs away forbids rest once, and one that comes on always", "[pilot]") {
    const bool runs = GENERATE(true, false);
    UiHarness harness{"####################\n#@...c.............#\n####################",
                      {creature('c', "test_coward")}};
    harness.scene.edit('c', [&](world::Actor& foe) { foe.hp = runs ? 2 : foe.max_hp; });
    harness.scene.edit('@', [](world::Actor& hero) { hero.hp -= 50; });
    REQUIRE(harness.scene.wait_until(
        [&] { return harness.scene.awareness('c') == Awareness::hunting; }, 4));
    const int turn = harness.turn();
    harness.press("r");
    CHECK(harness.turn() == turn);
    CHECK_THAT(harness.words(), says(runs ? "is fleeing, but can do you no harm" : "Not while"));
    harness.press("r");
    CHECK((harness.turn() > turn) == runs);
}

TEST_CASE("a hunter that hangs back forbids rest only for a while", "[pilot]") {
    UiHarness harness{"#@....w#", {creature('w', "test_watcher")}};
    harness.scene.edit('@', [](world::Actor& hero) { hero.hp -= 100; });
    harness.press(". . . r");
    CHECK_THAT(harness.words(), says("Not while the watcher is hunting."));
    harness.scene.wait(10);
    harness.press("r r");
    CHECK(harness.scene.hero().hp == harness.scene.hero().max_hp);
}

TEST_CASE("the same feeble beast stops travel once, and a strong one each time", "[pilot]") {
    const bool feeble = GENERATE(true, false);
    UiHarness harness{R"(
        ###############################
        #@.............x.........m....#
        ###############################)",
                      {creature('m', "test_dog", Direction::east)}};
    harness.scene.edit('@', [&](world::Actor& hero) { hero.hp = hero.max_hp = feeble ? 50 : 5; });
    const auto arrives = [&] {
        harness.scene.teleport('@');
        harness.screen.run_auto_action(pilot::travel_to(harness.scene.at('x')));
        return harness.hero() == harness.scene.at('x');
    };
    CHECK_FALSE(arrives());
    CHECK(arrives() == feeble);
}

TEST_CASE("travel in the open goes round a watcher's view", "[pilot]") {
    std::string drawing;
    for (int row = 0; row < 21; ++row) {
        drawing += row == 10 ? "@..........w..........x\n" : ".......................\n";
    }
    world::World world = stage(drawing, {creature('w', "test_watcher")});
    world.levels.at(world.here).sky = world::Sky::open;
    UiHarness harness{world};
    harness.scene.play(action::DebugReveal{});
    harness.screen.run_auto_action(pilot::travel_to(Pos{22, 10}));
    CHECK(harness.hero() == Pos{22, 10});
}

TEST_CASE("exploring waits out a hold", "[pilot]") {
    UiHarness harness{"####################\n#@.................#\n####################"};
    apply_effects(harness.scene, '@', {affliction("entangled", 3)});
    CHECK(presses_to_explore(harness) == 1);
}

TEST_CASE("exploring says what a full pack has kept it from", "[pilot]") {
    UiHarness harness{"######\n#@..E#\n######", {thing('E', "relic_mirror")}};
    const std::size_t room = GENERATE(0U, 1U);
    while (harness.scene.knowledge().hero.letters_used() + room < view::pack_slots) {
        harness.scene.give("katana");
    }
    harness.press("o");
    CHECK(harness.scene.carried('@', "relic_mirror") == static_cast<int>(room));
    CHECK((harness.words().find("too full to fetch") != std::string::npos) == (room == 0));
}

TEST_CASE("exploring leaves what is burning", "[pilot]") {
    UiHarness harness{"########\n#@.t..u#\n########",
                      {"t = { item = 'torch', lit = true }\n" + thing('u', "torch")}};
    harness.scene.give("torch");
    harness.press("o");
    CHECK(harness.scene.carried('@', "torch") == 2);
    CHECK(harness.scene.lying(harness.scene.at('t'), "torch") == 1);
}

TEST_CASE("exploring passes over trifles, and kinds that have been thrown away", "[pilot]") {
    UiHarness harness{"##################################\n#@.................c.n.s.........#\n"
                      "##################################",
                      {thing('c', "candle") + thing('n', "weighted_net") + thing('s', "salve")}};
    harness.scene.play(action::Drop{{harness.scene.give("weighted_net")}});
    CHECK(presses_to_explore(harness) == 1);
    CHECK(harness.scene.carried('@', "candle") == 0);
    CHECK(harness.scene.carried('@', "weighted_net") == 0);
    CHECK(harness.scene.carried('@', "salve") == 1);
}

TEST_CASE("going on with the task takes the seeker's bell on the way", "[pilot]") {
    Campaign run{"tester", 1, "night"};
    run.visit_emptied("night");
    run.play(action::DebugSpawn{"seekers_bell", run.hero().pos});
    UiHarness harness{run.world()};
    // The first step shows something else, and so is a stop.
    harness.press("_ _ _ _");
    CHECK(std::ranges::count(harness.scene.hero().pack, keyed<content::ItemDef>("seekers_bell"),
                             &world::Item::kind) == 1);
}

TEST_CASE("travel stops on arriving at a new level", "[pilot]") {
    Campaign run{"tester", 1, "night"};
    run.visit_emptied("night");
    run.play(action::DebugReveal{});
    UiHarness harness{run.world()};
    for (int presses = 0; presses < 20 && harness.scene.knowledge().level.depth == 1; ++presses) {
        harness.press("_ _ Esc");
    }
    REQUIRE(harness.scene.knowledge().level.depth == 2);
    CHECK(harness.scene.level().stair_at(harness.hero()) != nullptr);
}

TEST_CASE("the attack key does not beat on what cannot be hurt", "[pilot]") {
    UiHarness harness{"#@W#", {sleeper('W', "aoandon")}};
    harness.press("Tab");
    CHECK(harness.turn() == 0);
    CHECK_THAT(harness.words(), says("Nothing would hurt the Aoandon where it stands.") &&
                                    says("It can be hurt if it is lit by"));
}

TEST_CASE("the attack key does not set off a foe that bursts", "[pilot]") {
    UiHarness harness{"#@a#", {sleeper('a', "keg_doll")}};
    harness.press("Tab");
    CHECK(harness.turn() == 0);
    CHECK_THAT(harness.words(), says("The keg doll would burst as it fell."));
}

TEST_CASE("the attack key does not go looking for a bridge", "[pilot]") {
    std::string drawing = "...~~...\n@..~~..d\n";
    for (int row = 0; row < 30; ++row) {
        drawing += "...~~...\n";
    }
    UiHarness harness{drawing + "........", {creature('d', "test_dummy", Direction::east)}};
    harness.press("Tab");
    CHECK(harness.turn() == 0);
    CHECK_THAT(harness.words(), says("You know no short way to the dummy."));
}

TEST_CASE("one who searches far off forbids rest once, and one near by always", "[pilot]") {
    const bool is_far = GENERATE(true, false);
    UiHarness harness{is_far ? "#@..........g#" : "#@....g#", {creature('g', "test_guard")}};
    harness.scene.edit('g', [](world::Actor& foe) { foe.mind.awareness = Awareness::searching; });
    harness.scene.edit('@', [](world::Actor& hero) { hero.hp -= 50; });
    harness.press("r");
    CHECK_THAT(harness.words(), says(is_far ? "but can do you no harm for now" : "Not while"));
}

} // namespace andon::test
