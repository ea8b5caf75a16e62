// Arts, skills, the notebook, the bell, the bestiary and the glossary.
#include "narration/item_wording.hpp"
#include "support/catch.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {

namespace {

constexpr std::string_view yard = R"(
    ############
    #..........#
    #@....de...#
    #..........#
    ############)";

/// Goes down the open list to the entry that holds a text, and chooses it.
std::string keys_to(UiHarness& harness, std::string keys, std::string_view entry) {
    for (int tries = 0; tries < 40; ++tries, keys += " Down") {
        harness.press(keys);
        if (text_at_cursor(harness.terminal).find(entry) != std::string::npos) {
            return keys + " Enter";
        }
    }
    FAIL("no entry " << entry << " on\n" << harness.terminal.text());
    return "";
}

void learn_storm_lore(UiHarness& harness) {
    harness.scene.edit([](rules::RuleContext& context) { context.player.skill_points = 1; });
    harness.press(keys_to(harness, "A", "Storm lore") + " Enter");
    harness.scene.edit('@', [](world::Actor& hero) { hero.ki = 6; });
}

} // namespace

TEST_CASE("a skill point opens an art, which is listed with its cost and effect", "[ui]") {
    UiHarness harness{yard};
    harness.press("m");
    CHECK_THAT(harness.words(), says("You know no art yet"));
    learn_storm_lore(harness);
    harness.press("m");
    CHECK_THAT(harness.words(), says("Thunderclap 2 ki") && says("takes 3 damage"));
}

TEST_CASE("aiming a spell shows its area and who is in it, and casting spends ki", "[ui]") {
    UiHarness harness{yard,
                      {creature('d', "test_dummy", Direction::east) +
                       creature('e', "test_dummy", Direction::east)}};
    learn_storm_lore(harness);
    harness.press("m Enter");
    CHECK_THAT(harness.words(), says("Catches: dummy, dummy."));
    CHECK(harness.cell(harness.scene.at('d') + Direction::north).style.reverse);
    harness.press("m Enter Enter");
    CHECK(harness.scene.actor('e').hp < harness.scene.actor('e').max_hp);
    CHECK_THAT(harness.words(), says("Ki 4/6"));
}

TEST_CASE("the notebook takes a mark, draws what follows, filters and undoes", "[ui]") {
    UiHarness harness{"#####\n#@ab#\n#####",
                      {thing('a', "screen_tonic") + thing('b', "screen_bane")}};
    harness.press("l g l g i End");
    CHECK_THAT(harness.words(), says("It may be: bane or tonic."));
    harness.press("\\");
    REQUIRE_THAT(harness.words(), says("blue phial one of 2") && says("red phial one of 2"));
    harness.press(keys_to(harness, keys_to(harness, "\\", "red phial"), "tonic") + " i");
    CHECK_THAT(harness.words(), says("red phial tonic?") && says("blue phial bane?"));
    harness.press(keys_to(harness, "\\", "Show only") + " b a n e Enter");
    CHECK_THAT(harness.words(), says("blue phial bane?") && !says("red phial tonic?"));
    harness.press(keys_to(harness, "\\", "Undo"));
    CHECK_THAT(harness.words(), says("red phial one of 2"));
}

TEST_CASE("the bell draws a ring through the hidden thing, and marks where two cross", "[ui]") {
    UiHarness harness{yard, {thing('d', "screen_coffer")}};
    const std::string ring = std::string{"a "} + harness.scene.give("screen_bell");
    harness.press(ring);
    REQUIRE(harness.scene.knowledge().rings.size() == 1);
    CHECK(harness.cell(harness.scene.at('d')).glyph != U'.');
    CHECK(harness.cell(harness.scene.at('e')).glyph == U'.');
    harness.press("u l l " + ring);
    CHECK(harness.cell(harness.scene.at('d')).glyph == U'X');
}

TEST_CASE("the bestiary gives the odds against a creature met, in light and darkness", "[ui]") {
    UiHarness harness{yard, {sleeper('d', "test_spirit")}};
    harness.press("% s p i r Enter");
    const view::BestiaryEntry entry = harness.queries().bestiary().at(0);
    CHECK_THAT(harness.words(),
               says("In light: " + narration::describe_odds(entry.in_light)) &&
                   says("In darkness: " + narration::describe_odds(entry.in_darkness)));
}

TEST_CASE("a word is explained in examining and in the glossary", "[ui]") {
    UiHarness harness{"####\n#@f#\n####", {thing('f', "screen_fan")}};
    harness.press(GENERATE("x l Enter", "G z z u"));
    CHECK_THAT(harness.words(), says("A made-up word for a fan."));
}

TEST_CASE("weathered words are scrambled, except for a screen reader", "[ui]") {
    const std::string words = "something precious underneath the northernmost flagstone";
    UiHarness harness{yard};
    harness.screen.say("It says: `" + words + "`");
    harness.press("");
    CHECK_THAT(harness.words(), says("It says: s") && !says(words) && !says("`"));
    harness.set("screen_reader", "true");
    harness.press("");
    CHECK_THAT(harness.words(), says(words));
}

TEST_CASE("the whole description of every item and spell fits below its list", "[ui]") {
    const content::Content& content = *test_content();
    std::vector<std::string> texts;
    for (const content::ItemRef item : content.all<content::ItemDef>()) {
        texts.push_back(narration::describe_item(content, item));
    }
    for (const content::SpellDef& spell : content.table<content::SpellDef>().defs) {
        texts.push_back(narration::describe_spell(content, spell));
    }
    ui::Menu menu{"Things", std::vector<ui::MenuEntry>(26, {"a thing"})};
    menu.entries[0].detail = std::ranges::max(texts, {}, &std::string::size);
    UiHarness harness{yard, {}, {60, 20}};
    queue_keys(harness.terminal, "Esc");
    ui::choose(harness.console, harness.screen.backdrop(), menu);
    CHECK_THAT(harness.words(), says(menu.entries[0].detail));
}

} // namespace andon::test
