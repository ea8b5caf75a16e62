#include "app/playing.hpp"

#include "app/gallery.hpp"
#include "app/hosted_session.hpp"
#include "app/site/paths.hpp"
#include "base/search.hpp"
#include "base/text.hpp"
#include "store/contest.hpp"
#include "store/last_view.hpp"
#include "store/run.hpp"
#include "store/save/finished_run.hpp"
#include "ui/shell/play.hpp"
#include "ui/shell/puzzles.hpp"
#include "ui/shell/result_screens.hpp"
#include "ui/shell/title.hpp"
#include "ui/shell/tutorial.hpp"
#include "ui/shell/watch.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/core.h>

namespace andon::app {

namespace {

void save_until_done(Stage& stage, store::Run& run) {
    for (;;) {
        try {
            return run.save();
        } catch (const Failure& failure) {
            const std::string trouble =
                fmt::format("{}. Nothing is lost: every move is in the journal.", failure.what());
            const ui::Menu menu{"The game could not be saved", {{"Try again"}, {"Exit"}}, trouble};
            if (ui::choose(stage.console, ui::blank, menu) != 0U) {
                throw Failure(trouble);
            }
        }
    }
}

void play_in_last_view(Stage& stage, view::Session& session, std::span<const view::Notice> preface,
                       const store::SavePaths& paths) {
    const auto turn = [&] { return session.queries().knowledge().calendar.turn; };
    const int began = turn();
    const std::optional<Pos> centre =
        ui::play(stage.console, session, preface, store::last_view(paths));
    // Looking at a game changes no file.
    if (centre && turn() != began) {
        store::keep_view(paths, *centre);
    }
}

void play_and_save(Stage& stage, store::Run& run, const std::string& name,
                   const store::SavePaths& paths) {
    const auto set_exit_message = [&] {
        if (const view::Knowledge& known = run.queries().knowledge(); !known.ending) {
            stage.exit_message = fmt::format("{}'s game is saved.", known.hero.name);
        }
    };
    run.last_screen = [&] { return ui::last_screen(stage.console, run.queries()); };
    try {
        if (stage.launch.hosting) {
            HostedSession hosted{run, stage, name};
            play_in_last_view(stage, hosted, run.preface(), paths);
        } else {
            play_in_last_view(stage, run, run.preface(), paths);
        }
    } catch (const ui::HungUp&) {
        run.save();
        set_exit_message();
        throw;
    }
    save_until_done(stage, run);
    set_exit_message();
}

bool may_resume(Stage& stage, const store::Run& run, const std::string& name) {
    const std::vector<std::string> warnings = run.warnings();
    if (warnings.empty()) {
        return true;
    }
    const ui::Menu menu{fmt::format("Go on with {}'s game?", name),
                        {{"No, leave it as it is"}, {"Yes, go on"}},
                        joined(warnings, " ") + " Nothing changes until you make a move."};
    return ui::choose(stage.console, ui::blank, menu) == 1U;
}

std::string unsaved_hero_name(const Stage& stage) {
    return stage.launch.name.value_or(stage.content.tuning.details.at("hero").front());
}

/// True if the player wants another try.
bool offer_after_death(Stage& stage, const std::string& name) {
    for (;;) {
        switch (ui::ask_after_death(stage.console)) {
        case ui::AfterDeath::scores:
            return false;
        case ui::AfterDeath::try_again:
            return true;
        case ui::AfterDeath::morgue:
            show_latest_game(stage, name, ui::PastGameView::morgue);
            break;
        case ui::AfterDeath::replay:
            show_latest_game(stage, name, ui::PastGameView::replay);
            break;
        }
    }
}

std::string address_of(const Launch& launch, const store::Run& run) {
    if (!launch.hosting || launch.hosting->settings.site_address.empty()) {
        return "";
    }
    return launch.hosting->settings.site_address + "/" +
           site::game_path(store::run_name(run.id()), "html");
}

/// True if the player wants another try.
bool show_aftermath(Stage& stage, const store::Run& run, const std::string& name,
                    const Venture& venture) {
    const view::Knowledge& last = run.queries().knowledge();
    const bool was_contest = is_contest(stage.content, {venture.campaign, run.mode()});
    ui::show_ending(stage.console, run.queries(), address_of(stage.launch, run));
    if (was_contest) {
        stage.result = store::contest_result(last, run.header().started);
        ui::show_story(stage.console, {"To paste to a friend", stage.result});
    }
    if (!run.delays().empty()) {
        ui::show_story(stage.console, {"The game is on record", run.delays()});
    } else if (last.ending->fate != view::Fate::quit && !last.debug &&
               offer_after_death(stage, name)) {
        return true;
    }
    show_placing(stage, run.mode(), run.id());
    return false;
}

/// Returns the hero, if the game ended and the player wants another like it.
std::optional<game::Setup> play_one_life(Stage& stage, const std::string& name,
                                         const Venture& venture,
                                         const std::optional<game::Setup>& last) {
    const Launch& launch = stage.launch;
    const store::Folders folders = folders_for(launch, venture);
    store::Run run{launch.rules, folders, name, venue_of(launch)};
    if (launch.hosting && run.has_game() && run.queries().knowledge().debug) {
        throw Failure(
            fmt::format("{} is a debug game, which cannot be played with --server", name));
    }
    if (!may_resume(stage, run, name)) {
        return std::nullopt;
    }
    if (!run.has_game()) {
        const std::optional<NewGame> planned = plan_new_game(stage, name, venture, last);
        if (!planned) {
            return std::nullopt;
        }
        run.begin(planned->setup, planned->mode);
    }
    play_and_save(stage, run, name, folders.paths_of(store::saved_spelling(folders, name)));
    return run.queries().knowledge().ending && show_aftermath(stage, run, name, venture)
               ? std::optional{run.header().setup}
               : std::nullopt;
}

/// True if it was solved.
bool play_puzzle(Stage& stage, const content::VaultDef& map, const game::Setup& setup) {
    ui::PuzzleEnd end = ui::PuzzleEnd::try_again;
    while (end == ui::PuzzleEnd::try_again) {
        game::UnsavedSession session{stage.launch.rules.content,
                                     game::begin_scenario(stage.content, setup, map).world};
        end = ui::play_puzzle(stage.console, session, *map.puzzle);
    }
    return end == ui::PuzzleEnd::solved;
}

} // namespace

void play_character(Stage& stage, const std::string& name, const Venture& venture) {
    std::optional<game::Setup> last = play_one_life(stage, name, venture, std::nullopt);
    while (last) {
        last = play_one_life(stage, name, venture, last);
    }
}

void play_scenario(Stage& stage, const content::VaultDef& map) {
    const content::Content& content = stage.content;
    const Launch& launch = stage.launch;
    const auto roles = content.all<content::ClassDef>();
    const content::ClassRef most_hp =
        *find_least(roles, [&](content::ClassRef role) { return -content[content[role].body].hp; });
    const content::ClassRef usual = map.puzzle ? map.puzzle->role : most_hp;
    const game::Setup setup{unsaved_hero_name(stage),
                            content.key(launch.role ? launch.role : usual), launch.seed,
                            launch.mode == store::Mode::debug};
    if (map.puzzle) {
        play_puzzle(stage, map, setup);
        return;
    }
    game::UnsavedSession session{launch.rules.content,
                                 game::begin_scenario(content, setup, map).world};
    ui::play(stage.console, session, {});
    if (session.queries().knowledge().ending) {
        ui::show_ending(stage.console, session.queries());
    }
}

void play_puzzles(Stage& stage, std::string_view name) {
    const std::vector<content::VaultDef>& puzzles = stage.content.puzzles;
    std::size_t next = 0;
    while (const auto chosen = ui::choose_puzzle(stage.console, stage.content,
                                                 open_book(stage.launch, name), next)) {
        const content::VaultDef& map = puzzles[*chosen];
        const bool solved = play_puzzle(
            stage, map, {unsaved_hero_name(stage), stage.content.key(map.puzzle->role)});
        if (solved) {
            note_in_book(stage.launch, name, view::Chapter::puzzles, map.puzzle->title);
        }
        next = std::min(*chosen + (solved ? 1 : 0), puzzles.size() - 1);
    }
}

void play_tutorial(Stage& stage, std::string_view name) {
    if (!stage.content.tutorial) {
        throw Failure("this content has no tutorial, which needs both data/tutorial.toml and "
                      "maps/tutorial.toml");
    }
    const content::Tutorial& tutorial = *stage.content.tutorial;
    const game::Setup setup{unsaved_hero_name(stage), stage.content.key(tutorial.plan.role)};
    for (bool again = true; again;) {
        game::UnsavedSession session{
            stage.launch.rules.content,
            game::begin_scenario(stage.content, setup, tutorial.map).world};
        again = ui::play_tutorial(stage.console, session, tutorial);
    }
    note_in_book(stage.launch, name, view::Chapter::lessons, "tutorial");
}

} // namespace andon::app
