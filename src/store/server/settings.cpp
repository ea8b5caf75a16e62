#include "store/server/settings.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "content/load/text_file.hpp"
#include "content/load/toml_node.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <fnmatch.h>

#include <map>

namespace andon::store {

namespace {

using content::TomlNode;

constexpr int most_of_anything = 1'000'000;
constexpr int last_port = 65'535;
/// What the lobby has room for.
constexpr std::size_t longest_motd = 150;
constexpr std::size_t longest_line = 75;

/// One value in the file. Each way of reading it throws if it is of another kind.
struct Value {
    const TomlNode& node;
    const std::string& file;

    [[noreturn]] void refuse(std::string_view rule) const {
        content::fail_at(file, node.line, fmt::format("{} {}", node.key, rule));
    }

    int number(int least, int most) const {
        const auto* number = node.as<std::int64_t>();
        if (number == nullptr || *number < least || *number > most) {
            refuse(
                fmt::format("must be a whole number from {} to {}, without quotes", least, most));
        }
        return static_cast<int>(*number);
    }

    /// On one line, however it was written.
    std::string text(std::size_t longest = longest_line) const {
        const auto* text = node.as<std::string>();
        if (text == nullptr) {
            refuse("must be text, in quotes");
        }
        std::string line = printable(replaced(std::string{trimmed(*text)}, "\n", " "));
        if (decode_utf8(line).size() > longest) {
            refuse(fmt::format("may have at most {} characters", longest));
        }
        return line;
    }

    std::string date() const {
        const auto* text = node.as<std::string>();
        const auto date = text != nullptr ? parse_date(*text) : std::nullopt;
        if (!date) {
            refuse("must be a date, such as 2027-01-31");
        }
        return *date;
    }

    /// A single value is a list of one.
    std::vector<Value> list() const {
        const auto* elements = node.as<TomlNode::List>();
        if (elements == nullptr) {
            return {*this};
        }
        std::vector<Value> values;
        for (const TomlNode& element : *elements) {
            values.push_back({element, file});
        }
        return values;
    }
};

using Readers = std::map<std::string_view, std::function<void(const Value&)>>;

void read_table(const Value& table, const Readers& readers, std::string_view advice = "") {
    const auto* entries = table.node.as<TomlNode::Table>();
    if (entries == nullptr) {
        table.refuse("must be a table, under a heading in double brackets");
    }
    std::vector<std::string_view> keys;
    for (const auto& reader : readers) {
        keys.push_back(reader.first);
    }
    for (const TomlNode& entry : *entries) {
        const auto* reader = find_in(readers, std::string_view{entry.key});
        if (reader == nullptr) {
            content::fail_at(table.file, entry.line,
                             fmt::format("there is no setting \"{}\" here.{}{}", entry.key,
                                         suggestion(entry.key, keys), advice));
        }
        (*reader)({entry, table.file});
    }
}

std::vector<std::string> read_addresses(const Value& value) {
    std::vector<std::string> addresses;
    for (const Value& each : value.list()) {
        const std::string address = each.text();
        in6_addr parsed{};
        if (inet_pton(AF_INET, address.c_str(), &parsed) != 1 &&
            inet_pton(AF_INET6, address.c_str(), &parsed) != 1) {
            each.refuse(
                fmt::format("needs numeric addresses, such as 0.0.0.0, not \"{}\"", address));
        }
        if (!contains(addresses, address)) {
            addresses.push_back(address);
        }
    }
    if (addresses.empty()) {
        value.refuse("needs at least one address");
    }
    return addresses;
}

std::string read_account(const Value& value) {
    std::string account = value.text();
    if (account.empty() || account[0] < 'a' || account[0] > 'z' ||
        escape_name(lower_case(account)) != account) {
        value.refuse("needs a name of a-z, 0-9, _ and -");
    }
    return account;
}

std::string read_site_address(const Value& value) {
    std::string address = value.text();
    if (!address.empty() && !address.starts_with("https://") && !address.starts_with("http://")) {
        value.refuse("must begin with https:// or http://");
    }
    return address.substr(0, address.find_last_not_of('/') + 1);
}

void read_tournaments(const Value& value, std::vector<Tournament>& tournaments) {
    for (const Value& table : value.list()) {
        Tournament read;
        read_table(table,
                   {{"name", [&](const Value& name) { read.name = name.text(); }},
                    {"from", [&](const Value& day) { read.period.from = day.date(); }},
                    {"to", [&](const Value& day) { read.period.to = day.date(); }}},
                   " The server's own settings go above the first [[tournament]].");
        if (read.name.empty() || read.period.from.empty() || read.period.to.empty()) {
            table.refuse("needs a name, and the dates from and to");
        }
        if (read.period.to < read.period.from) {
            table.refuse("ends before it begins");
        }
        if (std::ranges::any_of(tournaments, [&](const Tournament& other) {
                return lower_case(other.name) == lower_case(read.name);
            })) {
            table.refuse("has the name of an earlier one");
        }
        tournaments.push_back(std::move(read));
    }
}

} // namespace

bool ServerSettings::forbids(std::string_view name) const {
    return std::ranges::any_of(forbidden_names, [&](const std::string& pattern) {
        return fnmatch(lower_case(pattern).c_str(), lower_case(name).c_str(), 0) == 0;
    });
}

ServerSettings parse_settings(std::string_view text, const std::string& file) {
    ServerSettings read;
    const auto limit = [](int& field) {
        return [&field](const Value& value) { field = value.number(0, most_of_anything); };
    };
    const auto forbid = [&](const Value& value) {
        for (const Value& pattern : value.list()) {
            read.forbidden_names.push_back(pattern.text());
        }
    };
    read_table(
        {content::parse_toml(text, file), file},
        {{"listen", [&](const Value& value) { read.listen = read_addresses(value); }},
         {"port", [&](const Value& value) { read.port = value.number(1, last_port); }},
         {"account", [&](const Value& value) { read.account = read_account(value); }},
         {"idle_limit", limit(read.idle_limit)},
         {"motd", [&](const Value& value) { read.motd = value.text(longest_motd); }},
         {"contact", [&](const Value& value) { read.contact = value.text(); }},
         {"site_address",
          [&](const Value& value) { read.site_address = read_site_address(value); }},
         {"most_casts", limit(read.most_casts)},
         {"connections_per_key", limit(read.connections_per_key)},
         {"new_names_per_hour", limit(read.new_names_per_hour)},
         {"forbidden_names", forbid},
         {"tournament", [&](const Value& value) { read_tournaments(value, read.tournaments); }}});
    return read;
}

ServerSettings read_settings(const std::string& path) {
    return parse_settings(content::read_text_file(path), path);
}

std::string with_setting(const std::string& text, const std::string& file, std::string_view key,
                         std::string_view value) {
    const std::string setting = fmt::format("{} = {}", key, value);
    const TomlNode root = content::parse_toml(text, file);
    const TomlNode* old = find_where(*root.as<TomlNode::Table>(),
                                     [&](const TomlNode& node) { return node.key == key; });
    if (old == nullptr) {
        return setting + "\n" + text;
    }
    const std::vector<std::string_view> parts = split(text, '\n');
    std::vector<std::string> lines{parts.begin(), parts.end()};
    lines.erase(lines.begin() + old->line, lines.begin() + std::max(old->line, old->last_line));
    lines[old->line - 1] = setting;
    return joined(lines, "\n");
}

} // namespace andon::store
