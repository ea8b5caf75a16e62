#include "ui/shell/lobby.hpp"

#include "ui/shell/book_screen.hpp"
#include "ui/shell/help.hpp"
#include "ui/shell/options_screen.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

constexpr Pos news_size{36, 12};

std::vector<Line> introduction(const Theme& theme, const Lobby& state) {
    Page page{theme};
    page.add(fmt::format("Welcome, {}. {}", state.name, state.notice));
    page.add(state.motd, theme.colour(Colour::yellow));
    page.add(state.contact, theme.quiet());
    return page.lines;
}

/// As many of the recent games as fit whole.
std::vector<Line> news(const Theme& theme, const Lobby& state) {
    std::vector<Line> lines{{"Lately", theme.strong(Colour::plain)}};
    for (const RecentGame& game : state.recent) {
        const auto rows = wrap(fmt::format("{}, {}", game.name, game.ending), news_size.x - 2);
        if (std::ssize(lines) + std::ssize(rows) > news_size.y) {
            break;
        }
        for (const std::string& row : rows) {
            lines.push_back({(&row == rows.data() ? "" : "  ") + row,
                             theme.colour(game.won ? Colour::green : Colour::grey)});
        }
    }
    return lines;
}

Menu empty_lobby(const Theme& theme, const Lobby& state) {
    Menu menu{.title = "Andon: The Hundred Lanterns", .introduction = introduction(theme, state)};
    if (!state.recent.empty()) {
        menu.figure_size = news_size;
        menu.figure = [lines = news(theme, state)](Frame& frame, Pos at, std::size_t /*chosen*/) {
            for (const Line& line : lines) {
                frame.write(at, line.text, line.style);
                ++at.y;
            }
        };
    }
    return menu;
}

} // namespace

LobbyChoice show_lobby(Console& console, const content::Content& content, const Lobby& state) {
    const bool has_save = state.under_way.contains(LobbyChoice::play);
    std::optional<LobbyChoice> choice;
    ActionMenu lobby{empty_lobby(console.theme, state)};
    const auto offer = [&](MenuEntry entry, LobbyChoice meaning) {
        lobby.add(std::move(entry), [&choice, meaning] { choice = meaning; });
    };
    offer({has_save ? "Continue your game" : "New game", U'p'}, LobbyChoice::play);
    if (const content::CampaignRef night = content.tuning.start.short_campaign) {
        const auto verb = [&](LobbyChoice game) {
            return state.under_way.contains(game) ? "Continue " : "Play ";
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
    if (content.tutorial) {
        offer({"Tutorial", U't'}, LobbyChoice::tutorial);
    }
    if (!content.puzzles.empty()) {
        offer({"Puzzles", U'z'}, LobbyChoice::puzzles);
    }
    offer({"Watch a game", U'w'}, LobbyChoice::watch);
    offer({"Your morgues and replays", U'r'}, LobbyChoice::past_games);
    offer({"Anyone's morgues and replays", U'a'}, LobbyChoice::public_games);
    lobby.add({"The book of tales", U'b'}, [&] { show_book(console, content, state.book); });
    offer({"Scores", U's'}, LobbyChoice::scores);
    if (state.has_key) {
        offer({"Add another SSH key", U'k'}, LobbyChoice::add_key);
    }
    lobby.add({"Options", U'o'}, [&] { show_options(console, blank, content); });
    lobby.add({"How to play", U'?'}, [&] { show_help(console, content); });
    offer({"Quit", U'q'}, LobbyChoice::quit);
    while (!choice && lobby.run(console, blank)) {
    }
    return choice.value_or(LobbyChoice::quit);
}

} // namespace andon::ui
