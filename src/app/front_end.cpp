#include "app/front_end.hpp"

#include "app/gallery.hpp"
#include "app/installation.hpp"
#include "app/lobby.hpp"
#include "app/playing.hpp"
#include "base/overloaded.hpp"
#include "base/search.hpp"
#include "base/text.hpp"
#include "store/server/accounts.hpp"
#include "ui/shell/title.hpp"
#include "ui/widgets/dialogs.hpp"

#include <fmt/core.h>

namespace andon::app {

namespace {

std::optional<std::string> ask_new_name(Stage& stage, const Venture& venture) {
    const std::vector<std::string> saved = store::saved_names(folders_for(stage.launch, venture));
    std::vector<std::string> names = stage.content.tuning.details.at("hero");
    std::erase_if(names, [&](const std::string& name) { return contains(saved, name); });
    return ui::ask_name(stage.console, names.empty() ? "" : Rng{random_seed()}.pick(names),
                        [&](std::string_view typed) {
                            return contains(saved, typed) ? "a saved character has that name"
                                                          : store::fault_in_name(typed);
                        });
}

void offer_title(Stage& stage) {
    const Ventures ventures{stage.launch};
    const auto begin_character = [&](const Venture& venture) {
        if (const auto name = ask_new_name(stage, venture)) {
            play_character(stage, *name, venture);
        }
    };
    for (bool leaving = false; !leaving && stage.exit_message.empty();) {
        const std::vector<SavedGame> saved = saved_games(stage.launch);
        std::vector<std::string> labels;
        std::ranges::transform(saved, std::back_inserter(labels), &SavedGame::label);
        std::visit(
            Overloaded{[&](ui::title::Continue chosen) {
                           play_character(stage, saved[chosen.index].name,
                                          saved[chosen.index].venture);
                       },
                       [&](ui::title::NewGame) { begin_character(ventures.usual); },
                       [&](ui::title::Night) { begin_character(ventures.night); },
                       [&](ui::title::Contest) { begin_character(ventures.contest); },
                       [&](ui::title::Tutorial) { play_tutorial(stage, ""); },
                       [&](ui::title::Puzzles) { play_puzzles(stage, ""); },
                       [&](ui::title::Scores) { browse_scores(stage); },
                       [&](ui::title::Replays) { browse_past_games(stage); },
                       [&](ui::title::Quit) { leaving = true; }},
            ui::show_title(stage.console, stage.content, open_book(stage.launch, ""), labels));
    }
}

void play_under_name(Stage& stage, const std::string& name) {
    convert_old_replays(stage, stage.launch.hosting ? name : "");
    play_character(stage, name, venture_asked_for(stage.launch, name));
}

void receive_visitor(Stage& stage, const Hosting& hosting) {
    const Launch& launch = stage.launch;
    store::Visit visit{launch.folders, hosting.settings, hosting.key};
    const auto name = launch.name ? launch.name : ask_account_name(stage, *hosting.key);
    if (!name) {
        return;
    }
    visit.enter_as(*name);
    if (!launch.name) {
        // A key that has been added to a name finds that player's options.
        ui::Options& options = stage.console.options;
        use_players_own_files(options, launch.folders, *name);
        if (path_exists(options.config_file)) {
            ui::read_options(options, stage.content, options.config_file);
            stage.console.apply_options(stage.content);
        }
    }
    if (hosting.lobby) {
        offer_lobby(stage, *name);
    } else {
        play_under_name(stage, *name);
    }
}

void begin(Stage& stage) {
    const Launch& launch = stage.launch;
    if (!launch.option_faults.empty()) {
        ui::show_story(stage.console, {"Some options could not be used", launch.option_faults});
    }
    if (launch.scenario) {
        play_scenario(stage, *launch.scenario);
    } else if (launch.tutorial) {
        play_tutorial(stage, launch.name.value_or(""));
    } else if (launch.replay) {
        show_replay(stage, *launch.replay);
    } else if (launch.watched) {
        watch_game(stage, *launch.watched);
    } else if (launch.hosting) {
        receive_visitor(stage, *launch.hosting);
    } else if (launch.name) {
        play_under_name(stage, *launch.name);
    } else {
        convert_old_replays(stage);
        offer_title(stage);
    }
}

std::string parting_words(const Stage& stage) {
    std::vector<std::string> lines = stage.result;
    if (!stage.exit_message.empty()) {
        lines.push_back(stage.exit_message);
    }
    return joined(lines, "\n");
}

std::string whom_to_tell(const Launch& launch) {
    if (!launch.hosting) {
        return bug_address().empty() ? "whoever gave you Andon" : std::string{bug_address()};
    }
    const std::string& contact = launch.hosting->settings.contact;
    return "the server's operator" + (contact.empty() ? "" : " (" + contact + ")");
}

std::string evidence_to_send(const Launch& launch) {
    if (launch.hosting) {
        return "your name";
    }
    if (launch.scenario) {
        return "the scenario";
    }
    if (launch.replay) {
        return *launch.replay;
    }
    return "the character's .sav and .journal files from " + launch.folders.saves();
}

} // namespace

std::string advice_after_fault(const Launch& launch) {
    return printable(fmt::format("Every move that was shown is saved. Please report this to {}, "
                                 "with the version ({}), the last key pressed, and {}.",
                                 whom_to_tell(launch), launch.rules.version,
                                 evidence_to_send(launch)));
}

std::string run_front_end(render::Renderer& renderer, const Launch& launch) {
    const content::Content& content = *launch.rules.content;
    Stage stage{launch, content, renderer, ui::Console{renderer, content, launch.options}};
    if (launch.hosting) {
        stage.console.idle_seconds = launch.hosting->idle_seconds;
        stage.console.may_suspend = false;
    }
    try {
        begin(stage);
    } catch (const ui::HungUp&) {
        // Any game has been saved on the way out.
    } catch (const Failure&) {
        throw;
    } catch (const std::exception& fault) {
        throw Failure(
            fmt::format("internal error: {}. {}", fault.what(), advice_after_fault(launch)));
    }
    return parting_words(stage);
}

} // namespace andon::app
