// A server's lobby.
#pragma once

#include "ui/widgets/console.hpp"
#include "view/book.hpp"

#include <string>

namespace andon::ui {

enum class LobbyChoice {
    play,
    night,
    contest,
    daily,
    tutorial,
    puzzles,
    watch,
    past_games,
    scores,
    quit
};

/// The book, options and help are dealt with here.
LobbyChoice show_lobby(Console& console, const content::Content& content, const std::string& name,
                       const view::Book& book, const std::set<LobbyChoice>& under_way);

} // namespace andon::ui
