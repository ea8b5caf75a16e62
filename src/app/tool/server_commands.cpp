// Commands for a server's operator. andon-server calls them with its own folders and files.

#include "app/launch.hpp"
#include "app/site/site.hpp"
#include "app/tool/tool.hpp"
#include "base/search.hpp"
#include "content/load/text_file.hpp"
#include "store/administration.hpp"

#include <fmt/core.h>
#include <grp.h>
#include <netdb.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

namespace andon::app::tool {

namespace {

/// Files that root made there could not be changed by the games.
void become_owner_of(const std::string& folder) {
    struct stat facts {};
    if (stat(folder.c_str(), &facts) != 0) {
        throw Failure(fmt::format("cannot read {}: {}", folder, std::strerror(errno)));
    }
    if (geteuid() == 0 && facts.st_uid != 0 &&
        (setgroups(0, nullptr) != 0 || setgid(facts.st_gid) != 0 || setuid(facts.st_uid) != 0)) {
        throw Failure(
            fmt::format("cannot act as the owner of {}: {}", folder, std::strerror(errno)));
    }
}

Report players_report(const store::Folders& folders) {
    constexpr std::string_view row = "{:<21} {:>6} {:>5}  {:<10}  {:<9}  {}";
    std::string text;
    const auto add = [&](const auto&... cells) {
        text.append(trimmed(fmt::format(fmt::runtime(row), cells...))).append("\n");
    };
    add("Name", "Games", "Wins", "Last game", "Now", "Keys");
    Json players = Json::array();
    for (const store::Player& player : store::list_players(folders)) {
        const store::Account& account = player.account;
        const std::string_view present = player.connections > 0 ? "connected" : "";
        add(printable(account.name), player.games, player.wins, player.last_game,
            account.banned ? "banned" : present, printable(joined(account.keys, " ")));
        players.push_back({{"name", account.name},
                           {"games", player.games},
                           {"wins", player.wins},
                           {"last_game", player.last_game},
                           {"connections", player.connections},
                           {"banned", account.banned},
                           {"keys", account.keys}});
    }
    return {text, Json{{"players", players}}};
}

using Words = std::span<const std::string>;

struct Deed {
    std::string_view name;
    std::vector<std::string> operands;
    /// Returns what was done, in words.
    std::string (*run)(const store::Folders&, Words);
};

std::string hung_up(int connections) {
    return fmt::format("Hung up {}. Any game is saved.", counted(connections, "connection"));
}

std::vector<Deed> deeds() {
    using store::Folders;
    return {
        {"players", {}, nullptr},
        {"ban",
         {"NAME"},
         [](const Folders& folders, Words words) {
             store::ban(folders, words[0]);
             return fmt::format("{} is banned. Their games are kept.", words[0]);
         }},
        {"unban",
         {"NAME"},
         [](const Folders& folders, Words words) {
             store::unban(folders, words[0]);
             return fmt::format("{} may play.", words[0]);
         }},
        {"kick",
         {"NAME"},
         [](const Folders& folders, Words words) {
             return hung_up(store::kick(folders, words[0]));
         }},
        {"kick-all",
         {},
         [](const Folders& folders, Words /*words*/) {
             return hung_up(store::kick_everyone(folders));
         }},
        {"rename",
         {"OLD", "NEW"},
         [](const Folders& folders, Words words) {
             store::rename_player(folders, words[0], words[1]);
             return fmt::format("{} is now {}.", words[0], words[1]);
         }},
        {"add-key",
         {"NAME", "FINGERPRINT"},
         [](const Folders& folders, Words words) {
             store::add_key(folders, words[0], words[1]);
             return fmt::format("{} can connect with {}.", words[0], words[1]);
         }},
        {"remove-score",
         {"RUN"},
         [](const Folders& folders, Words words) {
             const view::ScoreEntry score = store::remove_score(folders, words[0]);
             return fmt::format("Removed {}'s game of {}.", score.name,
                                counted(score.points, "point"));
         }},
        {"publish",
         {},
         [](const Folders& folders, Words /*words*/) {
             return fmt::format("Published {}.",
                                counted(store::publish_past_games(folders), "earlier game"));
         }},
    };
}

/// Throws Failure if sshd could not listen there.
void try_binding(const std::string& address, int port, bool may_be_in_use) {
    addrinfo wanted{};
    wanted.ai_flags = AI_NUMERICHOST;
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    if (const int fault =
            getaddrinfo(address.c_str(), std::to_string(port).c_str(), &wanted, &found)) {
        throw Failure(fmt::format("cannot listen on {}: {}", address, gai_strerror(fault)));
    }
    const int probe = socket(found->ai_family, SOCK_STREAM, 0);
    const int yes = 1;
    bool bound = false;
    if (probe >= 0) {
        setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        bound = bind(probe, found->ai_addr, found->ai_addrlen) == 0;
    }
    const int cause = errno;
    if (probe >= 0) {
        close(probe);
    }
    freeaddrinfo(found);
    if (!bound && (!may_be_in_use || cause != EADDRINUSE)) {
        throw Failure(
            fmt::format("cannot listen on {}, port {}: {}", address, port, std::strerror(cause)));
    }
}

} // namespace

Report write_site(const Call& call) {
    const auto settings = call.arguments.text("settings");
    const site::Changes changes = site::write_site(
        {.rules = call.load_rules(),
         .shared = call.arguments.operand(0),
         .out = call.arguments.operand(1),
         .settings = settings ? store::read_settings(*settings) : store::ServerSettings{},
         .period = period_from(call.arguments)});
    return {
        fmt::format("The site has {}: {} written, {} removed.\n", counted(changes.pages, "page"),
                    changes.written, changes.removed),
        Json{{"pages", changes.pages}, {"written", changes.written}, {"removed", changes.removed}}};
}

Report admin(const Call& call) {
    const std::vector<Deed> known = deeds();
    const std::string& name = call.arguments.operand(0);
    const Deed* deed = find_where(known, [&](const Deed& each) { return each.name == name; });
    if (deed == nullptr) {
        std::vector<std::string_view> choices;
        std::ranges::transform(known, std::back_inserter(choices), &Deed::name);
        throw WrongUsage(
            fmt::format("there is no action \"{}\".{}", name, suggestion(name, choices)));
    }
    const Words words = Words{call.arguments.operands()}.subspan(1);
    if (words.size() != deed->operands.size()) {
        throw WrongUsage(
            fmt::format("{} takes {}.", name,
                        deed->operands.empty() ? "nothing more" : listed(deed->operands)));
    }
    const std::string user = call.arguments.required("user-dir");
    const store::Folders folders{user, call.arguments.text("shared-dir").value_or(user)};
    become_owner_of(user);
    if (deed->run == nullptr) {
        return players_report(folders);
    }
    const std::string done = printable(deed->run(folders, words));
    return {done + "\n", Json{{"done", done}}};
}

Report settings(const Call& call) {
    const Arguments& arguments = call.arguments;
    const std::string& path = arguments.operand(0);
    std::string text = content::read_text_file(path);
    // First as it is, so that a fault is reported at the line that the operator sees.
    store::parse_settings(text, path);
    const auto amend = [&](std::string_view key, const Json& value) {
        text = store::with_setting(text, path, key, json_text(value));
    };
    if (arguments.has("listen")) {
        amend("listen", arguments.texts("listen"));
    }
    if (const auto port = arguments.number("port", 1, 65'535)) {
        amend("port", *port);
    }
    if (const auto account = arguments.text("account")) {
        amend("account", *account);
    }
    const store::ServerSettings read = store::parse_settings(text, path);
    for (const std::string& address :
         arguments.has("probe") ? read.listen : std::vector<std::string>{}) {
        try_binding(address, read.port, arguments.has("port-is-ours"));
    }
    if (const auto copy = arguments.text("write")) {
        replace_file(*copy, text);
    }
    return {fmt::format("listen {}\nport {}\naccount {}\n", joined(read.listen, " "), read.port,
                        read.account),
            Json{{"listen", read.listen}, {"port", read.port}, {"account", read.account}}};
}

} // namespace andon::app::tool
