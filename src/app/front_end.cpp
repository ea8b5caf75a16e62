#include "app/front_end.hpp"

#include "app/gallery.hpp"
#include "app/playing.hpp"
#include "base/overloaded.hpp"
#include "base/search.hpp"
#include "base/text.hpp"
#include "store/server/accounts.hpp"
#include "ui/shell/lobby.hpp"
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

/// The games that the title and the lobby offer.
struct Ventures {
    explicit Ventures(const Launch& launch)
        : usual{view::resolve(*launch.rules.content, launch.terms, {}).campaign, launch.mode},
          night{launch.rules.content->tuning.start.short_campaign, launch.mode},
          contest{night.campaign, store::Mode::daily} {}

    Venture usual;
    Venture night;
    Venture contest;
};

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

void offer_lobby(Stage& stage, const std::string& name) {
    using ui::LobbyChoice;
    const Ventures ventures{stage.launch};
    std::map<LobbyChoice, Venture> games{{LobbyChoice::play, ventures.usual}};
    if (ventures.night.campaign) {
        games.insert(
            {{LobbyChoice::night, ventures.night}, {LobbyChoice::contest, ventures.contest}});
    }
    while (stage.exit_message.empty()) {
        std::set<LobbyChoice> under_way;
        for (const auto& [choice, venture] : games) {
            const store::Folders shelf = folders_for(stage.launch, venture);
            if (store::has_save(shelf, store::saved_spelling(shelf, name))) {
                under_way.insert(choice);
            }
        }
        switch (const LobbyChoice choice = ui::show_lobby(
                    stage.console, stage.content, name, open_book(stage.launch, name), under_way)) {
        case LobbyChoice::play:
        case LobbyChoice::night:
        case LobbyChoice::contest:
            play_character(stage, name, games.at(choice));
            break;
        case LobbyChoice::daily:
            play_character(stage, name, {stage.content.tuning.start.campaign, store::Mode::daily});
            break;
        case LobbyChoice::tutorial:
            play_tutorial(stage, name);
            break;
        case LobbyChoice::puzzles:
            play_puzzles(stage, name);
            break;
        case LobbyChoice::watch:
            browse_live_games(stage);
            break;
        case LobbyChoice::past_games:
            browse_past_games(stage, name);
            break;
        case LobbyChoice::scores:
            browse_scores(stage);
            break;
        case LobbyChoice::quit:
            return;
        }
    }
}

void welcome_new_key(Stage& stage, const std::string& key) {
    const store::Folders& folders = stage.launch.folders;
    const ui::TextQuestion question{
        "Welcome to Andon",
        "Choose your name on this server. It will belong to the SSH key that you have connected "
        "with, for good, so keep that key.",
        "", [&](std::string_view name) { return store::claim_name(folders, key, name); }};
    ui::ask_text(
        stage.console, [](ui::Frame& /*frame*/) {}, question);
    // Read back, since another connection with this key may have chosen first.
    if (const auto name = store::name_of_key(folders, key)) {
        use_players_own_files(stage.console.options, folders, *name);
        offer_lobby(stage, *name);
    }
}

void begin(Stage& stage) {
    const Launch& launch = stage.launch;
    if (!launch.option_faults.empty()) {
        ui::show_story(stage.console, {"Some options could not be used", launch.option_faults});
    }
    const bool plays = !launch.scenario && !launch.tutorial && !launch.replay && !launch.watched;
    if (plays && (launch.name || !launch.hosting)) {
        convert_old_replays(stage, launch.hosting ? *launch.name : "");
    }
    if (launch.scenario) {
        play_scenario(stage, *launch.scenario);
    } else if (launch.tutorial) {
        play_tutorial(stage, launch.name.value_or(""));
    } else if (launch.replay) {
        show_replay(stage, *launch.replay);
    } else if (launch.watched) {
        watch_game(stage, *launch.watched);
    } else if (launch.name && launch.hosting && launch.hosting->lobby) {
        offer_lobby(stage, *launch.name);
    } else if (launch.name) {
        play_character(stage, *launch.name, venture_asked_for(launch, *launch.name));
    } else if (!launch.hosting) {
        offer_title(stage);
    } else if (launch.hosting->key) {
        welcome_new_key(stage, *launch.hosting->key);
    }
}

std::string parting_words(const Stage& stage) {
    std::vector<std::string> lines = stage.result;
    if (!stage.exit_message.empty()) {
        lines.push_back(stage.exit_message);
    }
    return joined(lines, "\n");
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
                                 launch.hosting ? "the server's operator" : "Andon's authors",
                                 launch.rules.version, evidence_to_send(launch)));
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
        return parting_words(stage);
    } catch (const Failure&) {
        throw;
    } catch (const std::exception& fault) {
        throw Failure(
            fmt::format("internal error: {}. {}", fault.what(), advice_after_fault(launch)));
    }
    return parting_words(stage);
}

} // namespace andon::app
