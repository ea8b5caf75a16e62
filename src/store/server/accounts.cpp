#include "store/server/accounts.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>

namespace andon::store {

namespace {

constexpr std::size_t largest_entry = 1000;

std::string accounts(const Folders& folders) {
    return folders.user + "/accounts";
}

std::string key_path(const Folders& folders, std::string_view fingerprint) {
    return accounts(folders) + "/" + escape_name(fingerprint) + ".key";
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

std::optional<std::string> claim_name(const Folders& folders, std::string_view fingerprint,
                                      std::string_view name) {
    if (auto fault = fault_in_name(name)) {
        return fault;
    }
    // Other scripts have letters that look like ours, with which one could pose as another player.
    if (escape_name(name) != name) {
        return "a name here has only the letters A to Z, digits, _ and -";
    }
    make_folders(accounts(folders));
    const File lock{accounts(folders) + "/lock", O_RDWR | O_CREAT};
    lock.wait_for_lock();
    if (name_of_key(folders, fingerprint)) {
        return std::nullopt;
    }
    const std::string name_path = accounts(folders) + "/" + lower_case(name) + ".name";
    const auto owner = read_entry(name_path);
    if (owner ? *owner != fingerprint : has_any_save(folders, name)) {
        return "that name belongs to another player";
    }
    // In this order, a kill between the two leaves the name waiting for the same key.
    replace_file(name_path, fmt::format("{}\n", fingerprint));
    replace_file(key_path(folders, fingerprint), fmt::format("{}\n", name));
    return std::nullopt;
}

} // namespace andon::store
