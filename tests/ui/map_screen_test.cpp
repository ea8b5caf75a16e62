#include "support/catch.hpp"
#include "support/seat.hpp"
#include "support/surroundings.hpp"
#include "ui/play.hpp"

#include <set>

namespace andon::test {

namespace {

namespace key = render::key;

constexpr std::string_view room = R"(
    ###########
    #....#....#
    #@.x.+..y.#
    #....#....#
    ###########)";

constexpr std::string_view range = R"(
    #########
    #@....d.#
    #########)";

std::string open_field(int width, int height) {
    std::string drawing;
    for (const Pos pos : Rect{0, 0, width, height}) {
        drawing += pos == Pos{width / 2, height / 2} ? '@' : '.';
        drawing += pos.x + 1 == width ? "\n" : "";
    }
    return drawing;
}

} // namespace

TEST_CASE("the cursor rests on the hero, and health and the turn are shown", "[ui]") {
    Seat seat{room};
    seat.press("l . Right");
    CHECK(text_at_cursor(seat.terminal).front() == '@');
    CHECK_THAT(seat.words(), says("T:3") && says("HP 500/500") && !says("Esc"));
}

TEST_CASE("a resumed game has the hero at the same place on the screen", "[ui]") {
    const Pos size = GENERATE(Pos{60, 20}, Pos{80, 24}, Pos{120, 40});
    Seat seat{open_field(130, 60), {}, size};
    for (const char* walk :
         {"n n n n n n n", "l l l l l l l l l l l", "k k k", "y y y y y y y y y"}) {
        seat.press(walk);
        Seat resumed{seat.scene.world(), size};
        resumed.press("");
        CHECK(resumed.terminal.screen().cursor == seat.terminal.screen().cursor);
    }
}

TEST_CASE("the camera shows its subject wherever that is", "[ui]") {
    const Rect level{0, 0, 200, 300};
    for (const Rect viewport : {Rect{0, 3, 38, 10}, Rect{0, 3, 58, 20}, Rect{0, 5, 129, 44}}) {
        int lost = 0;
        for (const Pos subject : level) {
            lost += subject.x % 7 != 0 ||
                            ui::Camera{level, viewport, {100, 150}, subject}.shows(subject)
                        ? 0
                        : 1;
        }
        CHECK(lost == 0);
    }
}

TEST_CASE("the view pans without passing time, and comes back", "[ui]") {
    Seat seat{open_field(130, 60)};
    seat.press("V Right Right Right");
    CHECK_FALSE(seat.screen.camera().shows(seat.hero()));
    seat.press("V Esc");
    CHECK(seat.screen.camera().shows(seat.hero()));
    CHECK(seat.turn() == 0);
}

TEST_CASE("the overview fits a large level on the screen, and travels", "[ui]") {
    std::string drawing = open_field(130, 60);
    drawing[drawing.find('@') + 40] = '>';
    Seat seat{drawing, {.below = "###\n#<#\n###"}};
    seat.scene.play(action::DebugReveal{});
    seat.press("X Tab");
    CHECK(text_at_cursor(seat.terminal).front() == '1');
    CHECK_THAT(seat.words(), says("40 east") && says("@"));
    seat.press("X Tab Enter");
    CHECK(seat.hero() == seat.scene.at('>'));
}

TEST_CASE("bright, dim, dark and remembered ground all differ, in every theme", "[ui]") {
    for (const std::string& theme : test_content()->table<content::ThemeDef>().keys) {
        Seat seat{R"(
            ################
            #r@......*.....#
            ################)",
                  {.dark = true}};
        seat.set("theme", theme);
        seat.press("l");
        std::map<int, render::Cell> looks;
        for (int x = 1; x < 9; ++x) {
            const view::CellSight sight = seat.scene.knowledge().sight.at({x, 1});
            if (x != seat.hero().x && seat.scene.knowledge().terrain({x, 1}) != nullptr) {
                looks[sight.seen ? static_cast<int>(sight.brightness) : -1] = seat.cell({x, 1});
            }
        }
        INFO(theme);
        REQUIRE(looks.size() == 4);
        for (const auto& look : looks) {
            CHECK(std::ranges::count_if(
                      looks, [&](const auto& other) { return other.second == look.second; }) == 1);
        }
    }
}

TEST_CASE("no theme asks for more colours than the terminal has", "[ui]") {
    const int colours = GENERATE(0, 8, 16, 256);
    Seat seat{stage(room), {80, 24}, {colours}};
    seat.set("theme", GENERATE("auto", "safe"));
    seat.press("");
    int highest = -1;
    for (const Pos pos : seat.terminal.screen().area()) {
        highest = std::max<int>(highest, seat.terminal.screen()[pos].style.colour);
    }
    CHECK(highest < colours);
    CHECK(highest >= colours / 4 - 1);
}

TEST_CASE("walls are ASCII unless Unicode is both asked for and possible", "[ui]") {
    const bool asked = GENERATE(true, false);
    const bool possible = GENERATE(true, false);
    Seat seat{stage(room), {80, 24}, {256, possible}};
    seat.set("unicode", asked ? "on" : "off");
    CHECK((seat.console.theme.ground_glyph('#') != U'#') == (asked && possible));
}

TEST_CASE("a peaceful creature is not described as keeping watch", "[ui]") {
    Seat seat{range, {creature('d', "test_villager")}};
    seat.press("x Tab");
    CHECK_THAT(seat.words(), says("Villager: peaceful.") && !says("calm") && !says("facing"));
}

TEST_CASE("a tip is given once to a player, however many games they start", "[ui]") {
    const ScratchFolder folder;
    const auto first_screen = [&] {
        Seat seat{room};
        seat.console.options.tips_file = folder.path() + "/tips";
        CHECK_THROWS_AS(ui::play(seat.console, seat, {}), ui::HungUp);
        return seat.words();
    };
    CHECK_THAT(first_screen(), says("Tip: Move"));
    CHECK_THAT(first_screen(), !says("Tip: Move"));
}

TEST_CASE("one key looses the readied missile, whose count is shown", "[ui]") {
    Seat seat{range, {creature('d', "test_dummy")}};
    seat.scene.give("test_dart", 3);
    seat.press("f");
    CHECK(seat.scene.carried('@', "test_dart") == 2);
    CHECK_THAT(seat.words(), says("f: dart x2"));
}

TEST_CASE("the fire key holds its hand when a bystander is in the way", "[ui]") {
    Seat seat{R"(
        #########
        #@..v.d.#
        #########)",
              {creature('d', "test_dummy") + creature('v', "test_villager")}};
    seat.scene.give("test_dart", 3);
    seat.press("f");
    CHECK(seat.turn() == 0);
    CHECK_THAT(seat.words(), says("no clear shot"));
}

TEST_CASE("aiming shows the path and the odds", "[ui]") {
    Seat seat{range, {creature('d', "test_dummy")}};
    const char dart = seat.scene.give("test_dart", 3);
    seat.press("t Enter");
    const int hit = seat.queries().trajectory(dart, seat.scene.at('d')).odds.value().hit;
    CHECK_THAT(seat.words(), says("@****p") && says(std::to_string(hit) + "% to hit"));
}

TEST_CASE("repeating never uses another thing that has taken the letter", "[ui]") {
    Seat seat{room};
    const char letter = seat.scene.give("test_salve", 2);
    seat.press(std::string{"a "} + letter + " `");
    REQUIRE(seat.scene.carried('@', "test_salve") == 0);
    REQUIRE(seat.scene.give("test_sword") == letter);
    const int turn = seat.turn();
    seat.press("`");
    CHECK(seat.turn() == turn);
}

TEST_CASE("animations change nothing in the game, and a key skips them and still counts", "[ui]") {
    const auto play = [](bool animations, bool impatient) {
        Seat seat{range, {creature('d', "test_dummy")}};
        seat.scene.give("test_dart", 3);
        seat.set("animations", animations ? "true" : "false");
        int frames = 0;
        seat.terminal.when_busy = [&] {
            return ++frames == 1 && impatient ? render::Input{U'.'} : render::Timeout{};
        };
        seat.press(impatient ? "f" : "f .");
        return std::pair{frames, seat.scene.hash()};
    };
    const auto plain = play(false, false);
    CHECK(plain.first == 0);
    CHECK(play(true, false).first >= 4);
    CHECK(play(true, false).second == plain.second);
    CHECK(play(true, true) == std::pair{1, plain.second});
}

TEST_CASE("a cell beside the hero is underlined if walking into it does something", "[ui]") {
    Seat seat{room};
    seat.press("l l");
    CHECK_FALSE(seat.cell(seat.scene.at('+')).style.underline);
    seat.press("l");
    CHECK(seat.cell(seat.scene.at('+')).style.underline);
}

TEST_CASE("examining a far door offers to go and open it", "[ui]") {
    Seat seat{room};
    seat.press("x l l l l Enter");
    CHECK_THAT(text_at_cursor(seat.terminal), says("Open the"));
    seat.press("x l l l l Enter Enter");
    CHECK(seat.scene.terrain('+') == "open_door");
}

TEST_CASE("a click travels, and a right click offers what can be done", "[ui]") {
    Seat seat{room};
    seat.click(seat.scene.at('x'));
    seat.press("");
    CHECK(seat.hero() == seat.scene.at('x'));
    seat.click(seat.scene.at('@'), key::right_click);
    seat.press("");
    CHECK_THAT(seat.words(), says("Go there"));
    CHECK(seat.hero() == seat.scene.at('x'));
}

TEST_CASE("in a list, the wheel moves and a click chooses", "[ui]") {
    Seat seat{room};
    seat.scene.give("test_sword");
    queue_keys(seat.terminal, "d");
    seat.terminal.send(render::Mouse{key::wheel_down});
    seat.press("");
    REQUIRE_THAT(text_at_cursor(seat.terminal), says("sword"));
    queue_keys(seat.terminal, "d");
    seat.terminal.send(render::Mouse{key::click, seat.terminal.screen().cursor});
    seat.press("");
    CHECK(seat.scene.lying(seat.hero(), "test_sword") == 1);
}

TEST_CASE("the mouse can be turned off", "[ui]") {
    Seat seat{room};
    CHECK(seat.terminal.uses_mouse());
    seat.set("mouse", "false");
    seat.click(seat.scene.at('x'));
    seat.press("");
    CHECK_FALSE(seat.terminal.uses_mouse());
    CHECK(seat.turn() == 0);
}

TEST_CASE("a screen reader is given lists in words, with the cursor on the line", "[ui]") {
    Seat seat{R"(
        ##########
        #.....w..#
        #@..s....+
        ##########)",
              {sleeper('w', "test_watcher") + thing('s', "test_sword")}};
    seat.set("screen_reader", "true");
    seat.press("C");
    CHECK_THAT(text_at_cursor(seat.terminal),
               says("Watcher: hostile, asleep") && says("1 north, 5 east"));
    CHECK_THAT(seat.words(), !says("--") && !says("#"));
    seat.press("I");
    CHECK_THAT(text_at_cursor(seat.terminal), says("A sword") && says("3 east"));
    seat.press("E");
    CHECK_THAT(text_at_cursor(seat.terminal), says("door") && says("8 east"));
}

TEST_CASE("two worlds that differ only in hidden things give the same screens", "[ui]") {
    const auto screens = [](std::string_view drawing) {
        Seat seat{drawing,
                  {sleeper('w', "test_watcher") + creature('d', "test_dummy", Direction::east) +
                   thing('s', "test_sword")}};
        std::string all;
        for (const char* keys :
             {"", "x Tab", "x Tab Tab", "t Enter", "C", "I", "E", "X", "/", "_", "Enter"}) {
            seat.press(keys);
            all += seat.terminal.text();
        }
        return all;
    };
    CHECK(screens(R"(
        ############
        #@...d#....#
        #.s...#....#
        ############)") == screens(R"(
        ############
        #@...d#w.s.#
        #.s...#.#.>#
        ############)"));
}

} // namespace andon::test
