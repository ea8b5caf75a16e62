// David W. Skinner's Microban puzzles, played by the game's own commands and boulder rules.
#include "base/files.hpp"
#include "base/text.hpp"
#include "content/load/load.hpp"
#include "game/game.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

#include <set>
#include <sstream>

namespace andon::test {

namespace {

struct Puzzle {
    std::string map; ///< In the game's glyphs.
    std::set<Pos> goals;
};

std::vector<Puzzle> read_puzzles(const std::string& text) {
    constexpr std::string_view theirs = "# .$*@+";
    constexpr std::string_view ours = "#..00@@";
    std::vector<Puzzle> puzzles;
    int y = 0;
    for (const std::string_view line : split(text, '\n')) {
        if (!trimmed(line).starts_with('#')) {
            y = 0;
            continue;
        }
        Puzzle& puzzle = y == 0 ? puzzles.emplace_back() : puzzles.back();
        for (int x = 0; x < std::ssize(line) && line[x] != '\r'; ++x) {
            puzzle.map += ours.at(theirs.find(line[x]));
            if (line[x] == '.' || line[x] == '*' || line[x] == '+') {
                puzzle.goals.insert({x, y});
            }
        }
        puzzle.map += '\n';
        ++y;
    }
    return puzzles;
}

/// Where the boulders are after these moves, in which a capital is a push.
std::set<Pos> play(const Puzzle& puzzle, const std::string& moves) {
    const content::Content& content = *game_content();
    const auto map =
        content::parse_drawn_map(content, "map = '''\n" + puzzle.map + "'''", "puzzle");
    game::Game game{game_content(), game::begin_scenario(content, {"Jiro", "samurai"}, map).world};
    const world::Level& level = game.world().levels.at(game.world().here);
    const world::Actor& hero = *level.actors.find(game.world().player.actor);
    const auto is_boulder = [&](Pos pos) {
        return content[level.terrain_at(pos)].is(content::TerrainTrait::boulder);
    };

    for (const char move : moves) {
        const std::size_t letter = std::string_view{"urdlURDL"}.find(move);
        const Direction way = straight_directions.at(letter % 4);
        const Pos ahead = hero.pos + way;
        const bool pushes = is_boulder(ahead);
        game.submit({view::action::Step{{way}}});
        if (hero.pos != ahead || pushes != (letter >= 4)) {
            FAIL("the move " << move << " to " << ahead.x << "," << ahead.y << " went wrong");
        }
    }
    std::set<Pos> boulders;
    for (const Pos pos : level.area()) {
        if (is_boulder(pos)) {
            boulders.insert(pos);
        }
    }
    return boulders;
}

} // namespace

TEST_CASE("every Microban solution leaves the boulders on their goals", "[gen]") {
    const auto folder = reference_data("sokoban");
    if (!folder) {
        return;
    }
    const std::vector<Puzzle> puzzles =
        read_puzzles(read_file(*folder + "/Microban.txt", 1'000'000));
    std::istringstream solutions{read_file(*folder + "/Microban.solutions.tsv", 1'000'000)};
    std::string moves;
    std::getline(solutions, moves);
    int played = 0;
    for (int number = 0, count = 0; solutions >> number >> count >> count >> moves; ++played) {
        CAPTURE(number);
        CHECK(play(puzzles.at(number - 1), moves) == puzzles.at(number - 1).goals);
    }
    CHECK(played == 155);
}

} // namespace andon::test
