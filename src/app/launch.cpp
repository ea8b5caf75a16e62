#include "app/launch.hpp"

#include "app/installation.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "content/load/load.hpp"
#include "gen/stamp.hpp"
#include "store/server/accounts.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <iterator>

namespace andon::app {

namespace {

constexpr auto flags = std::to_array<Flag>({
    {"name", "NAME", "Resume this character, or begin one"},
    {"class", "CLASS", "samurai, sohei, ninja or sorcerer; ignored when resuming"},
    {"campaign", "KEY", "road (the default) or night, a game of about 45 minutes"},
    {"origin", "KEY", "Begin with this origin, and its class"},
    {"vow", "KEY", "Begin sworn to this vow"},
    {"telling", "N", "Begin at a harder telling, from 1 to 10"},
    {"seed", "N", "Begin in a chosen world"},
    {"daily", "", "Begin in the world of the day (UTC); by night, the contest"},
    {"tutorial", "", "Learn to play, in ten minutes"},
    {"scenario", "FILE", "Play one drawn map, unsaved and unscored"},
    {"replay", "FILE", "Play back a recording or a journal"},
    {"watch", "NAME", "Look on at a game in progress"},
    {"scores", "", "Print the score tables; with --class, for that class"},
    {"from", "DATE", "With --scores: only games begun on or after this day, as 2027-01-31"},
    {"to", "DATE", "With --scores: only games ended on or before this day"},
    {"user-dir", "DIR", "Where saves, morgues and replays are kept"},
    {"shared-dir", "DIR", "Where scores and logs are kept; by default the user directory"},
    {"config", "FILE", "Read options from this file"},
    {"set", "KEY=VALUE", "Set an option, such as tips=false", true},
    {"data-dir", "DIR", "Use the data/ and maps/ under DIR"},
    {"debug", "", "Begin an unscored game, with debug commands on &"},
    {"server", "", "Run locked down, for a player on a public server"},
    {"lobby", "", "With --server: begin in the lobby"},
    {"key", "FINGERPRINT", "With --server: the SSH key whose name to play under, in the lobby"},
    {"idle-limit", "SECONDS", "With --server: save and exit after this long (1800); 0 for never"},
    {"status-file", "FILE", "With --server: keep dgamelaunch's status line here"},
    {"settings", "FILE", "With --server: the server's settings"},
    {"version", "", "Show the version"},
});

constexpr std::uint64_t most_idle_seconds = 1'000'000;

std::optional<std::string> variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::string>{value} : std::nullopt;
}

/// By the XDG rules, under which a relative path is to be ignored.
std::optional<std::string> own_folder(const char* xdg_variable, std::string_view under_home) {
    if (const auto base = variable(xdg_variable); base && base->starts_with('/')) {
        return *base + "/andon";
    }
    const auto home = variable("HOME");
    return home ? std::optional{fmt::format("{}/{}/andon", *home, under_home)} : std::nullopt;
}

std::optional<std::string> own_data_folder() {
    return own_folder("XDG_DATA_HOME", ".local/share");
}

void allow_only_one(const Arguments& arguments, std::initializer_list<std::string_view> rivals) {
    std::vector<std::string_view> given;
    std::ranges::copy_if(rivals, std::back_inserter(given),
                         [&](std::string_view flag) { return arguments.has(flag); });
    if (given.size() > 1) {
        throw WrongUsage(fmt::format("--{} and --{} cannot be used together.", given[0], given[1]));
    }
}

std::optional<Hosting> hosting_from(const Arguments& arguments) {
    if (!arguments.has("server")) {
        for (const char* flag : {"lobby", "key", "idle-limit", "status-file", "settings"}) {
            if (arguments.has(flag)) {
                throw WrongUsage(fmt::format("--{} needs --server.", flag));
            }
        }
        return std::nullopt;
    }
    allow_only_one(arguments, {"server", "debug"});
    allow_only_one(arguments, {"name", "key"});
    if (std::ranges::none_of(names("name", "key", "watch", "replay", "tutorial", "scenario"),
                             [&](std::string_view flag) { return arguments.has(flag); })) {
        throw WrongUsage("--server needs --name or --key, to say who is playing.");
    }
    Hosting hosting{arguments.has("lobby") || arguments.has("key"), arguments.text("key")};
    if (hosting.key && hosting.key->size() > store::longest_fingerprint) {
        throw WrongUsage(
            fmt::format("--key may have at most {} characters.", store::longest_fingerprint));
    }
    if (const auto path = arguments.text("settings")) {
        hosting.settings = store::read_settings(*path);
    }
    if (const std::uint64_t seconds = arguments.number("idle-limit", 0, most_idle_seconds)
                                          .value_or(hosting.settings.idle_limit)) {
        hosting.idle_seconds = static_cast<int>(seconds);
    }
    hosting.mail_file = variable("SIMPLEMAIL") ? variable("MAIL").value_or("") : "";
    return hosting;
}

void find_preference_files(Launch& launch, const Arguments& arguments) {
    ui::Options& options = launch.options;
    options.config_file = arguments.text("config").value_or("");
    if (launch.hosting) {
        if (launch.name && !launch.folders.user.empty()) {
            use_players_own_files(options, launch.folders, *launch.name);
        }
        return;
    }
    if (const auto usual = own_folder("XDG_CONFIG_HOME", ".config");
        usual && options.config_file.empty()) {
        options.config_file = *usual + "/config.toml";
    }
    options.tips_file = launch.folders.user.empty() ? "" : launch.folders.user + "/tips";
}

void read_preferences(Launch& launch, const Arguments& arguments) {
    const content::Content& content = *launch.rules.content;
    find_preference_files(launch, arguments);
    // A file that a player has named should be there. One that an operator has named may be to
    // come.
    if (const std::string path = launch.options.config_file;
        path_exists(path) || (arguments.has("config") && !launch.hosting)) {
        launch.option_faults = ui::read_options(launch.options, content, path);
    }
    for (const std::string& setting : arguments.texts("set")) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) {
            throw WrongUsage(fmt::format("--set needs KEY=VALUE, not \"{}\".", setting));
        }
        if (const auto fault = ui::set_option(launch.options, content, setting.substr(0, equals),
                                              setting.substr(equals + 1))) {
            throw WrongUsage(*fault);
        }
    }
    launch.options.colour_allowed = !variable("NO_COLOR");
}

void choose_world(Launch& launch, const Arguments& arguments) {
    allow_only_one(arguments, {"seed", "daily"});
    const auto chosen =
        arguments.has("daily") ? daily_seed() : arguments.number("seed", 0, ~std::uint64_t{0});
    launch.seed = chosen.value_or(random_seed());
    if (arguments.has("debug")) {
        launch.mode = store::Mode::debug;
    } else if (arguments.has("daily")) {
        launch.mode = store::Mode::daily;
    } else if (chosen) {
        launch.mode = store::Mode::seeded;
    }
}

void choose_terms(Launch& launch, const Arguments& arguments) {
    const content::Content& content = *launch.rules.content;
    launch.terms = terms_from(arguments, content, launch.role);
    const view::TermsInForce terms = view::resolve(content, launch.terms, launch.role);
    launch.role = terms.origin ? content[terms.origin].role : launch.role;
    if (terms.campaign && terms.campaign == content.tuning.start.short_campaign) {
        // The contest is the same for everyone.
        for (const std::string_view flag : {"class", "origin", "vow", "telling"}) {
            allow_only_one(arguments, {"daily", flag});
        }
    }
}

} // namespace

std::span<const Flag> game_flags() {
    return flags;
}

std::uint64_t random_seed() {
    // Short enough to pass on to a friend. Nothing needs it to be hard to guess.
    constexpr std::uint64_t nine_digits = 1'000'000'000;
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    return mix(static_cast<std::uint64_t>(now), static_cast<std::uint64_t>(getpid())) % nine_digits;
}

std::uint64_t daily_seed() {
    const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
    return static_cast<std::uint64_t>(today.time_since_epoch().count());
}

void use_players_own_files(ui::Options& options, const store::Folders& folders,
                           std::string_view name) {
    const std::string stem = folders.player_file(name, "");
    options.config_file = options.config_file.empty() ? stem + ".toml" : options.config_file;
    options.tips_file = stem + ".tips";
}

store::Folders folders_from(const Arguments& arguments) {
    const auto user = arguments.has("user-dir") ? arguments.text("user-dir") : own_data_folder();
    // These read only what is shared.
    const bool onlooker = arguments.has("scores") || arguments.has("watch");
    if (!user && onlooker && arguments.has("shared-dir")) {
        return {arguments.required("shared-dir"), arguments.required("shared-dir")};
    }
    if (!user) {
        throw Failure("there is nowhere to keep saves, because HOME is not set. Name a folder with "
                      "--user-dir.");
    }
    return {*user, arguments.text("shared-dir").value_or(*user),
            arguments.text("status-file").value_or("")};
}

store::Period period_from(const Arguments& arguments) {
    const auto day = [&](std::string_view flag) {
        const auto text = arguments.text(flag);
        const auto date = text ? store::parse_date(trimmed(*text)) : std::string{};
        if (!date) {
            throw WrongUsage(
                fmt::format("--{} must be a date such as 2027-01-31, not \"{}\".", flag, *text));
        }
        return *date;
    };
    store::Period period{day("from"), day("to")};
    if (!period.to.empty() && period.to < period.from) {
        throw WrongUsage("--to is before --from.");
    }
    return period;
}

Launch plan_launch(const std::string& invoked_as, const Arguments& arguments) {
    if (arguments.has("from") || arguments.has("to")) {
        throw WrongUsage("--from and --to need --scores.");
    }
    Launch launch;
    choose_world(launch, arguments);
    allow_only_one(arguments, {"scenario", "tutorial", "replay", "watch", "lobby"});
    launch.hosting = hosting_from(arguments);
    launch.name = arguments.text("name");
    launch.tutorial = arguments.has("tutorial");
    launch.replay = arguments.text("replay");
    launch.watched = arguments.text("watch");
    for (const auto& name : {launch.name, launch.watched}) {
        if (const auto fault = name ? store::fault_in_name(*name) : std::nullopt) {
            throw WrongUsage(*fault + ".");
        }
    }
    // The tutorial is noted in the book if there is one, and needs no folder otherwise.
    const bool has_book = !launch.hosting && (arguments.has("user-dir") || own_data_folder());
    if (!arguments.has("scenario") && !launch.replay && (!launch.tutorial || has_book)) {
        launch.folders = folders_from(arguments);
        if (launch.hosting && launch.hosting->key) {
            launch.name = store::name_of_key(launch.folders, *launch.hosting->key);
        }
    }
    const content::SharedContent content = find_content(invoked_as, arguments.text("data-dir"));
    launch.rules = {content, store::rules_id(*content), std::string{version()}};
    // On a server the operator's content is the game, wherever it is kept.
    launch.rules.modded =
        arguments.has("data-dir") && !launch.hosting && is_a_mod(invoked_as, *content);
    if (const auto role = arguments.text("class")) {
        launch.role = named<content::ClassDef>(*content, lower_case(*role));
    }
    choose_terms(launch, arguments);
    read_preferences(launch, arguments);
    if (const auto path = arguments.text("scenario")) {
        launch.scenario = content::load_drawn_map(*content, *path);
        launch.seed = arguments.has("seed") ? launch.seed : 0;
        if (!gen::draft_of_drawing(*content, *launch.scenario, launch.seed).start) {
            throw Failure(fmt::format("{}:{}: the map needs an @ for the hero", *path,
                                      launch.scenario->map.first_line));
        }
    }
    return launch;
}

} // namespace andon::app
