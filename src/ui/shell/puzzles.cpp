#include "ui/shell/puzzles.hpp"

#include "base/text.hpp"
#include "narration/wording.hpp"
#include "ui/map/map_screen.hpp"
#include "ui/shell/play.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

PuzzleEnd offer_another_try(MapScreen& screen, const content::Puzzle& puzzle) {
    Menu menu{capitalised(screen.knowledge().hero.name + " " + screen.knowledge().ending->cause),
              {{"Try again", U't'}, {"Leave it", U'l'}}};
    if (!puzzle.hint.empty()) {
        menu.entries.push_back({"Give me a hint", U'h'});
    }
    std::optional<std::size_t> chosen = choose(screen.console, screen.backdrop(), menu);
    if (chosen == 2U) {
        menu.entries.pop_back();
        menu.preamble = screen.console.keys().filled_in(puzzle.hint);
        chosen = choose(screen.console, screen.backdrop(), menu);
    }
    return chosen == 0U ? PuzzleEnd::try_again : PuzzleEnd::left;
}

} // namespace

std::optional<std::size_t> choose_puzzle(Console& console, const content::Content& content,
                                         const view::Book& book, std::size_t start) {
    Menu menu{.title = "Lantern puzzles", .start = start};
    for (const content::VaultDef& map : content.puzzles) {
        menu.entries.push_back(
            {.label = map.puzzle->title,
             .detail = narration::describe_goal(map.puzzle->goal) + ".",
             .aside = book.has(view::Chapter::puzzles, map.puzzle->title) ? "solved" : ""});
    }
    assign_hotkeys(menu);
    return choose(console, blank, menu);
}

PuzzleEnd play_puzzle(Console& console, view::Session& session, const content::Puzzle& puzzle) {
    MapScreen screen{console, session};
    screen.banner = {{fmt::format("{}. {}.", puzzle.title, narration::describe_goal(puzzle.goal)),
                      console.theme.strong(Colour::yellow)},
                     {console.keys().filled_in(puzzle.brief), console.theme.colour(Colour::cyan)}};
    while (!screen.knowledge().ending) {
        if (!take_command(screen)) {
            return PuzzleEnd::left;
        }
    }
    if (screen.knowledge().ending->fate != view::Fate::won) {
        return offer_another_try(screen, puzzle);
    }
    choose(console, screen.backdrop(),
           {"Solved in " + counted(screen.knowledge().calendar.turn, "turn"), {{"Go on"}}});
    return PuzzleEnd::solved;
}

} // namespace andon::ui
