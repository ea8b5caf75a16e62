#include "rules/actions/actions.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {

TEST_CASE("nobody steps or strikes past the corner of a wall", "[rules][movement]") {
    Scene scene{R"(
        ####
        #@##
        #.g#
        ####)",
                {.legend = creature('g', "test_defender")}};
    CHECK(scene.refusal(action::Step{{Direction::south_east}}) == Code::strike_round_corner);
    CHECK(scene.refusal(action::Strike{{scene.at('g')}}) == Code::strike_round_corner);
    scene.wait(5);
    CHECK(scene.awareness('g') == Awareness::hunting);
    CHECK(scene.attacks_on('@') == 0);
}

TEST_CASE("the hero and a hunter both go the long way round a corner", "[rules][movement]") {
    Scene scene{R"(
        ######
        #@x###
        ##y.g#
        ######)",
                {.legend = creature('g', "test_guard")}};
    CHECK(scene.refusal(action::Step{{Direction::south_east}}) == Code::corner);
    scene.walk("lj");
    scene.walk("kh");
    Pos before = scene.actor('g').pos;
    for (int turn = 0; turn < 6; ++turn) {
        scene.wait();
        CHECK(squared_distance(before, scene.actor('g').pos) <= 1);
        before = scene.actor('g').pos;
    }
    CHECK(before == scene.at('x'));
}

TEST_CASE("round things have no corners", "[rules][movement]") {
    Scene scene{R"(
        #@*#
        #*x#)"};
    scene.walk("n");
    CHECK(scene.hero().pos == scene.at('x'));
}

TEST_CASE("bumping a door opens it, and takes the turn", "[rules][movement]") {
    Scene scene{"#@+.#"};
    scene.walk("l");
    CHECK(scene.terrain('+') == "open_door");
    CHECK(scene.hero().pos == scene.at('@'));
}

TEST_CASE("a door will not close on an item or a creature", "[rules][movement]") {
    Scene scene{"#@d.#",
                {.legend = GENERATE(as<std::string>{},
                                    R"(d = { terrain = "open_door", item = "test_skull" })",
                                    R"(d = { terrain = "open_door", monster = "test_dummy" })")}};
    CHECK(scene.refusal(action::Operate{{Direction::east}}) == Code::obstructed);
    CHECK(scene.terrain('d') == "open_door");
}

TEST_CASE("something unseen in a doorway is found by trying the door", "[rules][movement]") {
    Scene scene{"#@d.#",
                {.legend = R"(d = { terrain = "open_door", item = "test_skull" })", .dark = true}};
    scene.play(action::Operate{{Direction::east}});
    CHECK(scene.terrain('d') == "open_door");
    CHECK(scene.world().now == turns(1));
}

TEST_CASE("a boulder is pushed until it fills a pit", "[rules][movement]") {
    Scene scene{"#@0.^x#"};
    scene.walk("llll");
    CHECK(scene.hero().pos == scene.at('x'));
}

TEST_CASE("a known hazard is asked about, and one in the dark is not known", "[rules][movement]") {
    CHECK(Scene{"#@S#", {.legend = ground('S', "stakes")}}.is_questioned(
        action::Step{{Direction::east}}));
    Scene dark{"#@S#", {.legend = ground('S', "stakes"), .dark = true}};
    dark.walk("l");
    CHECK(dark.knowledge().statistics.damage_taken > 0);
}

TEST_CASE("a leap clears what is low, and nothing higher", "[rules][movement]") {
    const auto clears = [](std::string_view key) {
        Scene scene{"#@ox#", {.legend = ground('o', key)}};
        scene.submit(action::Leap{{Direction::east}});
        return scene.hero().pos == scene.at('x');
    };
    CHECK(clears("railing"));
    CHECK(clears("pit"));
    CHECK_FALSE(clears("lattice"));
    CHECK_FALSE(clears("door"));
    CHECK_FALSE(clears("wall"));
}

TEST_CASE("a leap leaves the hero too winded for another", "[rules][movement]") {
    Scene scene{"#@....#"};
    const action::Leap leap{{Direction::east}};
    scene.play(leap);
    scene.wait(test_content()->tuning.body.winded_turns - 2);
    CHECK(scene.refusal(leap) == Code::winded);
    scene.wait();
    CHECK_FALSE(scene.refusal(leap));
}

TEST_CASE("a high window can be leapt from inside only", "[rules][movement]") {
    Scene scene{"#@iWx#", {.legend = ground('i', "boards") + ground('W', "high_window")}};
    scene.walk("l");
    scene.play(action::Leap{{Direction::east}});
    CHECK(scene.hero().pos == scene.at('x'));
    scene.wait(test_content()->tuning.body.winded_turns);
    CHECK(scene.refusal(action::Leap{{Direction::west}}) == Code::cannot_leap);
}

TEST_CASE("one who stumbles on the hero does not turn them round", "[rules]") {
    Scene scene{"#####\n#.@g#\n#####", {.legend = creature('g', "test_watcher")}};
    const world::ActorId guard = scene.id('g');
    scene.edit([&](rules::RuleContext& rules) {
        rules.hero()->facing = Direction::west;
        rules.hero()->hidden_since = rules.now();
        rules::perform(rules, *rules.actor(guard), action::Step{{Direction::west}});
    });
    CHECK_FALSE(scene.hero().hidden_since);
    CHECK(scene.hero().facing == Direction::west);
}

} // namespace andon::test
