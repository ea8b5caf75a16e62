// Curses and the direct encoder, on the real program.
#include "support/catch.hpp"
#include "support/skip.hpp"
#include "terminal/game_process.hpp"

#include <set>

namespace andon::test {
namespace {

/// Runs it on a terminal described in terminfo's source form, since few entries are installed.
bool describe_terminal(Program& program, const Home& home, const std::string& capabilities) {
    if (!path_exists("/usr/bin/tic")) {
        skip("it needs tic");
        return false;
    }
    const std::string entry = home.scratch.write("entry", "made-up|for a test,\n\t" + capabilities +
                                                              ", use=xterm-256color,\n");
    program.environment["TERM"] = "made-up";
    program.environment["TERMINFO"] = entry + ".compiled";
    program.command.insert(
        program.command.begin(),
        {"/bin/sh", "-c", R"(/usr/bin/tic -x -o "$TERMINFO" "$0" && exec "$@")", entry});
    return true;
}

/// As xterm-direct has them, but with the semicolons that libvterm understands.
constexpr const char* direct_colour =
    R"(RGB, colors#0x1000000, pairs#0x10000, ccc@, initc@, )"
    R"(setaf=\E[%?%p1%{8}%<%t3%p1%d%e38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d%;m, )"
    R"(setab=\E[%?%p1%{8}%<%t4%p1%d%e48;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d%;m)";

constexpr std::string_view guarded_hall = R"(light = "dark"
map = '''
################
#..............#
#.@..~~~..*..b.#
#....~~~.......#
################
'''
[legend]
"~" = { terrain = "shallows" }
"*" = { terrain = "stone_lantern" }
b = { monster = "house_guard", facing = "east" }
)";

/// Every cell of the screen after each group of keys. Nothing if it cannot be run.
std::vector<std::vector<std::string>> screens_of(const std::string& renderer,
                                                 const std::string& setting, bool in_town) {
    const Home home;
    const std::vector<std::string> flags{"--set", "renderer=" + renderer, "--set",
                                         "theme=" + (setting == "24-bit" ? "painted" : setting)};
    Program program = in_town ? character(home, flags) : scenario(home, guarded_hall, flags);
    if (setting == "24-bit" && !describe_terminal(program, home, direct_colour)) {
        return {};
    }
    GameProcess game{program};
    game.await_map();
    std::vector<std::vector<std::string>> screens;
    for (const std::string_view keys : {"s", "ll", "s", "jh"}) {
        game.type(keys);
        game.settle();
        screens.push_back(game.looks());
    }
    for (const auto& [keys, sign] :
         {std::pair{"i", "Enter chooses"}, std::pair{"X", "Enter travels"}}) {
        game.open(keys);
        game.await(sign);
        while (game.listen(100)) {
        }
        screens.push_back(game.looks());
        game.type("\x1b");
        game.await_map();
    }
    return screens;
}

TEST_CASE("both renderers leave the same cells", "[terminal][renderers]") {
    const std::string setting = GENERATE("24-bit", "painted", "lantern", "sixteen", "mono");
    const bool in_town = GENERATE(false, true);
    CAPTURE(setting, in_town);
    const auto through_curses = screens_of("curses", setting, in_town);
    const auto direct = screens_of("direct", setting, in_town);
    REQUIRE(through_curses.size() == direct.size());
    for (std::size_t screen = 0; screen < direct.size(); ++screen) {
        const auto [one, other] = std::ranges::mismatch(through_curses[screen], direct[screen]);
        const auto cell = one - through_curses[screen].begin();
        CAPTURE(screen, cell);
        if (one != through_curses[screen].end()) {
            CHECK(*one == *other);
        }
        CHECK(std::set(direct[screen].begin(), direct[screen].end()).size() > 10);
    }
}

TEST_CASE("a direct-colour terminal is painted in 24 bits", "[terminal][renderers]") {
    const Home home;
    Program program = character(home);
    if (describe_terminal(program, home, direct_colour)) {
        GameProcess game{program};
        game.await_map();
        CHECK_THAT(game.transcript(), says("48;2;") && !says("48;5;"));
    }
}

TEST_CASE("highlights and underlines show where terminfo says that they disturb colours",
          "[terminal][renderers]") {
    const Home home;
    Program program = scenario(home, "map = '#@0..#'\n[legend]\n0 = { terrain = \"boulder\" }\n");
    // As PuTTY has it.
    if (!describe_terminal(program, home, "ncv#22")) {
        return;
    }
    GameProcess game{program};
    game.await_map();
    const auto at = [&](Pos pos) { return game.looks()[pos.y * program.size.x + pos.x]; };
    CHECK_THAT(at(game.cursor() + Direction::east), says("underlined"));
    game.open("\r");
    while (game.listen(100)) {
    }
    const auto background = [&](Pos pos) { return at(pos).substr(at(pos).rfind(' ')); };
    CHECK(background(game.cursor()) != background(game.cursor() + Direction::south));
}

TEST_CASE("a theme that the terminal cannot show has a fallback, or says why",
          "[terminal][renderers]") {
    const Home home;
    const std::string theme = GENERATE("safe", "paper");
    Program program = character(home, {"--set", "theme=" + theme});
    program.environment["TERM"] = "xterm";
    GameProcess game{program};
    game.await_map();
    CHECK(game.shows("The theme paper needs 256 colours, and this terminal has 8.") ==
          (theme == "paper"));
    // Grass is green, except to eyes that cannot tell that from red.
    CHECK((game.transcript().find("\x1b[32m") == std::string::npos) == (theme == "safe"));
}

TEST_CASE("a name keeps its accents and vowel marks", "[terminal][renderers]") {
    Home home;
    home.name = GENERATE("\u0e19\u0e49\u0e33\u0e1c\u0e36\u0e49\u0e07", "Rene\u0301e");
    GameProcess game{character(home, {"--set", GENERATE("renderer=curses", "renderer=direct")})};
    game.await_map();
    CHECK_THAT(game.screen(), says(home.name));
}

} // namespace
} // namespace andon::test
