#include "support/catch.hpp"
#include "support/scene.hpp"

#include <set>

namespace andon::test {
namespace {

std::set<Pos> cells_trodden(Scene& scene, char glyph, int count) {
    std::set<Pos> cells;
    for (; count > 0; --count) {
        scene.wait();
        cells.insert(scene.actor(glyph).pos);
    }
    return cells;
}

bool reaches(Scene& scene, char glyph, char cell, int most_turns) {
    return scene.wait_until([&] { return scene.actor(glyph).pos == scene.at(cell); }, most_turns);
}

void send_home_to(Scene& scene, char glyph, char cell) {
    scene.edit(glyph, [&](world::Actor& actor) { actor.mind.home = scene.at(cell); });
}

} // namespace

TEST_CASE("wander: it strolls through doors, and round hazards", "[rules][strategies]") {
    Scene scene{R"(
        ############
        #w....#....#
        #..S..+..x.#
        #.....#....#
        ############)",
                {.legend = creature('w', "test_wanderer") + ground('S', "stakes")}};
    const std::set<Pos> cells = cells_trodden(scene, 'w', 400);
    CHECK(cells.size() > 20);
    CHECK(cells.contains(scene.at('+')));
    CHECK_FALSE(cells.contains(scene.at('S')));
}

TEST_CASE("wander: with a range, it keeps near home", "[rules][strategies]") {
    Scene scene{"#.......h.......#", {.legend = creature('h', "test_homebody")}};
    const std::set<Pos> cells = cells_trodden(scene, 'h', 200);
    CHECK(*cells.begin() == scene.at('h') - Pos{2, 0});
    CHECK(*cells.rbegin() == scene.at('h') + Pos{2, 0});
}

TEST_CASE("wander: a crowd does not jam a corridor", "[rules][strategies]") {
    Scene scene{R"(
        ##############
        #ab.######.cd#
        #............#
        #...######...#
        ##############)",
                {.legend = creature('a', "test_wanderer") + creature('b', "test_wanderer") +
                           creature('c', "test_wanderer") + creature('d', "test_wanderer"),
                 .seed = GENERATE(1U, 2U, 3U)}};
    std::map<char, std::pair<Pos, int>> standing;
    int longest = 0;
    for (int turn = 0; turn < 400; ++turn) {
        scene.wait();
        for (const char glyph : std::string_view{"abcd"}) {
            auto& [cell, count] = standing[glyph];
            count = cell == scene.actor(glyph).pos ? count + 1 : 0;
            cell = scene.actor(glyph).pos;
            longest = std::max(longest, count);
        }
    }
    CHECK(longest < 30);
}

TEST_CASE("keep_post: friends squeeze past each other in a corridor", "[rules][strategies]") {
    Scene scene{"#xa.....by#",
                {.legend = creature('a', "test_guard") + creature('b', "test_guard"),
                 .dark = GENERATE(false, true)}};
    send_home_to(scene, 'a', 'y');
    send_home_to(scene, 'b', 'x');
    CHECK(reaches(scene, 'a', 'y', 12));
    CHECK(reaches(scene, 'b', 'x', 4));
}

TEST_CASE("keep_post: back at its post, it faces the way it did", "[rules][strategies]") {
    Scene scene{"#g...x#", {.legend = creature('g', "test_guard", Direction::north)}};
    send_home_to(scene, 'g', 'x');
    scene.wait(6);
    CHECK(scene.actor('g').pos == scene.at('x'));
    CHECK(scene.actor('g').facing == Direction::north);
}

TEST_CASE("hug_walls: it goes round a room that others cross", "[rules][strategies]") {
    const auto crosses = [](std::string_view key) {
        Scene scene{R"(
            #########
            #.......#
            #.......#
            #m..o..x#
            #.......#
            #.......#
            #########)",
                    {.legend = creature('m', key)}};
        send_home_to(scene, 'm', 'x');
        const std::set<Pos> cells = cells_trodden(scene, 'm', 14);
        CHECK(cells.contains(scene.at('x')));
        return cells.contains(scene.at('o'));
    };
    CHECK(crosses("test_guard"));
    CHECK_FALSE(crosses("test_mouse"));
}

TEST_CASE("patrol: it walks its round, and pauses where there is something to watch",
          "[rules][strategies]") {
    Scene scene{"#a..g.+..b#", {.legend = creature('g', "test_watchman")}};
    scene.edit('g', [&](world::Actor& guard) {
        guard.mind.strategies.of<world::state::Patrol>().stops = {
            {scene.at('a')}, {scene.at('b'), Direction::north}};
    });
    for (int round = 0; round < 3; ++round) {
        CHECK(reaches(scene, 'g', 'a', 20));
        CHECK(reaches(scene, 'g', 'b', 12));
        CHECK(scene.terrain('+') == "door");
        scene.wait(3);
        CHECK(scene.actor('g').pos == scene.at('b'));
        CHECK(scene.actor('g').facing == Direction::north);
    }
}

TEST_CASE("tend: it breaks off to relight a lamp or shut a door", "[rules][strategies]") {
    const char fixture = GENERATE('*', '+');
    Scene scene{std::string{"#x#@"} + fixture + "....g#",
                {.legend = creature('g', "test_watchman", Direction::east)}};
    const std::string proper = scene.terrain(fixture);
    scene.play(action::Operate{{Direction::east}});
    scene.teleport('x');
    scene.wait(5);
    CHECK(scene.terrain(fixture) != proper);
    scene.edit('g', [](world::Actor& guard) { guard.mind.home_facing = Direction::west; });
    CHECK(scene.wait_until([&] { return scene.terrain(fixture) == proper; }, 8));
    CHECK(reaches(scene, 'g', 'g', 6));
}

TEST_CASE("tend: it lets a friend through a door before shutting it", "[rules][strategies]") {
    Scene scene{R"(
        #######
        #g+w.x#
        ###...#
        #######)",
                {.legend = creature('g', "test_guard") + creature('w', "test_watchman")}};
    send_home_to(scene, 'g', 'x');
    CHECK(reaches(scene, 'g', 'x', 12));
}

TEST_CASE("tend: it gives up on a lamp that something keeps putting out", "[rules][strategies]") {
    Scene scene{"#s*..w#",
                {.legend = creature('s', "test_snuffer", Direction::east) +
                           creature('w', "test_watchman")}};
    scene.wait(20);
    CHECK(cells_trodden(scene, 'w', 10) == std::set{scene.at('w')});
}

TEST_CASE("a guard whose lantern is put out lights it again", "[rules][strategies]") {
    Scene scene{"#g#", {.legend = creature('g', "test_watchman"), .dark = true}};
    scene.douse(scene.at('g'));
    CHECK_FALSE(scene.is_lit('g'));
    scene.wait(2);
    CHECK(scene.is_lit('g'));
}

TEST_CASE("seek: it finds someone out of sight, and stays", "[rules][strategies]") {
    Scene scene{R"(
        ###########
        #s...#...e#
        #....#....#
        #.........#
        ###########)",
                {.legend = creature('s', "test_seeker") + creature('e', "test_elder")}};
    REQUIRE(scene.wait_until([&] { return scene.steps_apart('s', 'e') == 1; }, 400));
    CHECK(cells_trodden(scene, 's', 20).size() == 1);
}

TEST_CASE("swarm: it closes on its own kind unless it has company", "[rules][strategies]") {
    const std::string legend =
        creature('a', "test_ant", Direction::east) + creature('A', "test_ant");
    Scene alone{"#a.....A#", {.legend = legend}};
    CHECK(alone.wait_until([&] { return alone.steps_apart('a', 'A') <= 2; }, 4));
    Scene huddled{"#aAA...A#", {.legend = legend}};
    huddled.wait(3);
    CHECK(huddled.actor('a').pos == huddled.at('a'));
}

TEST_CASE("shun_light: it leaves the light and stays out", "[rules][strategies]") {
    Scene scene{"#*r..x...#", {.legend = creature('r', "test_roach"), .dark = true}};
    scene.wait(10);
    CHECK(scene.actor('r').pos == scene.at('x'));
}

TEST_CASE("seek_light: it goes to a light that it can see", "[rules][strategies]") {
    Scene scene{"#*x.....m#*#", {.legend = creature('m', "test_moth"), .dark = true}};
    scene.wait(10);
    CHECK(scene.actor('m').pos == scene.at('x'));
}

TEST_CASE("douse_lights: it puts out lamps and dropped lights", "[rules][strategies]") {
    Scene scene{"#*..(...s#", {.legend = creature('s', "test_snuffer"), .dark = true}};
    scene.wait(10);
    CHECK(scene.terrain('*') == "test_dark_lamp");
    CHECK(scene.lying(scene.at('('), "test_torch") == 1);
    CHECK_FALSE(scene.is_lit('('));
}

} // namespace andon::test
