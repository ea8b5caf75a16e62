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
    public_games,
    scores,
    add_key,
    quit
};

struct RecentGame {
    std::string name;
    std::string ending;
    bool won = false;
};

struct Lobby {
    std::string name;
    bool has_key = false;
    view::Book book;
    std::set<LobbyChoice> under_way;
    std::string notice; ///< What has just happened.
    std::string motd;
    std::string contact;
    std::vector<RecentGame> recent; ///< The latest first.
};

/// The book, options and help are dealt with here.
LobbyChoice show_lobby(Console& console, const content::Content& content, const Lobby& state);

} // namespace andon::ui
