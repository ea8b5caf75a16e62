#include "support/catch.hpp"
#include "support/ui_harness.hpp"
#include "terminal/game_process.hpp"
#include "ui/map/painting.hpp"

#include <set>

namespace andon::test {
namespace {

using content::Shade;
using render::Ink;
using render::Rgb;
using ui::Glow;

ui::Theme painted() {
    return {*game_content(), game_content()->find<content::ThemeDef>("painted"), {256}};
}

Rgb as_shown(Ink ink, bool direct) {
    return render::rgb_of(direct ? ink : render::nearest_in_palette(ink));
}

render::Style ground(const std::string& terrain, Glow glow, Shade shade) {
    const content::Content& content = *game_content();
    return ui::paint(painted(), content[content.find<content::TerrainDef>(terrain)],
                     {glow, render::rgb_of(painted().shade(shade).colour)});
}

TEST_CASE("the automatic theme is painted from 256 colours up", "[ui][painting]") {
    const int colours = GENERATE(0, 16, 256, render::direct_colours);
    CHECK(ui::Theme(*game_content(), {}, {colours}).is_painted() == (colours >= 256));
}

TEST_CASE("bright, dim and dark ground differ by more than the steps within each",
          "[ui][painting]") {
    const bool direct = GENERATE(false, true);
    const auto [bright, dim] = GENERATE(std::pair{Shade::warm_bright, Shade::warm_dim},
                                        std::pair{Shade::cold_bright, Shade::cold_dim});
    const auto floor = [&](Glow glow, Shade shade) {
        return as_shown(ground("floor", glow, shade).background, direct);
    };
    CAPTURE(direct, bright);
    CHECK(render::contrast(floor(Glow::bright, bright), floor(Glow::dim, dim)) > 1.5);
    CHECK(render::contrast(floor(Glow::bright, bright), floor(Glow::dim, dim)) >
          render::contrast(floor(Glow::core, bright), floor(Glow::bright, bright)));
    CHECK(render::contrast(floor(Glow::fringe, dim), floor(Glow::dark, Shade::dark)) > 1.15);
    // Dark and remembered ground are both nearly black, so their glyphs tell them apart.
    CHECK(render::contrast(
              as_shown(ground("floor", Glow::dark, Shade::dark).colour, direct),
              as_shown(ground("floor", Glow::remembered, Shade::remembered).colour, direct)) > 1.7);
}

TEST_CASE("a creature of any colour can be read on any ground, in any light", "[ui][painting]") {
    const ui::Theme theme = painted();
    const Shade shade = GENERATE(Shade::warm_bright, Shade::cold_bright);
    double least = 21;
    for (const std::string terrain : {"floor", "grass", "sand", "shallows", "plaster_wall"}) {
        for (const Glow glow : {Glow::remembered, Glow::dark, Glow::fringe, Glow::dim, Glow::bright,
                                Glow::core, Glow::sun}) {
            const render::Style lit = ground(terrain, glow, shade);
            for (std::size_t colour = 0; colour < enum_names<ui::Colour>.size(); ++colour) {
                render::Frame frame{{2, 1}};
                frame.put({0, 0}, U'.', lit);
                frame.put({1, 0}, U'.', ui::as_watched(theme, lit));
                for (const Pos pos : frame.area()) {
                    frame.put_over(pos, U'b', theme.colour(static_cast<ui::Colour>(colour)));
                    const render::Style style = frame[pos].style;
                    for (const bool direct : {false, true}) {
                        least =
                            std::min(least, render::contrast(as_shown(style.colour, direct),
                                                             as_shown(style.background, direct)));
                    }
                }
            }
        }
    }
    CHECK(least >= 3);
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
    CHECK((game.transcript().find("\x1b[48;2;") != std::string::npos) == !colorterm.empty());
    CHECK((game.transcript().find("\x1b[48;5;") != std::string::npos) == colorterm.empty());
}

} // namespace
} // namespace andon::test
