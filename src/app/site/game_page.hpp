// One game's page: its last screen in colour, its morgue, and its files to download.
#pragma once

#include "app/site/games.hpp"
#include "app/site/html.hpp"
#include "store/save/rules_id.hpp"

namespace andon::app::site {

/// The files that the site has beside the page. Those that it lacks are empty.
struct Downloads {
    std::string morgue;
    std::string recording;
    std::string cast;
};

/// It shows as much as can be read.
std::string game_page(const Page& page, const store::Rules& rules, const Game& game,
                      const Downloads& downloads);

} // namespace andon::app::site
