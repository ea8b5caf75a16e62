// Animations and tips go by what the hero perceived.
#include "support/catch.hpp"
#include "support/ui_harness.hpp"
#include "ui/map/animation.hpp"
#include "ui/shell/tips.hpp"

namespace andon::test {

namespace {

struct Twins : UiHarness {
    Twins()
        : UiHarness("######\n#@ab.#\n######", {creature('a', "test_straw_man", Direction::east) +
                                               creature('b', "test_straw_man", Direction::east)}) {
        terminal.when_busy = [this] {
            for (const char glyph : {'@', 'a', 'b'}) {
                if (cell(scene.at(glyph)).glyph == U'*') {
                    flashed += glyph;
                }
            }
            return render::Timeout{};
        };
    }

    std::string flashed;
};

} // namespace

TEST_CASE("a death is shown where it happened, though a twin stands next to it", "[ui]") {
    Twins harness;
    for (int blows = 0; blows < 20 && harness.scene.find('a') != nullptr; ++blows) {
        harness.press("l");
    }
    REQUIRE(harness.scene.find('a') == nullptr);
    CHECK(harness.flashed == "a");
}

TEST_CASE("a wound is shown on whoever has it now", "[ui]") {
    Twins harness;
    view::Who who;
    who.handle = harness.scene.knowledge().creature_at(harness.scene.at('b'))->handle;
    who.kind = keyed<content::CreatureDef>("test_straw_man");
    who.pos = harness.scene.at('a');
    ui::animate(harness.screen, {.facts = {fact::Wounded{.who = who, .damage = 1}}});
    CHECK(harness.flashed == "b");
}

TEST_CASE("the tip on honour follows a change, even one that has been made good", "[ui]") {
    const Scene scene{"###\n#@#\n###"};
    ui::Tips tips{""};
    const auto all_tips = [&] {
        std::string text;
        while (const auto tip = tips.next(scene.knowledge(), {})) {
            text += *tip;
        }
        return text;
    };
    CHECK_THAT(all_tips(), !says("honour"));
    tips.observe(std::vector<view::Fact>{fact::HonourChanged{-1}, fact::HonourChanged{1}});
    CHECK_THAT(all_tips(), says("Your honour has changed"));
}

} // namespace andon::test
