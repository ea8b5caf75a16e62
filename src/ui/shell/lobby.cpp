#include "ui/shell/lobby.hpp"

#include "ui/shell/book_screen.hpp"
#include "ui/shell/help.hpp"
#include "ui/shell/options_screen.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

void blank(Frame& /*frame*/) {}

} // namespace

LobbyChoice show_lobby(Console& console, const content::Content& content, const std::string& name,
                       const view::Book& book, const std::set<LobbyChoice>& under_way) {
    const bool has_save = under_way.contains(LobbyChoice::play);
    std::optional<LobbyChoice> choice;
    ActionMenu lobby{{"Andon: The Hundred Lanterns", {}, fmt::format("Welcome, {}.", name)}};
    const auto offer = [&](MenuEntry entry, LobbyChoice meaning) {
        lobby.add(std::move(entry), [&choice, meaning] { choice = meaning; });
    };
    offer({has_save ? "Continue your game" : "New game", U'p'}, LobbyChoice::play);
    if (const content::CampaignRef night = content.tuning.start.short_campaign) {
        const auto verb = [&](LobbyChoice game) {
            return under_way.contains(game) ? "Continue " : "Play ";
        };
        offer({verb(LobbyChoice::night) + content[night].name, U'1', content[night].description},
              LobbyChoice::night);
        offer({verb(LobbyChoice::contest) + std::string{"the daily night"}, U'c',
               "The same night for everyone, and one scored try."},
              LobbyChoice::contest);
        // A new player's Enter is for the short game.
        lobby.menu.start = has_save ? 0 : 1;
    }
    if (!has_save) {
        offer({"New game in the world of the day", U'd'}, LobbyChoice::daily);
    }
    offer({"Tutorial", U't'}, LobbyChoice::tutorial);
    if (!content.puzzles.empty()) {
        offer({"Puzzles", U'z'}, LobbyChoice::puzzles);
    }
    offer({"Watch a game", U'w'}, LobbyChoice::watch);
    offer({"Your morgues and replays", U'r'}, LobbyChoice::past_games);
    lobby.add({"The book of tales", U'b'}, [&] { show_book(console, content, book); });
    offer({"Scores", U's'}, LobbyChoice::scores);
    lobby.add({"Options", U'o'}, [&] { show_options(console, blank, content); });
    lobby.add({"How to play", U'?'}, [&] { show_help(console, content); });
    offer({"Quit", U'q'}, LobbyChoice::quit);
    while (!choice && lobby.run(console, blank)) {
    }
    return choice.value_or(LobbyChoice::quit);
}

} // namespace andon::ui
