// What an operator does to a server's players and scores. Each is safe while games are running, and
// throws Failure, having changed nothing, if what it is asked makes no sense.
#pragma once

#include "store/server/accounts.hpp"

namespace andon::store {

struct Player {
    Account account;
    int connections = 0;
    int games = 0;
    int wins = 0;
    std::string last_game; ///< The day on which it ended.
};

/// Everyone with an account or a finished game, by name.
std::vector<Player> list_players(const Folders& folders);

/// Hangs a player up, which saves their game. Returns the number of connections.
int kick(const Folders& folders, std::string_view name);
int kick_everyone(const Folders& folders);
/// Also kicks.
void ban(const Folders& folders, std::string_view name);
void unban(const Folders& folders, std::string_view name);
/// Also kicks. The old name is free afterwards.
void rename_player(const Folders& folders, std::string_view old_name, std::string_view new_name);

void add_key(const Folders& folders, std::string_view name, std::string_view fingerprint);

/// Takes a game out of the tables and the public folders, and returns what it was. The player
/// keeps their own morgue and replay.
view::ScoreEntry remove_score(const Folders& folders, std::string_view run);
/// Publishes the scored games that are not public yet, such as those of 1.0.0. Returns how many.
int publish_past_games(const Folders& folders);

} // namespace andon::store
