// A server's settings file. docs/hosting.md lists its keys.
#pragma once

#include "store/server/game_log.hpp"

#include <string>
#include <vector>

namespace andon::store {

struct Tournament {
    std::string name;
    Period period;
};

/// A limit of zero is no limit.
struct ServerSettings {
    std::vector<std::string> listen{"127.0.0.1"};
    int port = 2222;
    std::string account = "andon";
    int idle_limit = 1800;
    std::string motd;
    std::string contact;
    std::string site_address; ///< Without a slash at the end.
    int most_casts = 0;
    int connections_per_key = 0;
    int new_names_per_hour = 0;
    std::vector<std::string> forbidden_names;
    std::vector<Tournament> tournaments;

    bool forbids(std::string_view name) const;
};

/// Throws Failure as "file:line: cause".
ServerSettings parse_settings(std::string_view text, const std::string& file);
ServerSettings read_settings(const std::string& path);

/// The text with one key set to a value in TOML, and all else as it was. Throws as above.
std::string with_setting(const std::string& text, const std::string& file, std::string_view key,
                         std::string_view value);

} // namespace andon::store
