#include "support/catch.hpp"
#include "support/ui_harness.hpp"
#include "terminal/game_process.hpp"

#include <set>

namespace andon::test {
namespace {

using render::Ink;

TEST_CASE("the automatic theme is painted from 256 colours up", "[ui][painting]") {
    const int colours = GENERATE(0, 16, 256, render::direct_colours);
    CHECK(ui::Theme(*game_content(), {}, {colours}).is_painted() == (colours >= 256));
}

TEST_CASE("light falls off by steps from a lantern", "[ui][painting]") {
    UiHarness harness{R"(
        ##################
        #@...............#
        #................#
        ##################)",
                      {.dark = true}};
    harness.press("s");
    std::set<Ink> backgrounds;
    double last = 21;
    for (int x = 2; x < 16 && harness.scene.knowledge().sees({x, 1}); ++x) {
        const Ink background = harness.cell({x, 1}).style.background;
        const double lightness = render::contrast(render::rgb_of(background), {});
        CHECK(lightness <= last);
        last = lightness;
        backgrounds.insert(background);
    }
    CHECK(backgrounds.size() >= 3);
}

TEST_CASE("a shot leaves a trace and flames flicker, but only while it flies", "[ui][painting]") {
    UiHarness harness{R"(
        ##########
        #@.....x.#
        #...*....#
        ##########)",
                      {.legend = creature('x', "test_watcher", Direction::east), .dark = true}};
    REQUIRE(harness.scene.give("test_dart") == 'b');
    harness.set("animations", "true");
    harness.set("watched_cells", "false");
    harness.press("");
    const Pos on_path{4, 1};
    const Pos by_flame{3, 2};

    const Ink calm_flame = harness.cell(by_flame).style.background;
    std::set<Ink> path;
    std::set<Ink> flame;
    harness.terminal.when_busy = [&] {
        path.insert(harness.cell(on_path).style.background);
        flame.insert(harness.cell(by_flame).style.background);
        return render::Timeout{};
    };
    harness.press("t b Enter");
    // Before it comes, as it passes, and in its wake.
    CHECK(path.size() >= 3);
    CHECK(flame.size() >= 2);

    CHECK(harness.cell(by_flame).style.background == calm_flame);
}

TEST_CASE("a message shows whom it names in their own colour", "[ui][painting]") {
    UiHarness harness{"#@x#", {creature('x', "bandit")}};
    harness.press("l");
    const render::Frame& screen = harness.terminal.screen();
    std::set<Ink> names;
    std::set<Ink> the_rest;
    for (int y = 0; y < 3; ++y) {
        if (const auto x = static_cast<int>(screen.row(y).find("bandit")); x >= 0) {
            names.insert(screen[{x, y}].style.colour);
            the_rest.insert(screen[{0, y}].style.colour);
        }
    }
    const Ink tan = harness.console.theme.colour(ui::Colour::tan).colour;
    CHECK(names == std::set{tan});
    CHECK_FALSE(the_rest.contains(tan));
}

TEST_CASE("the health bar is as long as the hero's health", "[ui][painting]") {
    UiHarness harness{"#@#"};
    harness.scene.edit(
        [](rules::RuleContext& context) { context.hero()->hp = context.hero()->max_hp / 2; });
    harness.press("");
    const render::Frame& screen = harness.terminal.screen();
    std::map<Ink, int> cells;
    for (const Pos pos : screen.area()) {
        if (screen.row(pos.y).find("HP ") != std::string::npos &&
            screen[pos].style.background != render::own_colour) {
            ++cells[screen[pos].style.background];
        }
    }
    REQUIRE(cells.size() == 2);
    CHECK(std::abs(cells.begin()->second - cells.rbegin()->second) <= 1);
}

TEST_CASE("24-bit colour is sent only to a terminal that has it", "[terminal][painting]") {
    const Home home;
    const std::string colorterm = GENERATE("", "truecolor");
    Program program = character(home);
    program.environment["COLORTERM"] = colorterm;
    GameProcess game{program};
    game.await_map();
    CHECK((game.transcript().find("48;2;") != std::string::npos) == !colorterm.empty());
    CHECK((game.transcript().find("48;5;") != std::string::npos) == colorterm.empty());
}

} // namespace
} // namespace andon::test
