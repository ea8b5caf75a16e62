// Every theme can be read, and tells the levels of light apart.
#include "store/home.hpp"
#include "support/catch.hpp"
#include "support/ui_harness.hpp"
#include "ui/map/painting.hpp"

#include <set>

namespace andon::test {
namespace {

using content::Shade;
using render::Ink;
using render::Rgb;
using ui::Glow;

/// The first sixteen colours are whatever the user has made them, so they cannot be measured.
struct RichTheme {
    std::string key = GENERATE("painted", "paper", "safe", "lantern");
    int colours = GENERATE(256, render::direct_colours);
    const content::Content& content = *game_content();
    ui::Theme theme{content, content.find<content::ThemeDef>(key), {colours}};

    double contrast(Ink one, Ink other) const {
        return render::contrast(render::rgb_of(render::shown_with(colours, one)),
                                render::rgb_of(render::shown_with(colours, other)));
    }
    render::Style ground(const std::string& terrain, Glow glow, Shade shade,
                         content::Palette palette = {}) const {
        return ui::paint(theme, content[content.find<content::TerrainDef>(terrain)],
                         {glow, render::rgb_of(theme.shade(shade).colour)}, palette);
    }
    /// Of a creature of any colour that stands there.
    double least_contrast_on(render::Style lit) const {
        double least = 21;
        for (std::size_t colour = 0; colour < enum_names<ui::Colour>.size(); ++colour) {
            render::Frame frame{{1, 1}};
            frame.put({}, U'.', lit);
            frame.put_over({}, U'b', theme.colour(static_cast<ui::Colour>(colour)));
            least = std::min(least, contrast(frame[{}].style.colour, frame[{}].style.background));
        }
        return least;
    }
};

TEST_CASE("these are all the themes of 256 colours", "[ui][themes]") {
    const auto& themes = game_content()->table<content::ThemeDef>().defs;
    CHECK(std::ranges::count(themes, 256, &content::ThemeDef::needs_colours) == 4);
}

TEST_CASE("every colour can be read on the terminal's background", "[ui][themes]") {
    const RichTheme rich;
    for (std::size_t colour = 1; colour < enum_names<ui::Colour>.size(); ++colour) {
        CAPTURE(rich.key, colour);
        CHECK(rich.contrast(rich.theme.colour(static_cast<ui::Colour>(colour)).colour,
                            rich.theme.tint(Rgb{}, 0)) >= 3);
    }
}

TEST_CASE("bright, dim and dark ground differ by more than the steps within each, in every place",
          "[ui][themes]") {
    const RichTheme rich;
    const auto [bright, dim] = GENERATE(std::pair{Shade::warm_bright, Shade::warm_dim},
                                        std::pair{Shade::cold_bright, Shade::cold_dim});
    CAPTURE(rich.key, rich.colours, bright);
    if (!rich.theme.is_painted()) {
        CHECK(rich.contrast(rich.theme.shade(bright).colour, rich.theme.shade(dim).colour) > 1.5);
        CHECK(rich.theme.shade(dim) != rich.theme.shade(Shade::dark));
        return;
    }
    for (const content::PlaceDef& place : rich.content.table<content::PlaceDef>().defs) {
        const auto floor = [&](Glow glow, Shade shade) {
            return rich.ground("floor", glow, shade, place.palette);
        };
        const double step =
            rich.contrast(floor(Glow::bright, bright).background, floor(Glow::dim, dim).background);
        const render::Style dark = floor(Glow::dark, Shade::dark);
        const render::Style remembered = floor(Glow::remembered, Shade::remembered);
        CAPTURE(place.name);
        CHECK(step > 1.4);
        CHECK(step > rich.contrast(floor(Glow::core, bright).background,
                                   floor(Glow::bright, bright).background));
        CHECK(rich.contrast(floor(Glow::fringe, dim).background, dark.background) > 1.15);
        // On black both are nearly black, and it is their glyphs that tell them apart.
        CHECK(std::max(rich.contrast(dark.colour, remembered.colour),
                       rich.contrast(dark.background, remembered.background)) > 1.7);
    }
}

TEST_CASE("a creature of any colour can be read on any ground, in any light", "[ui][themes]") {
    const RichTheme rich;
    if (!rich.theme.is_painted()) {
        return;
    }
    double least = 21;
    for (const Shade shade : {Shade::warm_bright, Shade::cold_bright, Shade::dark}) {
        for (const std::string terrain : {"floor", "grass", "sand", "shallows", "plaster_wall"}) {
            for (std::size_t glow = 0; glow < enum_names<Glow>.size(); ++glow) {
                const render::Style lit = rich.ground(terrain, static_cast<Glow>(glow), shade);
                least = std::min({least, rich.least_contrast_on(lit),
                                  rich.least_contrast_on(ui::as_watched(rich.theme, lit))});
            }
        }
    }
    CAPTURE(rich.key, rich.colours);
    CHECK(least >= 3);
}

TEST_CASE("each place has walls of its own colour", "[ui][themes]") {
    const content::Content& content = *game_content();
    const ui::Theme theme{content, {}, {render::direct_colours}};
    const auto& places = content.table<content::PlaceDef>().defs;
    std::set<Ink> walls;
    for (const content::PlaceDef& place : places) {
        walls.insert(ui::paint(theme, content[content.find<content::TerrainDef>("wall")],
                               {Glow::bright, {255, 175, 95}}, place.palette)
                         .background);
    }
    CHECK(walls.size() == places.size());
}

TEST_CASE("without colour, and even without faint text, each light has its look indoors",
          "[ui][themes]") {
    const bool has_faint = GENERATE(false, true);
    UiHarness harness{R"(
        ################
        #r@......*.....#
        ################)",
                      {.dark = true}};
    harness.scene.edit([](rules::RuleContext& context) {
        for (const Pos pos : Rect{1, 1, 8, 1}) {
            context.set_terrain(pos, keyed<content::TerrainDef>("tatami"));
        }
    });
    harness.console.theme = {*test_content(), {}, {.faint = has_faint}};
    harness.press("l");
    std::map<int, std::tuple<char32_t, bool, bool>> looks;
    for (const Pos pos : Rect{1, 1, 8, 1}) {
        const view::CellSight sight = harness.scene.knowledge().sight.at(pos);
        if (pos != harness.hero() && harness.scene.knowledge().terrain(pos) != nullptr) {
            const render::Cell& cell = harness.cell(pos);
            looks[sight.seen ? static_cast<int>(sight.brightness) : -1] = {
                cell.glyph, cell.style.bold, has_faint && cell.style.faint};
        }
    }
    REQUIRE(looks.size() == 4);
    CHECK(std::set{looks[-1], looks[0], looks[1], looks[2]}.size() == 4);
}

TEST_CASE("nobody but the hero is white", "[ui][themes]") {
    for (const content::CreatureDef& kind : game_content()->table<content::CreatureDef>().defs) {
        CAPTURE(kind.look.name);
        CHECK((kind.look.colour == ui::Colour::white) == (kind.look.glyph == '@'));
    }
}

} // namespace
} // namespace andon::test
