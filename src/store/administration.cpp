#include "store/administration.hpp"

#include "base/failure.hpp"
#include "base/search.hpp"
#include "base/text.hpp"
#include "store/past_runs.hpp"
#include "store/player_files.hpp"
#include "store/save/finished_run.hpp"

#include <fmt/core.h>

#include <csignal>
#include <filesystem>
#include <map>
#include <set>
#include <thread>

namespace andon::store {

namespace {

using Processes = std::set<int>;

/// As a second start does: a process that is stuck is killed, which loses no move.
int hang_up(const std::function<Processes()>& find) {
    using namespace std::chrono_literals;
    const Processes asked = find();
    const auto left = [&] {
        Processes processes = find();
        std::erase_if(processes,
                      [&](int process) { return process <= 0 || !asked.contains(process); });
        return processes;
    };
    for (const int signal : {SIGHUP, SIGKILL}) {
        for (const int process : left()) {
            kill(process, signal);
        }
        const auto deadline = std::chrono::steady_clock::now() + time_to_hang_up;
        while (!left().empty() && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(10ms);
        }
    }
    if (!left().empty()) {
        throw Failure("a game would not stop. Is it another account's process?");
    }
    return static_cast<int>(asked.size());
}

int hang_up_player(const Folders& folders, std::string_view name) {
    const std::vector<Folders> shelves = shelves_in(folders);
    return hang_up([&] {
        const std::vector<int> connected = others_on(connections_of_player(folders, name));
        Processes processes{connected.begin(), connected.end()};
        // A game of 1.0.0 is on no roll.
        for (const Folders& shelf : shelves) {
            if (const auto holder = lock_holder(shelf.paths_of(lower_case(name)).lock())) {
                processes.insert(*holder);
            }
        }
        return processes;
    });
}

Account existing(const Folders& folders, const Accounts& accounts, std::string_view name) {
    Account account = fault_in_name(name) ? Account{} : accounts.find(name);
    if (account.name.empty() ||
        (account.keys.empty() && !account.banned && !has_files(folders, name) &&
         others_on(connections_of_player(folders, name)).empty())) {
        throw Failure(fmt::format("there is no player \"{}\".", printable(name)));
    }
    return account;
}

} // namespace

std::vector<Player> list_players(const Folders& folders) {
    std::map<std::string, Player> by_name;
    for (Account& account : Accounts{folders}.all()) {
        Player& player = by_name[lower_case(account.name)];
        player.account = std::move(account);
    }
    each_game(folders, [&](const LogFields& game) {
        if (game.raw("name").empty()) {
            return;
        }
        Player& player = by_name[lower_case(game["name"])];
        if (player.account.keys.empty()) {
            player.account.name = game["name"];
        }
        ++player.games;
        player.wins += is_win(game) ? 1 : 0;
        player.last_game = dashed_date(game["deathdate"]);
    });
    std::vector<Player> players;
    for (auto& [name, player] : by_name) {
        player.connections =
            static_cast<int>(others_on(connections_of_player(folders, name)).size());
        players.push_back(std::move(player));
    }
    return players;
}

int kick(const Folders& folders, std::string_view name) {
    existing(folders, Accounts{folders}, name);
    return hang_up_player(folders, name);
}

int kick_everyone(const Folders& folders) {
    return hang_up([&] {
        Processes all;
        for (const Roll& roll :
             {connections_of_player(folders, ""), connections_of_key(folders, "")}) {
            std::ranges::copy(others_on(roll), std::inserter(all, all.end()));
        }
        return all;
    });
}

void ban(const Folders& folders, std::string_view name) {
    {
        const Accounts accounts{folders};
        accounts.set_banned(existing(folders, accounts, name).name, true);
    }
    hang_up_player(folders, name);
}

void unban(const Folders& folders, std::string_view name) {
    const Accounts accounts{folders};
    accounts.set_banned(existing(folders, accounts, name).name, false);
}

void rename_player(const Folders& folders, std::string_view old_name, std::string_view new_name) {
    // Held throughout, so that nobody comes in under either name.
    const Accounts accounts{folders};
    const Account account = existing(folders, accounts, old_name);
    if (const auto fault = fault_in_account_name(new_name)) {
        throw Failure(*fault + ".");
    }
    const bool is_respelling = lower_case(old_name) == lower_case(new_name);
    const Account target = accounts.find(new_name);
    // A renaming that was cut short has given the new name these keys already.
    const bool has_begun = !target.keys.empty() && contains(account.keys, target.keys.front());
    if (!is_respelling && !has_begun &&
        (!target.keys.empty() || target.banned || has_any_save(folders, new_name))) {
        throw Failure(fmt::format("{} belongs to another player.", target.name));
    }
    hang_up_player(folders, old_name);
    hang_up_player(folders, new_name);
    if (!is_respelling && !has_begun) {
        set_history_aside(folders, new_name);
    }
    accounts.set_banned(new_name, account.banned);
    for (const std::string& key : account.keys) {
        accounts.give_key(new_name, key);
    }
    move_player_files(folders, old_name, new_name);
    if (!is_respelling) {
        accounts.release(old_name);
    }
}

void add_key(const Folders& folders, std::string_view name, std::string_view fingerprint) {
    const Accounts accounts{folders};
    const Account account = existing(folders, accounts, name);
    if (fingerprint.size() > longest_fingerprint || printable(fingerprint) != fingerprint) {
        throw Failure("that is not a key's fingerprint.");
    }
    if (const auto owner = name_of_key(folders, fingerprint);
        owner && lower_case(*owner) != lower_case(name)) {
        throw Failure(fmt::format("that key belongs to {}.", *owner));
    }
    accounts.give_key(account.name, fingerprint);
}

view::ScoreEntry remove_score(const Folders& folders, std::string_view run) {
    std::optional<view::ScoreEntry> found;
    std::string file;
    const auto look = [&](const LogFields& game) {
        if (!run.empty() && game.raw("run") == run) {
            found = score_of(game);
            file = "/" + file_stem_of(game);
        }
    };
    each_game(folders, look, Removed::included);
    if (!found) {
        throw Failure(fmt::format("there is no run \"{}\". It is the 16 characters at the end of a "
                                  "game's address or a morgue's name.",
                                  printable(run)));
    }
    mark_removed(folders, run);
    // With one folder for both, the public files are the player's own.
    if (!std::filesystem::equivalent(folders.user, folders.shared)) {
        remove_file(folders.published().morgues() + file + ".txt");
        remove_file(SavePaths{folders.published().replays() + file}.recording());
    }
    return *found;
}

int publish_past_games(const Folders& folders) {
    int count = 0;
    each_game(folders, [&](const LogFields& game) {
        const std::string stem = file_stem_of(game);
        const SavePaths own{folders.replays() + "/" + stem};
        count += publish_run(folders, stem, own.recording()) ? 1 : 0;
    });
    return count;
}

} // namespace andon::store
