// A server's lobby.
#pragma once

#include "ui/widgets/console.hpp"

#include <string>

namespace andon::ui {

enum class LobbyChoice { play, daily, tutorial, puzzles, watch, past_games, scores, quit };

/// Options and help are dealt with here.
LobbyChoice show_lobby(Console& console, const content::Content& content, const std::string& name,
                       bool has_save);

} // namespace andon::ui
