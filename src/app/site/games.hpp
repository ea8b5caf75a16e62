// The finished games, as the site sorts and counts them.
#pragma once

#include "store/save/journal.hpp"
#include "store/server/game_log.hpp"

#include <deque>
#include <map>
#include <span>

namespace andon::app::site {

struct Game {
    std::string line; ///< Of the log. What only a page needs is read from it then.
    std::string run;
    std::string name;
    std::string campaign;
    std::string role;
    std::string day;     ///< On which it ended, as the log has it.
    std::string contest; ///< The day of the contest that it was a scored try at.
    store::Mode mode = store::Mode::normal;
    int telling = 0;
    int points = 0;
    bool won = false;
    std::uint64_t digest = 0; ///< Of the line.

    store::LogFields fields() const { return store::LogFields{line}; }
    /// In a world that could not be learnt beforehand.
    bool is_ranked() const { return mode == store::Mode::normal || !contest.empty(); }
};

/// Oldest first, unless it says otherwise.
using Games = std::vector<const Game*>;
using Groups = std::map<std::string, Games>;

std::deque<Game> read_games(const store::Folders& folders, const store::Period& period);

std::uint64_t digest_of(std::span<const Game* const> games);
Games only(const Games& games, const std::function<bool(const Game&)>& wanted);
Groups grouped(const Games& games, const std::function<std::string(const Game&)>& key);
/// The best first. Of equal scores, the earlier stays ahead.
Games best(Games games, std::size_t most);
/// The latest first.
Games latest(const Games& games, std::size_t most);

/// One player's, over their ranked games.
struct Standing {
    std::string name;
    int games = 0;
    int wins = 0;
    int streak = 0; ///< Wins in a row, up to now.
    int longest_streak = 0;
    int best_points = 0;
};

Standing standing_of(const Games& games);
/// By wins, and then by best score.
std::vector<Standing> standings(const Groups& by_player);
Groups by_player(const Games& games);

} // namespace andon::app::site
