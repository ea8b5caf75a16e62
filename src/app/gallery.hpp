// Wires the screens to games that are only looked at: scores, morgues, replays and live games.
#pragma once

#include "app/stage.hpp"
#include "ui/shell/game_lists.hpp"

namespace andon::app {

void browse_scores(Stage& stage);
/// The table that a run has just entered, with that run marked.
void show_placing(Stage& stage, store::Mode mode, std::uint64_t run_id);

/// With a name, only that player's.
void browse_past_games(Stage& stage, std::string_view name = "");
void show_latest_game(Stage& stage, std::string_view name, ui::PastGameView wanted);
/// A server's, by anyone.
void browse_public_games(Stage& stage);
void browse_live_games(Stage& stage, const std::string& watcher);

// These two throw Failure.
void show_replay(Stage& stage, const std::string& path);
/// A `watcher` with a name on this server is counted, and can write to the player.
void watch_game(Stage& stage, const std::string& name, const std::string& watcher = "");

/// Makes a recording of each finished game that has only a journal, while these rules can play it.
/// With a name, only that player's.
void convert_old_replays(Stage& stage, std::string_view name = "");

} // namespace andon::app
