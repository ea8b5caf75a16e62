// The lists of scores, past games and live games, for the title screen and the lobby.
#pragma once

#include "ui/widgets/console.hpp"
#include "view/ending.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace andon::ui {

/// Nothing on Esc. If there are no `lines`, it says `if_none` instead.
std::optional<std::size_t> choose_game(Console& console, const std::string& title,
                                       std::span<const std::string> lines,
                                       const std::string& if_none);

enum class PastGameView { morgue, replay };
std::optional<PastGameView> choose_past_game_view(Console& console, const std::string& game);

/// Across the whole window and unwrapped, since it holds a picture of the screen.
void show_morgue(Console& console, std::string_view text);

struct ScoreTable {
    std::string title;
    std::vector<view::ScoreEntry> entries;
};

/// Offers those that are not empty.
void browse_scores(Console& console, std::vector<ScoreTable> tables);

} // namespace andon::ui
