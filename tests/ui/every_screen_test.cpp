// What must hold of all the screens, whichever is open and whatever is pressed.
#include "base/rng.hpp"
#include "support/catch.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {

namespace {

namespace key = render::key;

render::Input random_input(Rng& rng, Pos size) {
    constexpr std::array common{key::enter, key::enter, key::escape, key::up,  key::down,
                                key::down,  key::left,  key::right,  key::tab, U' '};
    const int roll = rng.below(100);
    if (roll < 40) {
        return common[rng.below(static_cast<int>(common.size()))];
    }
    if (roll < 92) {
        return static_cast<render::Key>(1 + rng.below(127));
    }
    if (roll < 98) {
        return render::Mouse{key::click + rng.below(4),
                             {rng.below(size.x + 2), rng.below(size.y + 2)}};
    }
    return roll == 98 ? render::Input{render::Paste{"a \x1b[2J \xff \u6b21"}}
                      : key::up + static_cast<render::Key>(rng.below(9));
}

/// Plays one life, or until the keys run out. Returns how many are left.
int press_at_random(std::uint64_t seed, int keys, int keys_to_an_interrupt) {
    Rng rng{seed};
    const content::Content& content = *test_content();
    UiHarness harness{new_campaign(content.key(rng.pick(content.all<content::ClassDef>())), seed)};
    const content::PlaceRef place = rng.pick(content.all<content::PlaceDef>());
    if (seed % 2 == 1) {
        harness.scene.submit(action::DebugVisit{content.key(place), 1});
    }
    int lost_cursors = 0;
    harness.terminal.when_waiting = [&] {
        const render::Frame& shown = harness.terminal.screen();
        lost_cursors += shown.area().contains(shown.cursor) ? 0 : 1;
        if (keys > 0 && rng.below(150) == 0) {
            harness.terminal.resize(rng.below(8) == 0
                                        ? Pos{1 + rng.below(80), 1 + rng.below(30)}
                                        : Pos{60 + rng.below(50), 20 + rng.below(15)});
        } else if (keys > 0) {
            --keys;
            harness.terminal.send(random_input(rng, harness.terminal.size()));
        }
    };
    harness.terminal.when_busy = [&] {
        return rng.below(keys_to_an_interrupt) == 0 ? render::Input{U'.'} : render::Timeout{};
    };
    while (keys > 0 && !harness.scene.knowledge().ending) {
        harness.left = false;
        harness.press("");
    }
    INFO("seed " << seed);
    CHECK(lost_cursors == 0);
    const std::uint64_t hash = harness.scene.hash();
    harness.scene.reload();
    CHECK(harness.scene.hash() == hash);
    return keys;
}

void press_many(int keys, int keys_to_a_life, int keys_to_an_interrupt) {
    for (std::uint64_t seed = 0; keys > 0; ++seed) {
        const int share = std::min(keys, keys_to_a_life);
        keys -= share - press_at_random(seed, share, keys_to_an_interrupt);
    }
}

} // namespace

TEST_CASE("every screen names Esc, and leaving by it costs nothing", "[ui]") {
    const Pos size = GENERATE(Pos{60, 20}, Pos{80, 24});
    UiHarness harness{new_campaign(), size};
    const std::uint64_t hash = harness.scene.hash();
    for (const char* keys : {"Enter",
                             "?",
                             "? /",
                             "=",
                             "= End Enter",
                             "= End Enter Enter",
                             "= End Enter Enter Enter",
                             "i",
                             "i Enter",
                             "a",
                             "d",
                             "t",
                             "t Enter",
                             "(",
                             "w",
                             "w Enter",
                             "x",
                             "x Enter",
                             "V",
                             "X",
                             "W",
                             "_",
                             "_ .",
                             "R",
                             "I",
                             "E",
                             "@",
                             "q",
                             "q Enter",
                             "A",
                             "^",
                             "\\",
                             "%",
                             "G",
                             "Ctrl-P",
                             "Q",
                             "Ctrl-C",
                             "&"}) {
        INFO(keys);
        harness.press(keys);
        CHECK_THAT(harness.words(), says("Esc leaves"));
        harness.press(std::string{keys} + " Esc Esc Esc Esc");
        CHECK_THAT(harness.words(), says("T:0") && !says("Esc"));
        CHECK(text_at_cursor(harness.terminal).front() == '@');
    }
    CHECK(harness.scene.hash() == hash);
}

TEST_CASE("a window that is too small takes no commands, and is redrawn exactly", "[ui]") {
    UiHarness harness{"#####\n#@..#\n#####"};
    harness.press("");
    const std::string before = harness.terminal.text();
    harness.terminal.resize({30, 5});
    harness.press("l");
    CHECK_THAT(harness.words(), says("too small"));
    harness.terminal.resize({80, 24});
    harness.press("");
    CHECK(harness.terminal.text() == before);
}

TEST_CASE("a menu wraps what is too long, and reaches every entry", "[ui]") {
    UiHarness harness{"###\n#@#\n###", {}, {60, 20}};
    const std::string tale =
        "a lantern that was left burning in an empty house for a hundred years";
    ui::Menu menu{"Tales", {}, "Choose one."};
    for (int index = 0; index < 40; ++index) {
        menu.entries.push_back(
            {tale + " " + std::to_string(index), 0, "The end of it.", {}, "9 mon"});
    }
    queue_keys(harness.terminal, "Up Enter");
    CHECK(ui::choose(harness.console, harness.screen.backdrop(), menu) == 39U);
    CHECK_THAT(harness.words(),
               says("hundred years 39") && says("The end of it.") && says("40 of 40"));
}

TEST_CASE("random keys break nothing", "[ui]") {
    press_many(2000, 500, 4);
}

TEST_CASE("a million random keys break nothing", "[ui][.long]") {
    press_many(1'000'000, 5000, 20);
}

} // namespace andon::test
