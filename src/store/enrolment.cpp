#include "store/enrolment.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "store/player_files.hpp"

#include <fmt/core.h>

#include <ctime>
#include <random>

namespace andon::store {

namespace {

constexpr std::size_t digits_in_a_code = 12;
constexpr std::int64_t seconds_per_minute = 60;
constexpr std::int64_t seconds_per_hour = 3600;

bool is_within(const LogFields& line, std::int64_t seconds) {
    const auto then = static_cast<std::int64_t>(parse_number(line.raw("time")).value_or(0));
    return then > std::time(nullptr) - seconds;
}

/// Its digits, however they were spaced.
std::optional<std::string> code_in(std::string_view typed) {
    const std::string digits = replaced(replaced(std::string{typed}, " ", ""), "-", "");
    return digits.size() == digits_in_a_code && parse_number(digits) ? std::optional{digits}
                                                                     : std::nullopt;
}

std::optional<std::string> use_code(const Folders& folders, const Accounts& accounts,
                                    std::string_view fingerprint, const std::string& code) {
    for (const std::string& path : files_in(folders.players(), ".code")) {
        const std::string text = read_file(path, longest_log_line);
        const LogFields offer{trimmed(text)};
        const Account account = accounts.find(unescape_name(stem_of(path)));
        if (offer.raw("code") == code && !account.keys.empty() &&
            is_within(offer, minutes_to_use_a_code * seconds_per_minute)) {
            remove_file(path);
            accounts.give_key(account.name, fingerprint);
            return std::nullopt;
        }
    }
    return "that code is wrong, used or too old";
}

std::string log_of_new_names(const Folders& folders) {
    return folders.accounts() + "/new-names";
}

int new_names_this_hour(const Folders& folders) {
    int count = 0;
    each_log_line(log_of_new_names(folders), [&](const LogFields& line) {
        count += is_within(line, seconds_per_hour) ? 1 : 0;
    });
    return count;
}

} // namespace

std::optional<std::string> claim_name(const Folders& folders, std::string_view fingerprint,
                                      std::string_view typed, const ServerSettings& settings) {
    const Accounts accounts{folders};
    if (name_of_key(folders, fingerprint)) {
        return std::nullopt;
    }
    if (const auto code = code_in(typed)) {
        return use_code(folders, accounts, fingerprint, *code);
    }
    if (auto fault = fault_in_account_name(typed)) {
        return fault;
    }
    const Account account = accounts.find(typed);
    if (contains(account.keys, fingerprint)) {
        accounts.give_key(typed, fingerprint);
        return std::nullopt;
    }
    if (!account.keys.empty() || account.banned || has_any_save(folders, typed)) {
        return "that name belongs to another player. If it is yours, ssh has offered another "
               "key: add -o IdentitiesOnly=yes -i KEY";
    }
    if (settings.forbids(typed)) {
        return "that name is not allowed here";
    }
    if (settings.new_names_per_hour > 0 &&
        new_names_this_hour(folders) >= settings.new_names_per_hour) {
        return "this server has had all the new players that it takes in an hour. Come back later";
    }
    set_history_aside(folders, typed);
    accounts.give_key(typed, fingerprint);
    append_to_log(log_of_new_names(folders),
                  LogLine{}.add("time", std::time(nullptr)).add("name", typed).text());
    return std::nullopt;
}

std::string make_key_code(const Folders& folders, std::string_view name) {
    constexpr int largest_group = 9999;
    std::random_device secret;
    std::uniform_int_distribution<int> group{0, largest_group};
    std::string code =
        fmt::format("{:04} {:04} {:04}", group(secret), group(secret), group(secret));
    publish_file(folders.player_file(name, ".code"),
                 LogLine{}.add("code", *code_in(code)).add("time", std::time(nullptr)).text());
    return code;
}

} // namespace andon::store
