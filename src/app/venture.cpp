#include "app/venture.hpp"

#include "base/text.hpp"
#include "store/book.hpp"
#include "store/contest.hpp"
#include "store/ghosts.hpp"
#include "ui/shell/terms_screen.hpp"
#include "ui/shell/title.hpp"

namespace andon::app {

namespace {

using store::Mode;

std::uint64_t seed_for(const Launch& launch, Mode mode) {
    if (mode == Mode::normal) {
        return random_seed();
    }
    return mode == Mode::daily ? daily_seed() : launch.seed;
}

/// Everyone plays the same class, on plain terms.
NewGame plan_contest(Stage& stage, const std::string& name, const Venture& venture) {
    const content::Content& content = stage.content;
    const store::Folders& folders = stage.launch.folders;
    const std::uint64_t day = daily_seed();
    const std::uint64_t seed = store::contest_seed(folders, venue_of(stage.launch), day);
    const std::vector<content::ClassRef> roles = content.all<content::ClassDef>();
    const bool is_practice = store::has_entered_contest(folders, name, day);
    ui::show_story(stage.console,
                   {"The daily night",
                    {is_practice ? "You have had today's scored try. This one is for practice."
                                 : "Everyone has the same night and the same class today, and one "
                                   "scored try. The next begins at midnight, UTC."}});
    // Left on the screen over midnight, it would enter yesterday's night in today's contest.
    if (daily_seed() != day) {
        return plan_contest(stage, name, venture);
    }
    return {{name,
             content.key(roles[day % roles.size()]),
             seed,
             false,
             {content.key(venture.campaign)}},
            is_practice ? Mode::seeded : Mode::daily};
}

std::optional<game::Setup> ask_hero(Stage& stage, const std::string& name, const Venture& venture) {
    const Launch& launch = stage.launch;
    const content::Content& content = stage.content;
    view::TermsInForce terms = view::resolve(content, launch.terms, {});
    terms.campaign = venture.campaign;
    if (launch.role) {
        return game::Setup{
            .name = name, .role = content.key(launch.role), .terms = view::keys_of(content, terms)};
    }
    while (const auto role = ui::ask_class(stage.console, content)) {
        if (const auto chosen =
                ui::ask_terms(stage.console, content, open_book(launch, name), *role, terms)) {
            return game::Setup{
                .name = name, .role = content.key(*role), .terms = view::keys_of(content, *chosen)};
        }
    }
    return std::nullopt;
}

} // namespace

Ventures::Ventures(const Launch& launch)
    : usual{view::resolve(*launch.rules.content, launch.terms, {}).campaign, launch.mode},
      night{launch.rules.content->tuning.start.short_campaign, launch.mode}, contest{night.campaign,
                                                                                     Mode::daily} {}

store::Venue venue_of(const Launch& launch) {
    return launch.hosting ? store::Venue::server : store::Venue::home;
}

bool is_contest(const content::Content& content, const Venture& venture) {
    return venture.mode == Mode::daily && venture.campaign &&
           venture.campaign == content.tuning.start.short_campaign;
}

store::Folders folders_for(const Launch& launch, const Venture& venture) {
    const content::Content& content = *launch.rules.content;
    store::Folders folders = launch.folders;
    if (is_contest(content, venture)) {
        folders.shelf = "daily";
    } else if (venture.campaign != content.tuning.start.campaign) {
        folders.shelf = content.key(venture.campaign);
    }
    return folders;
}

std::vector<SavedGame> saved_games(const Launch& launch, std::string_view name) {
    const content::Content& content = *launch.rules.content;
    const content::StartTuning& start = content.tuning.start;
    std::vector<SavedGame> games;
    const auto gather = [&](const Venture& venture, const std::string& suffix) {
        for (const std::string& saved : store::saved_names(folders_for(launch, venture))) {
            if (name.empty() || saved == name ||
                (launch.hosting && lower_case(saved) == lower_case(name))) {
                games.push_back({saved, saved + suffix, venture});
            }
        }
    };
    gather({start.campaign, launch.mode}, "");
    if (start.short_campaign) {
        gather({start.short_campaign, launch.mode == Mode::daily ? Mode::normal : launch.mode},
               ", " + content[start.short_campaign].name);
        gather({start.short_campaign, Mode::daily}, ", daily night");
    }
    for (const content::CampaignRef other : content.all<content::CampaignDef>()) {
        if (other != start.campaign && other != start.short_campaign) {
            gather({other, launch.mode}, ", " + content.key(other));
        }
    }
    return games;
}

Venture venture_asked_for(const Launch& launch, std::string_view name) {
    if (launch.terms.campaign.empty() && launch.mode == Mode::normal && !launch.role) {
        if (const std::vector<SavedGame> games = saved_games(launch, name); games.size() == 1) {
            return games.front().venture;
        }
    }
    return Ventures{launch}.usual;
}

view::Book open_book(const Launch& launch, std::string_view name) {
    return launch.folders.user.empty()
               ? view::Book{}
               : store::read_book(store::book_path(launch.folders, venue_of(launch), name));
}

void note_in_book(const Launch& launch, std::string_view name, view::Chapter chapter,
                  const std::string& key) {
    if (launch.folders.user.empty() || launch.rules.modded) {
        return;
    }
    try {
        store::write_in_book(store::book_path(launch.folders, venue_of(launch), name), chapter,
                             key);
    } catch (const Failure&) {
        return;
    }
}

std::optional<NewGame> plan_new_game(Stage& stage, const std::string& name, const Venture& venture,
                                     const std::optional<game::Setup>& last) {
    if (is_contest(stage.content, venture)) {
        return plan_contest(stage, name, venture);
    }
    std::optional<game::Setup> setup = last ? last : ask_hero(stage, name, venture);
    if (!setup) {
        return std::nullopt;
    }
    setup->seed = seed_for(stage.launch, venture.mode);
    setup->debug = venture.mode == Mode::debug;
    // A world that others may also play has nothing in it from outside.
    setup->ghosts =
        venture.mode == Mode::normal
            ? store::draw_ghosts(stage.launch.folders, stage.content, venture.campaign, setup->seed)
            : std::vector<view::DeadHero>{};
    return NewGame{*setup, venture.mode};
}

} // namespace andon::app
