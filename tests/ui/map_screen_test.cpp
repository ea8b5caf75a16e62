#include "support/catch.hpp"
#include "support/surroundings.hpp"
#include "support/ui_harness.hpp"
#include "ui/shell/play.hpp"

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
    UiHarness harness{room};
    harness.press("l . Right");
    CHECK(text_at_cursor(harness.terminal).front() == '@');
    CHECK_THAT(harness.words(), says("T:3") && says("HP 500/500") && !says("Esc"));
}

TEST_CASE("the camera's anchor jumps to the hero along one axis at a time", "[ui]") {
    const auto trailed = [](Pos hero) {
        constexpr Rect level{0, 0, 200, 100};
        return ui::trail(Pos{50, 30}, {level, level, {58, 20}, hero});
    };
    CHECK(trailed({66, 25}) == Pos{50, 30});
    CHECK(trailed({67, 25}) == Pos{67, 30});
    CHECK(trailed({34, 36}) == Pos{50, 36});
}

TEST_CASE("a hero who arrives in a corner of an unknown level is in the middle of the view",
          "[ui]") {
    const Pos view = GENERATE(Pos{58, 20}, Pos{129, 44});
    const Pos hero{3, 2};
    CHECK(ui::trail({}, {{0, 0, 80, 40}, Rect::around(hero, 2), view, hero}) == hero);
}

TEST_CASE("the view takes in a foe at the limit of sight", "[ui]") {
    constexpr Rect level{0, 0, 200, 100};
    const Pos hero{50, 35};
    const Pos foe{50, 47};
    const ui::Camera camera{
        level, {0, 0, 58, 20}, ui::trail(Pos{50, 30}, {level, level, {58, 20}, hero, foe}), hero};
    CHECK(camera.shows(hero));
    CHECK(camera.shows(foe));
}

TEST_CASE("a level that fits the view is shown whole once much of it is known", "[ui]") {
    constexpr Rect level{0, 0, 80, 40};
    CHECK(ui::trail(Pos{3, 2}, {level, {0, 0, 75, 35}, {129, 44}, {20, 10}}) == level.centre());
}

TEST_CASE("the overview does not shrink a level that fits the screen", "[ui]") {
    std::string drawing = open_field(76, 20);
    drawing[drawing.find('@') + 30] = '>';
    UiHarness harness{drawing, {.below = "###\n#<#\n###"}};
    harness.scene.play(action::DebugReveal{});
    harness.press("X");
    const Pos hero = harness.terminal.screen().cursor;
    harness.press("X 1");
    CHECK(harness.terminal.screen().cursor == hero + Pos{30, 0});
}

TEST_CASE("the view keeps still until the hero has strayed far, then centres on them", "[ui]") {
    UiHarness harness{open_field(130, 60)};
    harness.press("");
    const Pos centre = harness.terminal.screen().cursor;
    harness.press("j j j j j");
    CHECK(harness.terminal.screen().cursor == centre + Pos{0, 5});
    harness.press("j");
    CHECK(harness.terminal.screen().cursor == centre);
}

TEST_CASE("the view ends in the same place after a journey as after the same steps", "[ui]") {
    const Pos size = GENERATE(Pos{60, 20}, Pos{80, 24}, Pos{120, 40});
    UiHarness walked{open_field(130, 60), {}, size};
    walked.press("j j j j j j j j");
    UiHarness travelled{open_field(130, 60), {}, size};
    travelled.press("");
    travelled.screen.run_auto_action(pilot::travel_to(walked.hero()));
    travelled.press("");
    REQUIRE(travelled.hero() == walked.hero());
    CHECK(travelled.terminal.screen().cursor == walked.terminal.screen().cursor);
}

TEST_CASE("a resumed game opens with the view centred on the hero", "[ui]") {
    UiHarness harness{open_field(130, 60)};
    harness.press("");
    const Pos centre = harness.terminal.screen().cursor;
    harness.press("n n n");
    UiHarness resumed{harness.scene.world()};
    resumed.press("");
    CHECK(resumed.terminal.screen().cursor == centre);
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
    UiHarness harness{open_field(130, 60)};
    harness.press("V Right Right Right");
    CHECK_FALSE(harness.screen.camera().shows(harness.hero()));
    harness.press("V Esc");
    CHECK(harness.screen.camera().shows(harness.hero()));
    CHECK(harness.turn() == 0);
}

TEST_CASE("the overview fits a large level on the screen, and travels", "[ui]") {
    std::string drawing = open_field(130, 60);
    drawing[drawing.find('@') + 40] = '>';
    UiHarness harness{drawing, {.below = "###\n#<#\n###"}};
    harness.scene.play(action::DebugReveal{});
    harness.press("X Tab");
    CHECK(text_at_cursor(harness.terminal).front() == '1');
    CHECK_THAT(harness.words(), says("40 east") && says("@"));
    harness.press("X Tab Enter");
    CHECK(harness.hero() == harness.scene.at('>'));
}

TEST_CASE("bright, dim, dark and remembered ground all differ, in every theme", "[ui]") {
    for (const std::string& theme : test_content()->table<content::ThemeDef>().keys) {
        UiHarness harness{R"(
            ################
            #r@......*.....#
            ################)",
                          {.dark = true}};
        harness.set("theme", theme);
        harness.press("l");
        std::map<int, render::Cell> looks;
        for (int x = 1; x < 9; ++x) {
            const view::CellSight sight = harness.scene.knowledge().sight.at({x, 1});
            if (x != harness.hero().x && harness.scene.knowledge().terrain({x, 1}) != nullptr) {
                looks[sight.seen ? static_cast<int>(sight.brightness) : -1] = harness.cell({x, 1});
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
    UiHarness harness{stage(room), {80, 24}, {colours}};
    harness.set("theme", GENERATE("auto", "safe"));
    harness.press("");
    int highest = -1;
    for (const Pos pos : harness.terminal.screen().area()) {
        const render::Style style = harness.terminal.screen()[pos].style;
        highest = std::max({highest, render::nearest_in_palette(style.colour),
                            render::nearest_in_palette(style.background)});
    }
    CHECK(highest < colours);
    CHECK(highest >= colours / 4 - 1);
}

TEST_CASE("walls are ASCII unless Unicode is both asked for and possible", "[ui]") {
    const bool asked = GENERATE(true, false);
    const bool possible = GENERATE(true, false);
    UiHarness harness{stage(room), {80, 24}, {256, possible}};
    harness.set("unicode", asked ? "on" : "off");
    CHECK((harness.console.theme.ground_glyph('#') != U'#') == (asked && possible));
}

TEST_CASE("a peaceful creature is not described as keeping watch", "[ui]") {
    UiHarness harness{range, {creature('d', "test_villager")}};
    harness.press("x Tab");
    CHECK_THAT(harness.words(), says("Villager: peaceful.") && !says("calm") && !says("facing"));
}

TEST_CASE("a tip is given once to a player, however many games they start", "[ui]") {
    const ScratchFolder folder;
    const auto first_screen = [&] {
        UiHarness harness{room};
        harness.console.options.tips_file = folder.path() + "/tips";
        CHECK_THROWS_AS(ui::play(harness.console, harness, {}), ui::HungUp);
        return harness.words();
    };
    CHECK_THAT(first_screen(), says("Tip: Your task"));
    CHECK_THAT(first_screen(), !says("Tip: Your task"));
}

TEST_CASE("one key looses the readied missile, whose count is shown", "[ui]") {
    UiHarness harness{range, {creature('d', "test_dummy")}};
    harness.scene.give("test_dart", 3);
    harness.press("f");
    CHECK(harness.scene.carried('@', "test_dart") == 2);
    CHECK_THAT(harness.words(), says("f: dart x2"));
}

TEST_CASE("the fire key holds its hand when a bystander is in the way", "[ui]") {
    UiHarness harness{R"(
        #########
        #@..v.d.#
        #########)",
                      {creature('d', "test_dummy") + creature('v', "test_villager")}};
    harness.scene.give("test_dart", 3);
    harness.press("f");
    CHECK(harness.turn() == 0);
    CHECK_THAT(harness.words(), says("no clear shot"));
}

TEST_CASE("aiming shows the path and the odds", "[ui]") {
    UiHarness harness{range, {creature('d', "test_dummy")}};
    const char dart = harness.scene.give("test_dart", 3);
    harness.press("t Enter");
    const int hit = harness.queries().trajectory(dart, harness.scene.at('d')).odds.value().hit;
    CHECK_THAT(harness.words(), says("@****p") && says(std::to_string(hit) + "% to hit"));
}

TEST_CASE("repeating never uses another thing that has taken the letter", "[ui]") {
    UiHarness harness{room};
    const char letter = harness.scene.give("test_salve", 2);
    harness.scene.edit('@', [](world::Actor& hero) { hero.hp = 1; });
    harness.press(std::string{"a "} + letter + " `");
    REQUIRE(harness.scene.carried('@', "test_salve") == 0);
    REQUIRE(harness.scene.give("test_sword") == letter);
    const int turn = harness.turn();
    harness.press("`");
    CHECK(harness.turn() == turn);
}

TEST_CASE("animations change nothing in the game, and a key skips them and still counts", "[ui]") {
    const auto play = [](bool animations, bool impatient) {
        UiHarness harness{range, {creature('d', "test_dummy")}};
        harness.scene.give("test_dart", 3);
        harness.set("animations", animations ? "true" : "false");
        int frames = 0;
        harness.terminal.when_busy = [&] {
            return ++frames == 1 && impatient ? render::Input{U'.'} : render::Timeout{};
        };
        harness.press(impatient ? "f" : "f .");
        return std::pair{frames, harness.scene.hash()};
    };
    const auto plain = play(false, false);
    CHECK(plain.first == 0);
    CHECK(play(true, false).first >= 4);
    CHECK(play(true, false).second == plain.second);
    CHECK(play(true, true) == std::pair{1, plain.second});
}

TEST_CASE("a cell beside the hero is underlined if walking into it does something", "[ui]") {
    UiHarness harness{room};
    harness.press("l l");
    CHECK_FALSE(harness.cell(harness.scene.at('+')).style.underline);
    harness.press("l");
    CHECK(harness.cell(harness.scene.at('+')).style.underline);
}

TEST_CASE("examining a far door offers to go and open it", "[ui]") {
    UiHarness harness{room};
    harness.press("x l l l l Enter");
    CHECK_THAT(text_at_cursor(harness.terminal), says("Open the"));
    harness.press("x l l l l Enter Enter");
    CHECK(harness.scene.terrain('+') == "open_door");
}

TEST_CASE("a click travels, and a right click offers what can be done", "[ui]") {
    UiHarness harness{room};
    harness.click(harness.scene.at('x'));
    harness.press("");
    CHECK(harness.hero() == harness.scene.at('x'));
    harness.click(harness.scene.at('@'), key::right_click);
    harness.press("");
    CHECK_THAT(harness.words(), says("Go there"));
    CHECK(harness.hero() == harness.scene.at('x'));
}

TEST_CASE("in a list, the wheel moves and a click chooses", "[ui]") {
    UiHarness harness{room};
    harness.scene.give("test_sword");
    queue_keys(harness.terminal, "d");
    harness.terminal.send(render::Mouse{key::wheel_down});
    harness.press("");
    REQUIRE_THAT(text_at_cursor(harness.terminal), says("sword"));
    queue_keys(harness.terminal, "d");
    harness.terminal.send(render::Mouse{key::click, harness.terminal.screen().cursor});
    harness.press("");
    CHECK(harness.scene.lying(harness.hero(), "test_sword") == 1);
}

TEST_CASE("the mouse can be turned off", "[ui]") {
    UiHarness harness{room};
    CHECK(harness.terminal.uses_mouse());
    harness.set("mouse", "false");
    harness.click(harness.scene.at('x'));
    harness.press("");
    CHECK_FALSE(harness.terminal.uses_mouse());
    CHECK(harness.turn() == 0);
}

TEST_CASE("a screen reader is given lists in words, with the cursor on the line", "[ui]") {
    UiHarness harness{R"(
        ##########
        #.....w..#
        #@..s....+
        ##########)",
                      {sleeper('w', "test_watcher") + thing('s', "test_sword")}};
    harness.set("screen_reader", "true");
    harness.press("C");
    CHECK_THAT(text_at_cursor(harness.terminal),
               says("Watcher: hostile, asleep") && says("1 north, 5 east"));
    CHECK_THAT(harness.words(), !says("--") && !says("#"));
    harness.press("I");
    CHECK_THAT(text_at_cursor(harness.terminal), says("A sword") && says("3 east"));
    harness.press("E");
    CHECK_THAT(text_at_cursor(harness.terminal), says("door") && says("8 east"));
}

TEST_CASE("two worlds that differ only in hidden things give the same screens", "[ui]") {
    const auto screens = [](std::string_view drawing) {
        UiHarness harness{drawing,
                          {sleeper('w', "test_watcher") +
                           creature('d', "test_dummy", Direction::east) +
                           thing('s', "test_sword")}};
        std::string all;
        for (const char* keys :
             {"", "x Tab", "x Tab Tab", "t Enter", "C", "I", "E", "X", "/", "_", "Enter"}) {
            harness.press(keys);
            all += harness.terminal.text();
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
