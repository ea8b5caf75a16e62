#include "store/server/accounts.hpp"

#include "base/failure.hpp"
#include "base/search.hpp"
#include "base/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <set>
#include <utility>

namespace andon::store {

namespace {

constexpr std::size_t largest_entry = 100'000;

std::string key_path(const Folders& folders, std::string_view fingerprint) {
    return folders.accounts() + "/" + escape_name(fingerprint) + ".key";
}

std::optional<std::string> read_entry(const std::string& path) {
    return path_exists(path) ? std::optional{std::string{trimmed(read_file(path, largest_entry))}}
                             : std::nullopt;
}

} // namespace

std::optional<std::string> name_of_key(const Folders& folders, std::string_view fingerprint) {
    const std::string path = key_path(folders, fingerprint);
    std::optional<std::string> name = read_entry(path);
    if (const auto fault = name ? fault_in_name(*name) : std::nullopt) {
        throw Failure(fmt::format("cannot use {}: {}", path, *fault));
    }
    return name;
}

std::optional<std::string> fault_in_account_name(std::string_view name) {
    if (auto fault = fault_in_name(name)) {
        return fault;
    }
    // Other scripts have letters that look like ours, with which one could pose as another player.
    if (escape_name(name) != name) {
        return "a name here has only the letters A to Z, digits, _ and -";
    }
    return std::nullopt;
}

Accounts::Accounts(Folders folders) : folders_(std::move(folders)) {
    make_folders(folders_.accounts());
    lock_ = File{folders_.accounts() + "/lock", O_RDWR | O_CREAT};
    lock_.wait_for_lock();
}

std::string Accounts::path_of(std::string_view name, std::string_view ending) const {
    return fmt::format("{}/{}{}", folders_.accounts(), escape_name(lower_case(name)), ending);
}

Account Accounts::find(std::string_view name) const {
    Account account{.name = std::string{name}, .banned = path_exists(path_of(name, ".ban"))};
    const std::string keys = read_entry(path_of(name, ".name")).value_or("");
    for (const std::string_view line : split(keys, '\n')) {
        if (trimmed(line).empty()) {
            continue;
        }
        account.keys.emplace_back(trimmed(line));
        // Only a key's file has the name in its own letter case.
        const std::string spelt = name_of_key(folders_, account.keys.back()).value_or("");
        if (lower_case(spelt) == lower_case(name)) {
            account.name = spelt;
        }
    }
    return account;
}

std::vector<Account> Accounts::all() const {
    std::set<std::string> names;
    for (const char* ending : {".name", ".ban"}) {
        for (const std::string& path : files_in(folders_.accounts(), ending)) {
            names.insert(unescape_name(stem_of(path)));
        }
    }
    std::vector<Account> accounts;
    for (const std::string& name : names) {
        accounts.push_back(find(name));
    }
    return accounts;
}

void Accounts::give_key(std::string_view name, std::string_view fingerprint) const {
    // In this order, a kill between the two leaves the name waiting for the same key.
    if (std::vector<std::string> keys = find(name).keys; !contains(keys, fingerprint)) {
        keys.emplace_back(fingerprint);
        replace_file(path_of(name, ".name"), joined(keys, "\n") + "\n");
    }
    replace_file(key_path(folders_, fingerprint), fmt::format("{}\n", name));
}

void Accounts::release(std::string_view name) const {
    remove_file(path_of(name, ".name"));
    set_banned(name, false);
}

void Accounts::set_banned(std::string_view name, bool banned) const {
    if (banned) {
        replace_file(path_of(name, ".ban"), "");
    } else {
        remove_file(path_of(name, ".ban"));
    }
}

Visit::Visit(Folders folders, const ServerSettings& settings,
             std::optional<std::string> fingerprint)
    : folders_(std::move(folders)), contact_(settings.contact),
      fingerprint_(std::move(fingerprint)) {
    if (!fingerprint_) {
        return;
    }
    const Accounts one_at_a_time{folders_};
    const Roll roll = connections_of_key(folders_, *fingerprint_);
    if (settings.connections_per_key > 0 &&
        std::ssize(others_on(roll)) >= settings.connections_per_key) {
        throw Failure(fmt::format("this key has {} open, which is the most. Close one. A link that "
                                  "has dropped is let go within two minutes.",
                                  counted(settings.connections_per_key, "connection")));
    }
    by_key_.emplace(roll);
}

void Visit::enter_as(std::string_view name) {
    // Under the lock, so that a ban or a renaming either comes first or finds this process.
    const Accounts accounts{folders_};
    if (accounts.find(name).banned) {
        throw Failure(fmt::format("{} is banned from this server.{}", name,
                                  contact_.empty() ? "" : " " + contact_));
    }
    if (fingerprint_ && name_of_key(folders_, *fingerprint_) != name) {
        throw Failure("your name has just been changed. Connect again.");
    }
    by_name_.emplace(connections_of_player(folders_, name));
}

} // namespace andon::store
