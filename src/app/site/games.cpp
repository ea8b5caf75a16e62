#include "app/site/games.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"

namespace andon::app::site {

std::deque<Game> read_games(const store::Folders& folders, const store::Period& period) {
    std::deque<Game> games;
    store::each_game(folders, [&](const store::LogFields& line) {
        const auto points = line.count("points");
        const auto mode = enum_named<store::Mode>(line.raw("mode"));
        if (!points || !mode || mode == store::Mode::debug || !period.holds(line)) {
            return;
        }
        games.push_back({.line = std::string{line.line()},
                         .run = line["run"],
                         .name = line["name"],
                         .campaign = printable(store::campaign_of(line)),
                         .role = line["role"],
                         .day = line["deathdate"],
                         .contest = line["contest"],
                         .mode = *mode,
                         .telling = line.count("telling").value_or(0),
                         .points = *points,
                         .won = store::is_win(line),
                         .digest = std::hash<std::string_view>{}(line.line())});
    });
    return games;
}

std::uint64_t digest_of(std::span<const Game* const> games) {
    std::uint64_t digest = 0;
    for (const Game* game : games) {
        digest = mix(digest, game->digest);
    }
    return digest;
}

Games only(const Games& games, const std::function<bool(const Game&)>& wanted) {
    Games kept = games;
    std::erase_if(kept, [&](const Game* game) { return !wanted(*game); });
    return kept;
}

Groups grouped(const Games& games, const std::function<std::string(const Game&)>& key) {
    Groups groups;
    for (const Game* game : games) {
        groups[key(*game)].push_back(game);
    }
    return groups;
}

Games best(Games games, std::size_t most) {
    std::ranges::stable_sort(games, std::greater{}, &Game::points);
    games.resize(std::min(games.size(), most));
    return games;
}

Games latest(const Games& games, std::size_t most) {
    return {games.rbegin(),
            games.rbegin() + static_cast<std::ptrdiff_t>(std::min(games.size(), most))};
}

Standing standing_of(const Games& games) {
    Standing standing{games.back()->name};
    for (const Game* game : only(games, &Game::is_ranked)) {
        ++standing.games;
        standing.wins += game->won ? 1 : 0;
        standing.streak = game->won ? standing.streak + 1 : 0;
        standing.longest_streak = std::max(standing.longest_streak, standing.streak);
        standing.best_points = std::max(standing.best_points, game->points);
    }
    return standing;
}

std::vector<Standing> standings(const Groups& by_player) {
    std::vector<Standing> all;
    for (const auto& player : by_player) {
        all.push_back(standing_of(player.second));
    }
    std::ranges::stable_sort(all, std::greater{}, [](const Standing& each) {
        return std::pair{each.wins, each.best_points};
    });
    return all;
}

Groups by_player(const Games& games) {
    return grouped(games, [](const Game& game) { return lower_case(game.name); });
}

} // namespace andon::app::site
