// Arts, skills, the notebook, the bell, the bestiary and the glossary.
#include "support/catch.hpp"
#include "support/seat.hpp"
#include "ui/wording.hpp"

namespace andon::test {

namespace {

constexpr std::string_view yard = R"(
    ############
    #..........#
    #@....de...#
    #..........#
    ############)";

/// Goes down the open list to the entry that holds a text, and chooses it.
std::string keys_to(Seat& seat, std::string keys, std::string_view entry) {
    for (int tries = 0; tries < 40; ++tries, keys += " Down") {
        seat.press(keys);
        if (text_at_cursor(seat.terminal).find(entry) != std::string::npos) {
            return keys + " Enter";
        }
    }
    FAIL("no entry " << entry << " on\n" << seat.terminal.text());
    return "";
}

void learn_storm_lore(Seat& seat) {
    seat.scene.edit([](rules::Turn& turn) { turn.player.skill_points = 1; });
    seat.press(keys_to(seat, "A", "Storm lore") + " Enter");
    seat.scene.edit('@', [](world::Actor& hero) { hero.ki = 6; });
}

} // namespace

TEST_CASE("a skill point opens an art, which is listed with its cost and effect", "[ui]") {
    Seat seat{yard};
    seat.press("m");
    CHECK_THAT(seat.words(), says("You know no art yet"));
    learn_storm_lore(seat);
    seat.press("m");
    CHECK_THAT(seat.words(), says("Thunderclap 2 ki") && says("does 3 damage"));
}

TEST_CASE("aiming a spell shows its area and who is in it, and casting spends ki", "[ui]") {
    Seat seat{yard,
              {creature('d', "test_dummy", Direction::east) +
               creature('e', "test_dummy", Direction::east)}};
    learn_storm_lore(seat);
    seat.press("m Enter");
    CHECK_THAT(seat.words(), says("Catches: dummy, dummy."));
    CHECK(seat.cell(seat.scene.at('d') + Direction::north).style.reverse);
    seat.press("m Enter Enter");
    CHECK(seat.scene.actor('e').hp < seat.scene.actor('e').max_hp);
    CHECK_THAT(seat.words(), says("Ki 4/6"));
}

TEST_CASE("the notebook takes a mark, draws what follows, filters and undoes", "[ui]") {
    Seat seat{"#####\n#@ab#\n#####", {thing('a', "screen_tonic") + thing('b', "screen_bane")}};
    seat.press("l g l g i End");
    CHECK_THAT(seat.words(), says("It may be: bane or tonic."));
    seat.press("\\");
    REQUIRE_THAT(seat.words(), says("blue phial one of 2") && says("red phial one of 2"));
    seat.press(keys_to(seat, keys_to(seat, "\\", "red phial"), "tonic") + " i");
    CHECK_THAT(seat.words(), says("red phial tonic?") && says("blue phial bane?"));
    seat.press(keys_to(seat, "\\", "Show only") + " b a n e Enter");
    CHECK_THAT(seat.words(), says("blue phial bane?") && !says("red phial tonic?"));
    seat.press(keys_to(seat, "\\", "Undo"));
    CHECK_THAT(seat.words(), says("red phial one of 2"));
}

TEST_CASE("the bell draws a ring through the hidden thing, and marks where two cross", "[ui]") {
    Seat seat{yard, {thing('d', "screen_coffer")}};
    const std::string ring = std::string{"a "} + seat.scene.give("screen_bell");
    seat.press(ring);
    REQUIRE(seat.scene.knowledge().rings.size() == 1);
    CHECK(seat.cell(seat.scene.at('d')).glyph != U'.');
    CHECK(seat.cell(seat.scene.at('e')).glyph == U'.');
    seat.press("u l l " + ring);
    CHECK(seat.cell(seat.scene.at('d')).glyph == U'X');
}

TEST_CASE("the bestiary gives the odds against a creature met, in light and darkness", "[ui]") {
    Seat seat{yard, {sleeper('d', "test_spirit")}};
    seat.press("% s p i r Enter");
    const view::BestiaryEntry entry = seat.queries().bestiary().at(0);
    CHECK_THAT(seat.words(), says("In light: " + ui::describe_odds(entry.in_light)) &&
                                 says("In darkness: " + ui::describe_odds(entry.in_darkness)));
}

TEST_CASE("a word is explained in examining, in the help and in the glossary", "[ui]") {
    Seat seat{"####\n#@f#\n####", {thing('f', "screen_fan")}};
    seat.press(GENERATE("x l Enter", "? / z z u", "G z z u"));
    CHECK_THAT(seat.words(), says("A made-up word for a fan."));
}

TEST_CASE("weathered words are scrambled, except for a screen reader", "[ui]") {
    const std::string words = "something precious underneath the northernmost flagstone";
    Seat seat{yard};
    seat.screen.say("It says: `" + words + "`");
    seat.press("");
    CHECK_THAT(seat.words(), says("It says: s") && !says(words) && !says("`"));
    seat.set("screen_reader", "true");
    seat.press("");
    CHECK_THAT(seat.words(), says(words));
}

TEST_CASE("the whole description of every item and spell fits below its list", "[ui]") {
    const content::Content& content = *test_content();
    std::vector<std::string> texts;
    for (const content::ItemDef& item : content.table<content::ItemDef>().defs) {
        texts.push_back(ui::describe_item(content, item));
    }
    for (const content::SpellDef& spell : content.table<content::SpellDef>().defs) {
        texts.push_back(ui::describe_spell(content, spell));
    }
    ui::Menu menu{"Things", std::vector<ui::MenuEntry>(26, {"a thing"})};
    menu.entries[0].detail = std::ranges::max(texts, {}, &std::string::size);
    Seat seat{yard, {}, {60, 20}};
    queue_keys(seat.terminal, "Esc");
    ui::choose(seat.console, seat.screen.backdrop(), menu);
    CHECK_THAT(seat.words(), says(menu.entries[0].detail));
}

} // namespace andon::test
