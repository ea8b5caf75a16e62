// The tables that the site's pages are put together from.
#pragma once

#include "app/site/games.hpp"
#include "app/site/html.hpp"

namespace andon::app::site {

/// As the content names it, or by its key if it is gone.
std::string campaign_name(const content::Content& content, const std::string& key);

enum class Ranks { shown, hidden };

/// Nothing, not even the heading, if there are no games.
Html table_of_games(const Page& page, const content::Content& content, std::string_view heading,
                    const Games& games, Ranks ranks);
Html table_of_players(const Page& page, std::span<const Standing> standings);
Html figures_of(const Standing& standing);

} // namespace andon::app::site
