#include "app/lobby.hpp"

#include "app/gallery.hpp"
#include "app/playing.hpp"
#include "base/text.hpp"
#include "store/enrolment.hpp"
#include "ui/shell/lobby.hpp"
#include "ui/widgets/dialogs.hpp"

#include <fmt/core.h>

#include <utility>

namespace andon::app {

namespace {

using ui::LobbyChoice;

/// Those who gave up are no news.
std::vector<ui::RecentGame> recent_games(const store::Folders& folders) {
    constexpr std::size_t most_looked_at = 50;
    std::vector<ui::RecentGame> games;
    try {
        for (const std::string& line : store::latest_games(folders, most_looked_at)) {
            if (const store::LogFields game{line}; game.raw("fate") != "quit") {
                games.push_back({game["name"], game["death"], store::is_win(game)});
            }
        }
    } catch (const Failure&) {
        // A log that cannot be read keeps nobody from playing.
    }
    return games;
}

ui::Lobby lobby_for(Stage& stage, const std::string& name,
                    const std::map<LobbyChoice, Venture>& games) {
    const Hosting& hosting = *stage.launch.hosting;
    ui::Lobby lobby{.name = name,
                    .has_key = hosting.key.has_value(),
                    .book = open_book(stage.launch, name),
                    .notice = std::exchange(stage.exit_message, ""),
                    .motd = hosting.settings.motd,
                    .contact = hosting.settings.contact,
                    .recent = recent_games(stage.launch.folders)};
    for (const auto& [choice, venture] : games) {
        const store::Folders shelf = folders_for(stage.launch, venture);
        if (store::has_save(shelf, store::saved_spelling(shelf, name))) {
            lobby.under_way.insert(choice);
        }
    }
    return lobby;
}

void show_key_code(Stage& stage, const std::string& name) {
    ui::Page page{stage.console.theme};
    page.add(fmt::format("Within {} minutes, connect with the other key. When it asks for a name, "
                         "type this code:",
                         store::minutes_to_use_a_code));
    page.heading(store::make_key_code(stage.launch.folders, name));
    page.add_gap();
    page.add("Whoever types it can play as you, for good, so tell nobody.");
    ui::show_pages(stage.console, "Add another SSH key", page.lines);
}

} // namespace

void offer_lobby(Stage& stage, const std::string& name) {
    const Ventures ventures{stage.launch};
    std::map<LobbyChoice, Venture> games{{LobbyChoice::play, ventures.usual}};
    if (ventures.night.campaign) {
        games.insert(
            {{LobbyChoice::night, ventures.night}, {LobbyChoice::contest, ventures.contest}});
    }
    for (;;) {
        switch (const LobbyChoice choice =
                    ui::show_lobby(stage.console, stage.content, lobby_for(stage, name, games))) {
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
            browse_live_games(stage, name);
            break;
        case LobbyChoice::past_games:
            convert_old_replays(stage, name);
            browse_past_games(stage, name);
            break;
        case LobbyChoice::public_games:
            browse_public_games(stage);
            break;
        case LobbyChoice::scores:
            browse_scores(stage);
            break;
        case LobbyChoice::add_key:
            show_key_code(stage, name);
            break;
        case LobbyChoice::quit:
            return;
        }
    }
}

std::optional<std::string> ask_account_name(Stage& stage, const std::string& key) {
    const store::Folders& folders = stage.launch.folders;
    const ui::TextQuestion question{
        "Welcome to Andon",
        fmt::format(
            "Choose your name on this server, or type the code that adds a key to a name. "
            "Your games will be public. The name will belong to this SSH key, so keep it: {}",
            printable(key)),
        "", [&](std::string_view typed) {
            return store::claim_name(folders, key, typed, stage.launch.hosting->settings);
        }};
    ui::ask_text(stage.console, ui::blank, question);
    // Read back, since another connection with this key may have chosen first.
    return store::name_of_key(folders, key);
}

} // namespace andon::app
