#include "app/site/tables.hpp"

#include "app/site/paths.hpp"
#include "base/text.hpp"
#include "store/save/finished_run.hpp"

namespace andon::app::site {

namespace {

std::string circumstances(const content::Content& content, const Game& game,
                          const view::ScoreEntry& score) {
    std::vector<std::string> parts{game.contest.empty() ? campaign_name(content, game.campaign)
                                                        : "The daily night"};
    if (!game.is_ranked()) {
        parts.emplace_back(name_of(game.mode));
    }
    if (!score.terms.empty()) {
        parts.push_back(score.terms);
    }
    parts.push_back(counted(score.turns, "turn"));
    parts.push_back(store::dashed_date(game.day));
    return joined(parts, " \u00b7 ");
}

} // namespace

std::string campaign_name(const content::Content& content, const std::string& key) {
    const auto campaign = content.find<content::CampaignDef>(key);
    return campaign ? content[campaign].name : key;
}

Html table_of_games(const Page& page, const content::Content& content, std::string_view heading,
                    const Games& games, Ranks ranks) {
    Html rows;
    for (int rank = 1; const Game* game : games) {
        const view::ScoreEntry score = store::score_of(game->fields());
        rows += html(
            R"(<tr>{}<td>{}, {}, <span{}>{}</span><small>{}</small></td>)"
            "<td class=\"figure\">{}</td></tr>\n",
            ranks == Ranks::shown ? html(R"(<td class="rank">{}</td>)", rank++) : Html{},
            page.link(page_path("players", game->name), game->name), game->role,
            Html{game->won ? R"( class="won")" : ""}, score.cause,
            circumstances(content, *game, score),
            page.link(game_path(game->run, "html"), std::to_string(game->points) + "\u00a0\u203a"));
    }
    return games.empty() ? Html{} : html("<h2>{}</h2>\n<table>\n{}</table>\n", heading, rows);
}

Html table_of_players(const Page& page, std::span<const Standing> standings) {
    if (standings.empty()) {
        return html("<p>No game has been finished yet.</p>\n");
    }
    const auto figures = [](const char* cell, const auto&... values) {
        Html cells;
        ((cells += html(cell, values)), ...);
        return cells;
    };
    Html rows = html("<tr><th></th><th>Player</th>{}</tr>\n",
                     figures(R"(<th class="figure">{}</th>)", "Wins", "Games", "Streak", "Best"));
    for (int rank = 1; const Standing& each : standings) {
        rows += html("<tr><td class=\"rank\">{}</td><td>{}</td>{}</tr>\n", rank++,
                     page.link(page_path("players", each.name), each.name),
                     figures(R"(<td class="figure">{}</td>)", each.wins, each.games,
                             each.longest_streak, each.best_points));
    }
    return html("<table>\n{}</table>\n", rows);
}

Html figures_of(const Standing& standing) {
    const auto figure = [](int value, std::string_view label) {
        return html("<span><b>{}</b><small>{}</small></span>", value, label);
    };
    return html("<p class=\"figures\">{}{}{}{}{}</p>\n", figure(standing.wins, "wins"),
                figure(standing.games, "ranked games"), figure(standing.streak, "present streak"),
                figure(standing.longest_streak, "longest streak"),
                figure(standing.best_points, "best score"));
}

} // namespace andon::app::site
