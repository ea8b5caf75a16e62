#include "ui/shell/game_lists.hpp"

#include "base/text.hpp"
#include "ui/shell/result_screens.hpp"
#include "ui/widgets/dialogs.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace andon::ui {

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

std::optional<PastGameView> choose_past_game_view(Console& console, const std::string& game) {
    const auto chosen = choose(
        console, blank, {"A past game", {{"Read the morgue", U'm'}, {"Replay it", U'r'}}, game});
    if (!chosen) {
        return std::nullopt;
    }
    return *chosen == 0 ? PastGameView::morgue : PastGameView::replay;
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
    assign_hotkeys(menu);
    while (const auto chosen = choose(console, blank, menu)) {
        menu.start = *chosen;
        show_scores(console, tables[*chosen].title, tables[*chosen].entries);
    }
}

} // namespace andon::ui
