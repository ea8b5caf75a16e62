#include "ui/shell/lobby.hpp"

#include "base/text.hpp"
#include "ui/screens/help.hpp"
#include "ui/screens/options_screen.hpp"
#include "ui/shell/pages.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace andon::ui {

namespace {

void blank(Frame& /*frame*/) {}

} // namespace

LobbyChoice show_lobby(Console& console, const content::Content& content, const std::string& name,
                       bool has_save) {
    std::optional<LobbyChoice> choice;
    Deeds lobby{{"Andon: The Hundred Lanterns", {}, fmt::format("Welcome, {}.", name)}};
    const auto offer = [&](MenuEntry entry, LobbyChoice meaning) {
        lobby.add(std::move(entry), [&choice, meaning] { choice = meaning; });
    };
    offer({has_save ? "Continue your game" : "New game", U'p'}, LobbyChoice::play);
    if (!has_save) {
        offer({"New game in the world of the day", U'd'}, LobbyChoice::daily);
    }
    offer({"Tutorial", U't'}, LobbyChoice::tutorial);
    offer({"Watch a game", U'w'}, LobbyChoice::watch);
    offer({"Your morgues and replays", U'r'}, LobbyChoice::past_games);
    offer({"Scores", U's'}, LobbyChoice::scores);
    lobby.add({"Options", U'o'}, [&] { show_options(console, blank, content); });
    lobby.add({"How to play", U'?'}, [&] { show_help(console, content); });
    offer({"Quit", U'q'}, LobbyChoice::quit);
    while (!choice && lobby.offer(console, blank)) {
    }
    return choice.value_or(LobbyChoice::quit);
}

std::optional<std::size_t> choose_game(Console& console, const std::string& title,
                                       std::span<const std::string> lines,
                                       const std::string& if_none) {
    if (lines.empty()) {
        show_pages(console, title, std::vector<Line>{{if_none}});
        return std::nullopt;
    }
    Menu menu{title};
    menu.searchable = true;
    for (const std::string& line : lines) {
        menu.entries.push_back({line});
    }
    return choose(console, blank, menu);
}

std::optional<Keepsake> choose_keepsake(Console& console, const std::string& game) {
    const auto chosen = choose(
        console, blank, {"A past game", {{"Read the morgue", U'm'}, {"Replay it", U'r'}}, game});
    return chosen ? std::optional{*chosen == 0 ? Keepsake::morgue : Keepsake::replay}
                  : std::nullopt;
}

void show_morgue(Console& console, std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    const int count = static_cast<int>(lines.size());
    int top = 0;
    int rows = 0;
    const auto paint = [&](Frame& frame) {
        rows = std::min(count, frame.area().height - 1);
        top = std::clamp(top, 0, count - rows);
        for (int row = 0; row < rows; ++row) {
            frame.write({0, row}, lines[top + row]);
        }
        frame.write({0, frame.area().bottom()},
                    fmt::format("{}-{} of {}. Arrows and Space scroll, Esc leaves", top + 1,
                                top + rows, count),
                    console.theme.colour(Colour::cyan));
    };
    for (Key pressed = console.ask(paint); !is_cancel(pressed); pressed = console.ask(paint)) {
        top += scroll_for(console, pressed, rows);
    }
}

void browse_scores(Console& console, std::vector<ScoreTable> tables) {
    std::erase_if(tables, [](const ScoreTable& table) { return table.entries.empty(); });
    if (tables.empty()) {
        return show_scores(console, "Scores", {});
    }
    Menu menu{"Scores"};
    for (const ScoreTable& table : tables) {
        menu.entries.push_back({table.title});
        menu.entries.back().aside =
            fmt::format("{}, {}", table.entries.front().name, table.entries.front().points);
    }
    letter(menu);
    while (const auto chosen = choose(console, blank, menu)) {
        menu.start = *chosen;
        show_scores(console, tables[*chosen].title, tables[*chosen].entries);
    }
}

} // namespace andon::ui
