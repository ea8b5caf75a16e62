// Which name belongs to which SSH keys, and who may come in. A key has one name.
#pragma once

#include "store/server/attendance.hpp"
#include "store/server/settings.hpp"

#include <optional>
#include <string>

namespace andon::store {

/// Escaped, it must fit in a file name. OpenSSH's have 50.
inline constexpr std::size_t longest_fingerprint = 80;

/// Nothing on a first visit.
std::optional<std::string> name_of_key(const Folders& folders, std::string_view fingerprint);

struct Account {
    std::string name;
    std::vector<std::string> keys; ///< None for a player who comes through dgamelaunch.
    bool banned = false;
};

/// The accounts' files, locked against every other process for as long as this lasts. Each
/// operation throws Failure. Names are case-blind.
class Accounts {
public:
    explicit Accounts(Folders folders);

    Account find(std::string_view name) const;
    /// Those that have a key or a ban, by name.
    std::vector<Account> all() const;

    /// Safe to repeat, and it respells the name if the key has it in another letter case.
    void give_key(std::string_view name, std::string_view fingerprint) const;
    /// Keys that still lead to it must be given another name.
    void release(std::string_view name) const;
    void set_banned(std::string_view name, bool banned) const;

private:
    std::string path_of(std::string_view name, std::string_view ending) const;

    Folders folders_;
    File lock_;
};

/// Why not, if this cannot be an account's name.
std::optional<std::string> fault_in_account_name(std::string_view name);

/// One connection's place on the server. Both of its steps throw Failure to turn the visitor away.
class Visit {
public:
    Visit(Folders folders, const ServerSettings& settings, std::optional<std::string> fingerprint);

    /// From here on the operator can find this process under that name.
    void enter_as(std::string_view name);

private:
    Folders folders_;
    std::string contact_;
    std::optional<std::string> fingerprint_;
    std::optional<Attendance> by_key_;
    std::optional<Attendance> by_name_;
};

} // namespace andon::store
